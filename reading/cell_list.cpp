#include "reading/cell_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace mkt::reading {
namespace {

using Kind = Token::Kind;

struct Notation {
  /// "c7", with any letter for the piece; "3,7"; or "3.7", in which "3.0" is not one number.
  enum { kNamed, kPair, kDotted } cell;
  /// Where each cell has its step, if it has one. Then the cells may come in any order.
  enum { kNone, kBefore, kAfter } step;
};

/// The point holds the two coordinates in the file's order, whatever they mean.
struct Visit {
  int step;
  Point point;
};

/// The file in "c", "Nc", "Sxc" or "ab", from 1; or 0.
int file_in(std::string_view word) {
  if (word.size() > 4 || !is_ascii_letter(word.back())) return 0;
  const int file = (word.back() | 0x20) - 'a' + 1;
  if (word.size() == 2 && word[0] >= 'a' && word[0] <= 'd') return (word[0] - 'a' + 1) * 26 + file;
  return word.size() == 1 || word[0] == 'x' || word[0] < 'a' || word[0] > 'z' ? file : 0;
}

/// The longest run of names that no word interrupts, as numbers; with `steps`, the others too.
std::vector<int> named_numbers(const std::vector<Token>& tokens, bool steps) {
  std::vector<int> longest;
  std::vector<int> run;
  bool has_name = false;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (steps && token->has_value()) run.push_back(token->value);
    if (token->kind != Kind::kWord || token->text == "to") continue;
    const bool is_letter = token->text.size() == 1;
    auto rank = token + 1;
    if (is_letter && rank != tokens.end() && (rank->divides() || rank->text == "-")) ++rank;
    const bool is_size = token->text == "x" && token != tokens.begin() && token[-1].touches(*token);
    if (rank != tokens.end() && rank->has_value() && (is_letter || token->touches(*rank)) &&
        file_in(token->text) > 0 && !is_size) {
      run.insert(run.end(), {file_in(token->text), rank->value});
      has_name = true;
      token = rank;
    } else if (!is_letter && !steps) {
      longest = run.size() >= longest.size() ? run : longest;
      run.clear();
    }
  }
  return has_name && run.size() >= longest.size() ? run : longest;
}

/// A number left over at the start is a step, an index or the number of the tour.
std::vector<Visit> visits_in(const Row* row, Notation notation) {
  if (row == nullptr) return {};
  const bool steps = notation.step != Notation::kNone;
  const bool named = notation.cell == Notation::kNamed;
  const bool dotted = notation.cell == Notation::kDotted;
  const auto has_dot = [](const Token& token) {
    return token.has_value() && token.text.find('.') != std::string_view::npos;
  };
  if (dotted && (steps || std::ranges::none_of(row->tokens, has_dot))) return {};
  std::vector<int> numbers = named ? named_numbers(row->tokens, steps) : row->marks;
  std::erase(numbers, kBlankCell);
  if (dotted || (!named && numbers.size() < 4)) {
    numbers.clear();
    for (const Token& token : steps ? row->tokens : row->listed()) {
      if (token.has_value()) numbers.push_back(token.value);
      if (dotted && token.kind == Kind::kNumber && token.text.ends_with(".0")) numbers.push_back(0);
    }
  }
  std::vector<Visit> visits;
  const std::size_t stride = steps ? 3 : 2;
  for (std::size_t i = numbers.size() % stride; i < numbers.size(); i += stride) {
    const std::size_t at = notation.step == Notation::kBefore ? i + 1 : i;
    visits.push_back({numbers[at > i ? i : i + stride - 1], {numbers[at], numbers[at + 1]}});
  }
  return visits;
}

/// What two coordinates mean. Rows count down from the top, and ranks up from the bottom.
enum class Axes { kRowColumn, kColumnRow, kFileRank };

/// As a header such as "col,row,step" says.
std::optional<Axes> axes_named_in(std::string words) {
  for (char& letter : words) letter |= 0x20;
  const std::size_t row = words.find("row");
  const std::size_t column = words.find("col");
  if (std::max(row, column) == std::string::npos) return {};
  return row < column ? Axes::kRowColumn : Axes::kColumnRow;
}

class CellList {
 public:
  CellList(Rows& rows, Notation notation) : notation_(notation) {
    for (; is_promising(); ++length_) {
      const std::vector<Visit> visits = visits_in(rows.peek(length_), notation);
      if (visits.empty() || (length_ > 0 && ends_before(rows, visits))) break;
      for (const Visit& visit : visits) {
        const bool closes = &visit == &visits.back() && fills(8) && visit.point == start();
        if (!closes) add(visit);
      }
    }
    const auto is_earlier = [](const Visit& a, const Visit& b) { return a.step < b.step; };
    std::stable_sort(visits_.begin(), visits_.end(), is_earlier);
  }

  [[nodiscard]] int length() const { return length_; }

  /// The share of its moves that are a knight's; or 0 if most are not.
  [[nodiscard]] double evidence() const {
    int moves = 0;
    int leaps = 0;
    for (int i = 1; i < size(); ++i) {
      moves += visits_[i].step > 0 ? 1 : 0;
      leaps += follows(i) && is_knight_move(visits_[i - 1].point, visits_[i].point) ? 1 : 0;
    }
    return moves + 1 >= kLeastCells && 2 * leaps > moves ? 1.0 * leaps / moves : 0;
  }

  /// Where no header tells, programs count (row, column) from 0, and people (file, rank) from 1.
  [[nodiscard]] Part part(long line, std::optional<Axes> header) const {
    if (least_ < (is_named() ? 1 : 0)) {
      return unreadable(line, "the list has a cell below the first rank or file");
    }
    const Axes axes = header && !is_named() && !is_ordered() ? *header
                      : least_ == 0                          ? Axes::kRowColumn
                                                             : Axes::kFileRank;
    const bool across_first = axes != Axes::kRowColumn;
    const int ranks = (across_first ? most_.column : most_.row) + 1 - least_;
    const int files = (across_first ? most_.row : most_.column) + 1 - least_;
    if (area() > kMaxGridCells) return too_large(line, ranks, files);
    const auto place_of = [&](Point point) {
      const int down = (across_first ? point.column : point.row) - least_;
      const int across = (across_first ? point.row : point.column) - least_;
      return (axes == Axes::kFileRank ? ranks - 1 - down : down) * files + across;
    };
    Table table{files, std::vector(area(), kBlankCell)};
    std::vector<std::string> faults;
    for (int i = 0; i < size(); ++i) {
      const auto [step, to] = visits_[i];
      if (follows(i) && !is_knight_move(visits_[i - 1].point, to)) {
        faults.push_back(fmt::format("{} to {} ({} to {}) is not a knight's move", step - 1, step,
                                     name(visits_[i - 1].point), name(to)));
      }
      int& cell = table.cells[place_of(to)];
      if (cell != kBlankCell)
        faults.push_back(fmt::format("{} is visited twice, as {} and {}", name(to), cell, step));
      cell = step;
    }
    for (int row = least_; row <= most_.row && !faults.empty(); ++row) {
      for (int column = least_; column <= most_.column; ++column) {
        const Point point{row, column};
        if (!seen_.contains(point)) faults.push_back(name(point) + " is never visited");
      }
    }
    auto found = std::get<FoundGrid>(from_table(table, line));
    found.faults = std::move(faults);
    if (is_named()) return found;
    constexpr std::array kNames{"row, column", "column, row", "file, rank"};
    found.notes.push_back(fmt::format("pairs read as ({0}), with ({1}, {1}) at {2} left",
                                      kNames.at(static_cast<int>(axes)), least_,
                                      axes == Axes::kFileRank ? "bottom" : "top"));
    return found;
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(visits_.size()); }
  [[nodiscard]] bool is_named() const { return notation_.cell == Notation::kNamed; }
  [[nodiscard]] bool is_ordered() const { return notation_.step == Notation::kNone; }
  [[nodiscard]] Point start() const { return visits_.front().point; }
  [[nodiscard]] bool follows(int i) const {
    return i > 0 && visits_[i].step > 1 && visits_[i].step - 1 == visits_[i - 1].step;
  }
  [[nodiscard]] long area() const {
    return (most_.row + (least_ < 1 ? 1L : 0L)) * (most_.column + (least_ < 1 ? 1L : 0L));
  }
  /// It has at least this many eighths of the cells of the rectangle that it spans.
  [[nodiscard]] bool fills(int eighths) const {
    return size() >= kLeastCells && size() >= area() / 8.0 * eighths;
  }
  [[nodiscard]] std::string name(Point point) const {
    return is_named() ? file_letters(point.row - 1) + std::to_string(point.column)
                      : fmt::format("({}, {})", point.row, point.column);
  }
  [[nodiscard]] bool is_promising() const {
    if (size() > 2 * kMaxGridCells || 4 * std::ssize(seen_) < 3 * size() - 8) return false;
    return is_ordered() ? size() < kLeastCells || 4 * leaps_ > size() : area() <= 4 * kMaxGridCells;
  }

  /// Moves written in full, "a8-c7 c7-b5", name each cell twice.
  [[nodiscard]] bool repeats(Point point) const {
    return is_ordered() && (in_full_ || size() == 2) && point == visits_.back().point;
  }

  void add(Visit visit) {
    const Point point = visit.point;
    in_full_ = in_full_ || repeats(point);
    if (repeats(point)) return;
    leaps_ += size() > 0 && is_knight_move(visits_.back().point, point) ? 1 : 0;
    visits_.push_back({is_ordered() ? size() + 1 : visit.step, point});
    seen_.insert(point);
    least_ = std::min({least_, point.row, point.column});
    most_ = {std::max(most_.row, point.row), std::max(most_.column, point.column)};
  }

  /// A row that does not carry the path on is a caption, the start of another list, or a misprint.
  [[nodiscard]] bool ends_before(Rows& rows, const std::vector<Visit>& visits) const {
    const Row& row = *rows.peek(length_);
    const Row& previous = *rows.peek(length_ - 1);
    const Point first = visits.front().point;
    if (row.after_gap && fills(is_ordered() ? 8 : 7)) return true;
    const bool is_unlike = row.words != previous.words;
    const bool is_bracketed = row.listed().size() < row.tokens.size() &&
                              previous.listed().size() < previous.tokens.size();
    const bool fits =
        is_ordered() ? is_knight_move(visits_.back().point, first) : !is_unlike || is_bracketed;
    if (repeats(first) || (fits && !seen_.contains(first))) return false;
    // "Start: a1" is a caption beside a list. "Move 7: h5" is part of one, like its neighbours.
    if (length_ == 1 && size() < kLeastSide &&
        (is_unlike || row.tokens.size() != previous.tokens.size()))
      return true;
    if (is_unlike && !row.words.empty() && visits.size() < kLeastSide) return true;
    // A closed tour may name its first cell again, where no other list can be beginning.
    const Row* next = rows.peek(length_ + 1);
    const std::vector<Visit> following = visits_in(next, notation_);
    const bool is_last = following.empty() || next->after_gap ||
                         (row.line == previous.line && next->line > row.line) ||
                         !is_knight_move(first, following.front().point);
    if (is_last && visits.size() == 1 && first == start()) return false;
    if (row.after_gap && size() < kLeastSide) return true;
    const bool leaves_line = previous.line == rows.peek()->line && row.line > previous.line;
    return fills(8) || ((row.after_gap || leaves_line) && (fills(7) || first == start()));
  }

  Notation notation_;
  int length_ = 0;
  std::vector<Visit> visits_;
  std::set<Point> seen_;
  int leaps_ = 0;
  bool in_full_ = false;
  int least_ = 1;
  Point most_;
};

}  // namespace

std::optional<Finding> find_cell_list(Rows& rows) {
  std::optional<CellList> best;
  double most = 0;
  for (const auto step : {Notation::kNone, Notation::kBefore, Notation::kAfter}) {
    for (const auto cell : {Notation::kNamed, Notation::kDotted, Notation::kPair}) {
      if (most == 1) break;
      CellList list(rows, {cell, step});
      if (list.evidence() <= most) continue;
      most = list.evidence();
      best = std::move(list);
    }
  }
  if (!best) return {};
  const Row& first = *rows.peek();
  const auto header = axes_named_in(first.words.empty() ? rows.words_before() : first.words);
  return Finding{{best->part(first.line, header)}, best->length()};
}

}  // namespace mkt::reading

// A tour as a list of its cells: in order of visit, or each with its step. Only the coordinates
// count, so "(1, 8) (3, 7)", "1/8, 3/7" and "move(1,8,3,7)." are the same list.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory_resource>
#include <set>

#include "reading/decoders.h"
#include "reading/margins.h"

namespace mkt::reading {
namespace {

struct Notation {
  /// "c7", with any letter for the piece; "3.7", in which "3.0" is not one number; or "3,7".
  enum Cell { kNamed, kDotted, kPair } cell;
  /// Where each cell has its step, if it has one. Then the cells may come in any order.
  enum Step { kNone, kBefore, kAfter } step;
  /// Where a number that is left over stands: a step, an index or the number of the tour.
  enum Spare { kFirst, kLast } spare = kFirst;
};

constexpr auto kNotations = std::to_array<Notation>({
    {Notation::kNamed, Notation::kNone},
    {Notation::kDotted, Notation::kNone},
    {Notation::kPair, Notation::kNone},
    {Notation::kNamed, Notation::kBefore},
    {Notation::kPair, Notation::kBefore},
    {Notation::kNamed, Notation::kAfter},
    {Notation::kPair, Notation::kAfter},
    {Notation::kDotted, Notation::kNone, Notation::kLast},
    {Notation::kPair, Notation::kNone, Notation::kLast},
});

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
    if (token->kind != Token::Kind::kWord || token->text == "to") continue;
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

/// A lone cell of a list with steps has a blank for its step.
std::vector<Visit> visits_in(const Row& row, Notation notation) {
  const bool steps = notation.step != Notation::kNone;
  const bool named = notation.cell == Notation::kNamed;
  const bool dotted = notation.cell == Notation::kDotted;
  const auto has_dot = [](const Token& token) {
    return token.has_value() && token.text.find('.') != std::string_view::npos;
  };
  if (dotted && std::ranges::none_of(row.tokens, has_dot)) return {};
  std::vector<int> numbers = named ? named_numbers(row.tokens, steps) : row.marks;
  std::erase(numbers, kBlankCell);
  if (dotted || (!named && numbers.size() < 4)) {
    numbers.clear();
    for (const Token& token : steps ? row.tokens : row.listed()) {
      if (token.has_value()) numbers.push_back(token.value);
      if (dotted && token.kind == Token::Kind::kNumber && token.text.ends_with(".0"))
        numbers.push_back(0);
    }
  }
  if (steps && numbers.size() == 2) return {{kBlankCell, {numbers[0], numbers[1]}}};
  std::vector<Visit> visits;
  const std::size_t stride = steps ? 3 : 2;
  const std::size_t skipped = notation.spare == Notation::kFirst ? numbers.size() % stride : 0;
  for (std::size_t i = skipped; i + stride <= numbers.size(); i += stride) {
    const std::size_t at = notation.step == Notation::kBefore ? i + 1 : i;
    visits.push_back({numbers[at > i ? i : i + stride - 1], {numbers[at], numbers[at + 1]}});
  }
  return visits;
}

/// The rows of one list are about equally long, and a caption beside it seldom is.
bool are_alike(const Row& one, const Row& other) {
  const long length = std::ssize(one.text);
  return !one.tokens.empty() && std::abs(length - std::ssize(other.text)) <= 2 + length / 4;
}

class CellList {
 public:
  CellList(RowSpan rows, Notation notation) : rows_(rows), notation_(notation) {
    for (; rows[length_] != nullptr && is_promising(); ++length_) {
      const Row& row = *rows[length_];
      const std::vector<Visit> visits = visits_in(row, notation);
      if (has_lost_cells(row, visits)) {
        damaged_ = &row;
      } else if (visits.empty() || ends_before(row, visits.front().point)) {
        break;
      }
      for (const Visit& visit : visits) {
        // A closed tour may name its first cell again.
        const bool closes = &visit == &visits.back() && fills(8) && visit.point == start();
        if (!closes) add(visit);
      }
    }
    if (!is_ordered()) std::ranges::stable_sort(visits_, {}, &Visit::step);
  }

  /// Most of its cells are new and follow by a knight's move, or it names each cell of a board
  /// once. Pairs that are cut out of step make half their moves a knight's, but fill no board.
  [[nodiscard]] bool is_meant() const {
    // Then the first row is a title.
    if ((damaged_ == rows_[0] && !is_whole_but_for_damage()) || begins_with_labels()) return false;
    const auto steps = std::ranges::count_if(visits_, [](Visit visit) { return visit.step > 0; });
    const long repeats = size() - std::ssize(seen_);
    int leaps = 0;
    for (int i = 1; i < size(); ++i) leaps += follows(i) && is_leap_to(i) ? 1 : 0;
    return (steps >= kLeastCells && 4 * (leaps - repeats) >= (fills(7) ? 2 : 3) * steps) ||
           (!is_ordered() && fills(8) && repeats == 0 &&
            std::min(most_.row, most_.column) + 1 - least_ >= kLeastSide);
  }

  [[nodiscard]] Finding finding() const;

 private:
  /// What two coordinates mean. Rows count down from the top, and ranks up from the bottom.
  enum Axes { kRowColumn, kColumnRow, kFileRank };

  [[nodiscard]] int size() const { return static_cast<int>(visits_.size()); }
  [[nodiscard]] bool is_named() const { return notation_.cell == Notation::kNamed; }
  [[nodiscard]] bool is_ordered() const { return notation_.step == Notation::kNone; }
  [[nodiscard]] Point start() const { return visits_.front().point; }
  [[nodiscard]] bool follows(int i) const {
    return i > 0 && visits_[i].step > 1 && visits_[i].step - 1 == visits_[i - 1].step;
  }
  [[nodiscard]] bool is_leap_to(int i) const {
    return is_knight_move(visits_[i - 1].point, visits_[i].point);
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
    const long repeats = size() - std::ssize(seen_) + steps_.repeats;
    if (size() > 2 * kMaxGridCells || repeats > 2 + size() / (is_ordered() ? 4 : 16)) return false;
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
    visits_.push_back({is_ordered() ? size() + 1 : visit.step, point});
    leaps_ += size() > 1 && is_leap_to(size() - 1) ? 1 : 0;
    seen_.insert(point);
    if (!is_ordered()) steps_.add({&visit.step, 1});
    least_ = std::min({least_, point.row, point.column});
    most_ = {std::max(most_.row, point.row), std::max(most_.column, point.column)};
  }

  /// "1 2 3" reads as a cell with its step. It is none if the list has that cell again.
  [[nodiscard]] bool begins_with_labels() const {
    if (!are_labels(rows_[0]->marks)) return false;
    return std::ranges::any_of(visits_in(*rows_[0], notation_), [&](const Visit& visit) {
      return std::ranges::count(visits_, visit.point, &Visit::point) > 1;
    });
  }

  /// It is like the row beside it, but for a word in place of some cells.
  [[nodiscard]] bool has_lost_cells(const Row& row, const std::vector<Visit>& visits) const {
    const Row* beside = rows_[length_ == 0 ? 1 : length_ - 1];
    if (damaged_ != nullptr || fills(8) || beside == nullptr) return false;
    return (length_ == 0 || !row.after_gap) && (visits.empty() || row.words != beside->words) &&
           are_alike(row, *beside) && visits.size() < visits_in(*beside, notation_).size();
  }
  [[nodiscard]] bool is_whole_but_for_damage() const {
    return damaged_ != nullptr && fills(7) && !fills(8);
  }

  /// A row that does not carry the path on is a caption, the start of another list, or a misprint.
  [[nodiscard]] bool ends_before(const Row& row, Point first) const {
    if (visits_.empty()) return false;
    if (row.after_gap && fills(is_ordered() ? 8 : 7)) return true;
    const Row& previous = *rows_[length_ - 1];
    const bool is_text = row.is_text_beside(previous);
    // Cells with steps may come in any order, so only their rows can show that they belong.
    const bool is_near = first.row - 2 <= most_.row && first.column - 2 <= most_.column;
    const bool belongs =
        fills(8) ? is_near && !is_text : size() > 1 || previous.words.ends_with(row.words);
    const bool carries_on = is_ordered() ? is_knight_move(visits_.back().point, first) : belongs;
    if (repeats(first) || (carries_on && !seen_.contains(first))) return false;
    // "Start: a1" is a caption above a list. "Move 1: a1" is part of one, like the row below it.
    if (size() < kLeastSide) return row.words != previous.words || !are_alike(row, previous);
    const bool starts_again = first == start() && (fills(7) || previous.line == rows_[0]->line);
    return fills(8) || row.after_gap || is_text || starts_again;
  }

  /// As a header such as "col,row,step" says. Without one, programs count (row, column) from 0,
  /// and people (file, rank) from 1.
  [[nodiscard]] Axes axes() const {
    std::string header = rows_[0]->words.empty() ? rows_[0]->words_above : rows_[0]->words;
    for (char& letter : header) letter |= 0x20;
    const std::size_t row = header.find("row");
    const std::size_t column = header.find("col");
    if (is_named() || is_ordered() || std::max(row, column) == std::string::npos)
      return least_ == 0 ? kRowColumn : kFileRank;
    return row < column ? kRowColumn : kColumnRow;
  }

  /// Why the list cannot be made a grid.
  [[nodiscard]] std::optional<Remark> refusal(int ranks, int files) const {
    const long line = rows_[0]->line;
    if (least_ < (is_named() ? 1 : 0))
      return unreadable(line, "the list has a cell below the first rank or file");
    if (area() > kMaxGridCells) return too_large(line, ranks, files);
    if (is_whole_but_for_damage()) {
      return unreadable(damaged_->line, fmt::format("a cell of the list cannot be read in '{}'",
                                                    printable(damaged_->text)));
    }
    if (visits_.back().step != kBlankCell) return {};
    return unreadable(line, fmt::format("the list names each cell of the {}x{} board, but has no "
                                        "steps, and is not in order of visit",
                                        ranks, files));
  }

  RowSpan rows_;
  Notation notation_;
  int length_ = 0;
  std::vector<Visit> visits_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::set<Point> seen_{&memory_};
  NumbersMet steps_;
  int leaps_ = 0;
  bool in_full_ = false;
  int least_ = 1;
  Point most_;
  const Row* damaged_ = nullptr;
};

Finding CellList::finding() const {
  const Axes axes = this->axes();
  const auto turned = [&](Point point) {
    return axes == kRowColumn ? point : Point{point.column, point.row};
  };
  const int ranks = turned(most_).row + 1 - least_;
  const int files = turned(most_).column + 1 - least_;
  if (least_ < (is_named() ? 1 : 0) || area() > kMaxGridCells) {
    Table steps{size()};
    for (const Visit& visit : visits_) steps.cells.push_back(visit.step);
    return {.table = steps, .length = length_, .refusal = refusal(ranks, files)};
  }
  Table table{files, std::vector(area(), kBlankCell)};
  std::vector<std::string> faults;
  for (int i = 0; i < size(); ++i) {
    const auto [step, to] = visits_[i];
    if (follows(i) && !is_leap_to(i)) {
      faults.push_back(fmt::format("{} to {} ({} to {}) is not a knight's move", step - 1, step,
                                   name(visits_[i - 1].point), name(to)));
    }
    const int down = turned(to).row - least_;
    const int row = axes == kFileRank ? ranks - 1 - down : down;
    int& cell = table.cells[row * files + turned(to).column - least_];
    if (cell != kBlankCell)
      faults.push_back(fmt::format("{} is visited twice, as {} and {}", name(to), cell, step));
    cell = step;
  }
  for (int row = least_; row <= most_.row && !faults.empty(); ++row) {
    for (int column = least_; column <= most_.column; ++column) {
      if (!seen_.contains({row, column}))
        faults.push_back(name({row, column}) + " is never visited");
    }
  }
  Finding finding{
      .table = table, .length = length_, .faults = faults, .refusal = refusal(ranks, files)};
  finding.spans_only_its_cells = !fills(8);
  if (is_named()) return finding;
  constexpr std::array kNames{"row, column", "column, row", "file, rank"};
  finding.notes = {fmt::format("pairs read as ({0}), with ({1}, {1}) at {2} left", kNames.at(axes),
                               least_, axes == kFileRank ? "bottom" : "top")};
  return finding;
}

}  // namespace

std::optional<Finding> list_of_cells(RowSpan rows) {
  std::optional<Finding> broken;
  for (const Notation notation : kNotations) {
    const CellList list(rows, notation);
    if (!list.is_meant()) continue;
    Finding finding = list.finding();
    if (finding.is_tour()) return finding;
    if (!broken) broken = std::move(finding);
  }
  return broken;
}

}  // namespace mkt::reading

// Layouts with a rank on each row. They differ only in how a row is cut into cells.
//
// Empty lines cannot tell where a grid ends: people leave them inside a grid, and leave them out
// between two. So rows of one width are stacked until their numbers show that the grid has ended.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>

#include "reading/decoders.h"
#include "reading/margins.h"

namespace mkt::reading {
namespace {

using Cutter = Cut (*)(const Row&);

enum class Wanted { kAnyBoard, kWholeTour };

/// A row that may be a rank. Unless it has the grid's width it is ragged, and all its cells are
/// bad.
struct Rank {
  /// Its place among the rows.
  int index = 0;
  Cut cut{};
  /// What stands between it and the rank above.
  bool after_gap = false;
  bool after_text = false;
};

/// Words and hardly anything else, as in "Puzzle 7,,,,".
bool is_caption(const std::vector<int>& cells) {
  const auto words = std::ranges::count(cells, kWordCell);
  return words > 0 && 2 * words >= std::ssize(cells) - std::ranges::count(cells, kEmptyCell) &&
         (cells.front() == kWordCell || 2 * words > std::ssize(cells));
}

/// That of the first row, unless it is the one that has a cell or two too many or too few.
long usual_width(RowSpan rows, Cutter cutter) {
  const auto width = [&](int i) { return std::ssize(cutter(*rows[i]).cells); };
  const long first = rows[0]->rule > 0 ? rows[0]->rule : width(0);
  if (rows[2] == nullptr || rows[1]->tokens.size() == rows[0]->tokens.size()) return first;
  const long second = width(1);
  return second == width(2) && std::abs(second - first) <= 2 ? second : first;
}

class Stack {
 public:
  Stack(RowSpan rows, Cutter cutter, int width, Wanted wanted)
      : rows_(rows), cutter_(cutter), width_(width), wanted_(wanted) {}

  /// What the rows make, whether or not that is meant as a tour.
  std::optional<Finding> read() &&;

 private:
  [[nodiscard]] bool is_ragged(const Rank& rank) const {
    return std::ssize(rank.cut.cells) != width_;
  }
  [[nodiscard]] std::span<const int> cells_of(const Rank& rank) const {
    return std::span(rank.cut.cells).subspan(columns_.first, columns_.count);
  }

  /// Finds the ranks as they are asked for. Null past the last.
  const Rank* at(int height) {
    while (height >= std::ssize(ranks_)) {
      if (!find_next()) return nullptr;
    }
    return &ranks_[height];
  }

  /// Passes over up to ten rows of labels, rules or text, unless it looks for the first rank.
  bool find_next() {
    Rank rank{ranks_.empty() ? 0 : ranks_.back().index + 1};
    const int last = ranks_.empty() ? 0 : rank.index + 10;
    for (; rank.index <= last && rows_[rank.index] != nullptr; ++rank.index) {
      const Row& row = *rows_[rank.index];
      rank.after_gap = rank.after_gap || row.after_gap;
      rank.cut = row.rule == width_ ? Cut{std::vector(width_, kEmptyCell)} : cutter_(row);
      if (row.tokens.empty() || rank.cut.cells.empty() || (row.rule > 0 && is_ragged(rank)))
        continue;
      const Row& other = *rows_[rank.index == 0 ? 1 : 0];
      const bool has_prefix = !row.words.empty() && row.words == other.words;
      const bool is_text = are_labels(rank.cut.cells) ||
                           (is_caption(rank.cut.cells) && !has_prefix) ||
                           (is_ragged(rank) && (row.is_text_beside(other) || !row.may_be_a_rank()));
      if (!is_text) {
        ranks_.push_back(std::move(rank));
        return true;
      }
      rank.after_text = true;
    }
    return false;
  }

  /// The first ranks with their margins, but for those that say nothing of the margins.
  Table written_ranks(int most, int height) {
    Table ranks{width_};
    for (int i = 0; i < height && ranks.height() < most && at(i) != nullptr; ++i) {
      const std::vector<int>& cells = at(i)->cut.cells;
      if (!is_ragged(*at(i)) && std::ranges::count(cells, kEmptyCell) < width_)
        ranks.add_row(cells);
    }
    return ranks;
  }

  [[nodiscard]] bool has_blanks() const { return met_.blanks > 1; }
  /// No number says that more ranks must follow.
  [[nodiscard]] bool has_room() const {
    return table_.height() >= kLeastSide && met_.largest <= table_.size();
  }

  [[nodiscard]] bool ends_before(const Rank& rank) const {
    const bool is_full = has_room() && !has_blanks();
    // A grid that has empty lines between its first ranks may have them anywhere.
    const bool is_apart = rank.after_text || (rank.after_gap && !ranks_[1].after_gap);
    if (is_ragged(rank))
      return is_full || is_apart || std::ssize(ragged_) >= 2 + table_.height() / 4;
    const std::span<const int> cells = cells_of(rank);
    const auto repeats = std::ranges::count_if(cells, [&](int cell) { return met_.has(cell); });
    const auto blanks = std::ranges::count_if(cells, is_blank);
    // The numbers of the next grid are those of this one again.
    if (2 * repeats > table_.width || (is_apart && 2 * repeats > table_.width - blanks))
      return true;
    if (is_full) return repeats > 1 || (is_apart && repeats + blanks > 0);
    // The numbers of a puzzle cannot show that it goes on.
    const bool is_square = has_room() && table_.height() == table_.width;
    return has_blanks() && (rank.after_text || (is_apart && is_square));
  }

  /// More rows would give no better grid. Stopping soon keeps the time linear in the file.
  [[nodiscard]] bool is_hopeless() const {
    const auto height = static_cast<unsigned>(table_.height());
    if (wanted_ == Wanted::kWholeTour && (met_.repeats > 0 || !ragged_.empty())) return true;
    if (met_.repeats > 2 * table_.width + table_.size() / 4) return true;
    if (height < 16 || !std::has_single_bit(height)) return false;
    const Fit fit(table_);
    const bool is_sparse =
        has_blanks() && (height < 128 ? met_.largest <= 128 * table_.width : fit.is_plausible());
    return 8 * fit.moves < fit.size && (!is_sparse || fit.size > kMaxGridCells);
  }

  void add(const Rank& rank) {
    const std::vector<int>& cells = rank.cut.cells;
    const long line = rows_[rank.index]->line;
    if (is_ragged(rank)) {
      ragged_.push_back(fmt::format("line {} has {} cells where the other rows have {}", line,
                                    std::ssize(cells) - width_ + table_.width, table_.width));
      return table_.add_row(std::vector(table_.width, kBadCell));
    }
    met_.add(cells_of(rank));
    table_.add_row(cells_of(rank));
    auto text = rank.cut.bad.begin() + std::count_if(&cells[0], &cells[columns_.first], is_bad);
    for (const int cell : cells_of(rank)) {
      if (is_bad(cell))
        bad_texts_.push_back(fmt::format("line {} is '{}'", line, printable(*text++)));
    }
  }

  [[nodiscard]] std::vector<std::string> bad_cells_of(const Table& board) const;

  RowSpan rows_;
  Cutter cutter_;
  int width_;
  Wanted wanted_;
  std::deque<Rank> ranks_;
  Columns columns_{};
  Table table_{};
  NumbersMet met_;
  /// What is wrong with each ragged rank, and with each bad cell of the others.
  std::vector<std::string> ragged_;
  std::vector<std::string> bad_texts_;
};

std::optional<Finding> Stack::read() && {
  if (at(1) == nullptr) return {};
  // The labels of several grids start anew, so the first three ranks decide.
  columns_ = columns_inside_margins(written_ranks(kLeastSide, kMaxGridCells));
  table_.width = columns_.count;
  int length = 0;
  std::optional<int> length_above_text;
  for (const Rank* rank = at(0); rank != nullptr && !is_hopeless(); rank = at(table_.height())) {
    if (!has_blanks() && are_file_sums(rows_[rank->index]->marks, table_)) {
      length = rank->index + 1;
      break;
    }
    if (length > 0 && ends_before(*rank)) break;
    if (rank->after_text && !length_above_text) length_above_text = length;
    add(*rank);
    length = rank->index + 1;
  }
  if (table_.height() < 2) return {};
  Finding finding{without_padding(table_, rows_[0]->rule + rows_[length - 1]->rule > 0), length};
  if (finding.is_tour()) return finding;
  // Only a whole tour proves that the rows below some text belong to those above it.
  if (wanted_ == Wanted::kWholeTour || length_above_text == 1) return {};
  if (length_above_text)
    return Stack(rows_.first(*length_above_text), cutter_, width_, wanted_).read();
  if (has_blanks() && columns_ != columns_inside_margins(written_ranks(length, table_.height())))
    return {};
  if (has_blanks() && finding.table.size() < width_ * table_.height())
    finding.notes = {"labels or padding around the board were left out"};
  if (finding.fit.bad > 0) finding.bad_cells = bad_cells_of(finding.table);
  return finding;
}

std::vector<std::string> Stack::bad_cells_of(const Table& board) const {
  if (!ragged_.empty()) return ragged_;
  std::vector<std::string> messages;
  for (int place = 0; place < board.size(); ++place) {
    if (!is_bad(board.cells[place])) continue;
    messages.push_back(fmt::format("{}{} on {}", file_letters(place % board.width),
                                   board.height() - place / board.width,
                                   bad_texts_[messages.size()]));
  }
  const bool is_whole = std::ranges::none_of(board.cells, is_blank);
  for (int number = 1; number <= board.size() && is_whole; ++number) {
    if (!met_.has(number)) messages.push_back(fmt::format("{} is missing", number));
  }
  return messages;
}

std::optional<Finding> stack_ranks(RowSpan rows, Cutter cutter, Wanted wanted) {
  const std::vector<int>& first = rows[0]->marks;
  // No rank of a tour holds all the numbers up to its length.
  if (rows[1] == nullptr || (first.size() >= kLeastCells && Fit({1, first}).is_exact())) return {};
  const int width = static_cast<int>(usual_width(rows, cutter));
  return width < kLeastSide ? std::nullopt : Stack(rows, cutter, width, wanted).read();
}

Cut cut_longest_run(const Row& row) { return {row.marks}; }

template <std::size_t kDigits>
Cut cut_bare_numbers(const Row& row) {
  return {bare_numbers(row, kDigits)};
}

}  // namespace

std::optional<Finding> plain_grid(RowSpan rows) {
  std::optional<Finding> grid = stack_ranks(rows, cut_at_spaces, Wanted::kAnyBoard);
  if (grid && grid->is_tour()) return grid;
  // Only commas or bars can show an empty cell. Those that part whole groups of cells are a frame.
  std::optional<Finding> table;
  if (std::ranges::any_of(rows[0]->tokens, &Token::divides))
    table = stack_ranks(rows, cut_at_dividers, Wanted::kAnyBoard);
  const auto readable = [](const Finding& each) { return each.fit.size - each.fit.bad; };
  if (table && (!grid || readable(*table) >= readable(*grid))) grid = std::move(table);
  if (!grid || 3 * grid->fit.bad > grid->fit.size) return {};
  const bool is_board = grid->table.height() >= kLeastSide && grid->fit.is_plausible();
  return is_board || grid->fit.is_fragment() ? grid : std::nullopt;
}

// Any text with numbers can be cut in these ways, so only a whole tour shows that one was meant.
std::optional<Finding> ranks_among_words(RowSpan rows) {
  for (const Cutter cutter : {cut_longest_run, cut_bare_numbers<0>, cut_bare_numbers<2>,
                              cut_bare_numbers<3>, cut_bare_numbers<4>}) {
    if (auto tour = stack_ranks(rows, cutter, Wanted::kWholeTour)) return tour;
  }
  return {};
}

}  // namespace mkt::reading

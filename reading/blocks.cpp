// Layouts in which a block of rows is not simply one grid.
#include <algorithm>

#include "reading/decoders.h"
#include "reading/margins.h"

namespace mkt::reading {
namespace {

/// The next rows that are of one width and stand together, without their labels. At most 100.
Table block_at(RowSpan rows) {
  Table block{rows[0] == nullptr ? 0 : static_cast<int>(rows[0]->marks.size())};
  for (int i = 0; block.width > 0 && i < 100 && rows[i] != nullptr; ++i) {
    if (std::ssize(rows[i]->marks) != block.width || (i > 0 && rows[i]->after_gap)) break;
    block.add_row(rows[i]->marks);
  }
  const bool has_labels = block.width > 1 && are_labels(block.columns(0, 1).cells);
  return has_labels ? block.columns(1, block.width - 1) : block;
}

/// Finds up to two tours whose numbers end in the table's two digits.
class HundredsSearch {
 public:
  explicit HundredsSearch(const Table& digits)
      : table_{digits.width, std::vector(digits.size(), 0)}, places_(100) {
    for (int i = 0; i < digits.size(); ++i) places_[digits.cells[i]].push_back(i);
    extend(1, 0);
  }

  [[nodiscard]] const Table* only_tour() const {
    return tours_.size() == 1 && steps_ <= kMaxSteps ? &tours_.front() : nullptr;
  }

 private:
  static constexpr int kMaxSteps = 100000;

  void extend(int number, int from) {
    if (number > table_.size()) return tours_.push_back(table_);
    const auto point = [&](int place) { return Point{place / table_.width, place % table_.width}; };
    for (const int to : places_[number % 100]) {
      if (tours_.size() > 1 || ++steps_ > kMaxSteps) return;
      if (table_.cells[to] != 0 || (number > 1 && !is_knight_move(point(from), point(to))))
        continue;
      table_.cells[to] = number;
      extend(number + 1, to);
      table_.cells[to] = 0;
    }
  }

  Table table_;
  std::vector<std::vector<int>> places_;
  std::vector<Table> tours_;
  int steps_ = 0;
};

}  // namespace

std::optional<Finding> grids_side_by_side(RowSpan rows) {
  const Table block = block_at(rows);
  // The halves of one grid have different numbers.
  if (const Fit all(block); 4 * all.repeats <= all.filled) return {};
  const auto is_a_grid = [](const Table& table) {
    const Fit fit(table);
    return 10 * (fit.repeats + fit.outside) <= fit.filled && 3 * fit.moves >= fit.size;
  };
  for (int width = kLeastSide; 2 * width <= block.width && block.height() >= kLeastSide; ++width) {
    if (block.width % width != 0) continue;
    Finding finding{block.columns(0, width), block.height()};
    for (int first = width; first < block.width; first += width)
      finding.beside.push_back(block.columns(first, width));
    if (is_a_grid(finding.table) && std::ranges::all_of(finding.beside, is_a_grid)) return finding;
  }
  return {};
}

// MATLAB, R and pandas print a wide grid so, with a caption or labels above each block.
std::optional<Finding> blocks_of_columns(RowSpan rows) {
  const auto is_caption = [](const Row* row) {
    return row != nullptr && (!row->words.empty() || row->marks.empty() || are_labels(row->marks));
  };
  Table whole = block_at(rows);
  const int height = whole.height();
  int length = height;
  while (height >= kLeastSide && whole.size() <= kMaxGridCells && Fit(whole).outside > 0) {
    for (int skipped = 0; skipped < 3 && is_caption(rows[length]); ++skipped) ++length;
    const Table block = block_at(rows.from(length).first(height));
    if (block.height() != height) return {};
    Table wider{whole.width + block.width};
    for (int i = 0; i < height; ++i) {
      wider.add_row(whole.row(i));
      wider.add_row(block.row(i));
    }
    whole = std::move(wider);
    length += height;
    if (Fit(whole).repeats > height) return {};
  }
  if (length == height || !Fit(whole).is_tour()) return {};
  return {{whole, length, {"its blocks of columns were put side by side"}}};
}

std::optional<Finding> hundreds_dropped(RowSpan rows) {
  const Table digits = block_at(rows);
  if (digits.size() < 100 || digits.size() > kMaxGridCells) return {};
  // One way to give the hundreds back, if there is any.
  Table guess = digits;
  std::vector<int> uses(100);
  for (int& cell : guess.cells) {
    if (cell < 0 || cell >= 100) return {};
    cell += 100 * uses[cell]++ + (cell == 0 ? 100 : 0);
  }
  if (!Fit(guess).is_exact()) return {};
  const HundredsSearch search(digits);
  if (const Table* tour = search.only_tour()) {
    return Finding{
        *tour, tour->height(), {"the hundreds were restored, in the only way that gives a tour"}};
  }
  if (digits.size() == 100) return {};
  return {{.table = guess,
           .length = guess.height(),
           .refusal = unreadable(rows[0]->line,
                                 "the grid has only the last two digits of its numbers, and they "
                                 "do not settle one tour: write the hundreds too")}};
}

}  // namespace mkt::reading

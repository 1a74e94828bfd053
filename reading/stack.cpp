#include "reading/stack.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "board/grid.h"
#include "reading/damaged_row.h"

namespace mkt::reading {
namespace {

using Break = Stack::Break;

/// So many lines of text or labels may stand between two rows of a grid.
constexpr int kMostSkipped = 10;

/// Words and hardly anything else, as in "Puzzle 7,,,,", unless its neighbours begin so too.
bool is_heading(Rows& rows, int at) {
  const Row& row = *rows.peek(at);
  const auto is_alike = [&](int other) {
    return other >= 0 && rows.peek(other) != nullptr && rows.peek(other)->words == row.words;
  };
  return !row.words.empty() && std::ssize(row.marks) + row.dashes < kLeastSide &&
         !is_alike(at - 1) && !is_alike(at + 1);
}

/// A row of the width that most of the first few have, since any one of them may be damaged.
const Row* model_row(Rows& rows, int start, View view) {
  std::vector<std::pair<std::size_t, const Row*>> widths;
  for (int i = start; i < start + kMostSkipped && widths.size() < 5; ++i) {
    const Row* row = rows.peek(i);
    if (row == nullptr || (row->after_gap && widths.size() > 1)) break;
    const std::vector<int> cells = row->cells(view);
    if (cells.size() < kLeastSide || are_labels(cells) || is_heading(rows, i)) continue;
    widths.emplace_back(cells.size(), row);
  }
  const Row* model = nullptr;
  std::pair<long, std::size_t> most;
  for (const auto& [width, row] : widths) {
    const auto is_as_wide = [own = width](const auto& other) { return other.first == own; };
    const std::pair support(std::count_if(widths.begin(), widths.end(), is_as_wide), width);
    if (support < most) continue;
    most = support;
    model = row;
  }
  return model;
}

/// Whether a row that is laid out like the grid's rows is one of them, and not a caption.
bool belongs(const DamagedRow& row, bool is_first, bool is_inside) {
  const auto width = std::ssize(row.cells);
  const auto marks = std::count_if(row.cells.begin(), row.cells.end(),
                                   [](int cell) { return is_number(cell) || cell == kBlankCell; });
  if (row.bad.empty() || 2 * marks > width) return marks > 0;
  return 2 * std::ssize(row.bad) <= width &&
         (is_inside || row.cells.front() != kBadCell || row.bad.front().starts_with('#') ||
          (!is_first && marks > 1));
}

/// More rows can no longer give a better grid. Stopping keeps the time linear in the file.
bool is_tall_enough(const Table& table, std::span<const int> next, int largest) {
  const int height = table.height();
  if (table.size() > 2 * kMaxGridCells) return true;
  const auto is_used = [&](int cell) { return cell > 0 && cell <= largest; };
  if (largest == table.size() && is_used(next[0]) && is_used(next[1]) &&
      std::accumulate(table.cells.begin(), table.cells.end(), 0L) == largest * (largest + 1L) / 2) {
    return true;
  }
  if (height != 16 && height != 128 && height != 1024) return false;
  const Tally tally(table);
  if (tally.blanks > 1) return height >= 128 && !tally.is_plausible();
  return 8 * tally.moves < tally.size || 2 * height > largest;
}

class Gatherer {
 public:
  Gatherer(Rows& rows, View view, const Row& model)
      : rows_(rows), view_(view), model_(model), model_cells_(model.cells(view)) {
    stack_.table.width = static_cast<int>(model_cells_.size());
  }

  Stack run(int start) && {
    for (int at = start; rows_.peek(at) != nullptr && skipped_ <= kMostSkipped && take(at);) ++at;
    return std::move(stack_);
  }

 private:
  /// Adds the row or skips it. False if it ends the stack.
  bool take(int at) {
    const Row& row = *rows_.peek(at);
    const std::size_t width = model_cells_.size();
    const bool is_first = stack_.sources.empty();
    if (row.after_gap) before_ = std::max(before_, Break::kGap);
    std::vector<int> cells = row.cells(view_);
    if (are_labels(cells)) return skip(Break::kNone);
    const std::size_t count = is_heading(rows_, at) ? 0 : cells.size();
    if (count == width) return add(at, {std::move(cells)});

    const Row* next = rows_.peek(at + 1);
    const std::size_t next_count =
        next == nullptr || next->after_gap ? 0 : next->cells(view_).size();
    const bool is_inside = largest_ > 0 && before_ == Break::kNone && next_count == width;
    if (DamagedRow damaged = align(row, model_, model_cells_);
        belongs(damaged, is_first, is_inside)) {
      return add(at, std::move(damaged));
    }
    const bool is_text = !row.words.empty() && row.words != model_.words;
    const bool is_cut_short = count == 2 && !is_first && std::min(cells[0], cells[1]) == kBlankCell;
    if (count < kLeastSide && (is_text || !is_cut_short)) {
      // Only padding may come before the first row.
      if (is_first && std::any_of(row.text.begin(), row.text.end(), is_alphanumeric)) return false;
      return skip(is_text && !row.is_comment ? Break::kText : Break::kGap);
    }
    // A lone row of another width stays, as a row of bad cells. Two begin something else.
    const bool is_apart = is_first ? next_count == 0 || count + 2 < width || count > width + 2
                                   : before_ != Break::kNone;
    if (is_text || is_apart || next_count == count || ++ragged_ > 2 + stack_.table.height() / 4)
      return false;
    return add(at, {std::vector(width, kBadCell)});
  }

  bool skip(Break kind) {
    before_ = std::max(before_, kind);
    ++skipped_;
    return true;
  }

  bool add(int at, DamagedRow row) {
    if (is_tall_enough(stack_.table, row.cells, largest_)) return false;
    const auto is_used = [&](int cell) {
      return cell > 0 && std::ranges::find(stack_.table.cells, cell) != stack_.table.cells.end();
    };
    if (before_ != Break::kNone && stack_.table.size() >= largest_ &&
        std::ranges::all_of(row.cells, is_used))
      return false;
    largest_ = std::max(largest_, *std::max_element(row.cells.begin(), row.cells.end()));
    stack_.table.add_row(row.cells);
    stack_.sources.push_back(
        {at, stack_.sources.empty() ? Break::kNone : before_, std::move(row.bad)});
    before_ = Break::kNone;
    skipped_ = 0;
    return true;
  }

  Rows& rows_;
  View view_;
  const Row& model_;
  std::vector<int> model_cells_;
  Stack stack_;
  Break before_ = Break::kNone;
  int largest_ = 0;
  int skipped_ = 0;
  int ragged_ = 0;
};

/// The labels of several grids start anew, so the first few rows decide.
bool is_label_column(const Table& table, int column) {
  std::vector<int> cells;
  for (int row = 0; row < table.height() && cells.size() < kLeastSide; ++row) {
    if (table.at(row, column) != kBadCell) cells.push_back(table.at(row, column));
  }
  return are_labels(cells);
}

/// In most rows: a misprint in the grid must not hide its sums.
bool ends_in_sums(const Table& table) {
  int lead = 0;
  for (int row = 0; row < table.height(); ++row) {
    long sum = 0;
    for (const int cell : table.row(row).first(table.width - 1)) sum += std::max(cell, 0);
    const int last = std::max(table.row(row).back(), 0);
    lead += sum != last ? -1 : sum > 0 ? 1 : 0;
  }
  return lead > 0 && table.width > kLeastSide;
}

/// The numbers of the first rows of a table, as rows are added.
class Fit {
 public:
  explicit Fit(int capacity) : seen_(capacity + 1) {}

  void add(std::span<const int> row) {
    for (const int cell : row) {
      if (seen_[++size] != 0) ++present_;
      if (cell == kBadCell) {
        ++bad;
      } else if (is_blank(cell) && (cell != 0 || seen_[0] != 0)) {
        ++blanks;
      } else if (cell >= 0 && cell < std::ssize(seen_) && std::exchange(seen_[cell], 1) == 0) {
        present_ += cell <= size ? 1 : 0;
      }
    }
  }

  [[nodiscard]] int wrong() const { return size - bad - blanks - present_; }
  /// A flawless grid gains nothing from a row of bad cells, but any other keeps its shape so.
  [[nodiscard]] int score(int width) const {
    return 8 * (present_ + blanks - wrong()) + (present_ == size ? 4 : std::min(bad / width, 3));
  }

  int size = 0;
  int blanks = 0;
  int bad = 0;

 private:
  std::vector<char> seen_;
  int present_ = 0;
};

/// The more a grid jumps over, the better it must fit.
int best_height(const Stack& stack) {
  const Table& table = stack.table;
  const auto break_before = [&](int row) {
    return row < table.height() ? stack.sources[row].before : Break::kText;
  };
  Fit fit(table.size());
  int best = 0;
  int best_score = 0;
  Break crossed = Break::kNone;
  // The size of a flawless grid so far. A tour may go on from one, but no other grid is part of it.
  int settled = 0;
  for (int height = 1; height <= table.height(); ++height) {
    const Break before = break_before(height - 1);
    fit.add(table.row(height - 1));
    const bool is_partial = fit.blanks > 0;
    if (settled > 0 && is_partial && before != Break::kNone && break_before(1) == Break::kNone)
      break;
    crossed = std::max(crossed, before);
    const bool may_cross =
        crossed == Break::kNone ||
        (is_partial
             ? crossed == Break::kGap && fit.wrong() == 0 && break_before(height) != Break::kNone
             : fit.wrong() <= (crossed == Break::kGap ? fit.size / 10 : 0));
    const bool may_go_on = settled == 0 || fit.wrong() <= (is_partial ? 0 : settled / 4);
    if (height < kLeastSide || !may_cross || !may_go_on) continue;
    if (best > 0 && fit.score(table.width) <= best_score) continue;
    best = height;
    best_score = fit.score(table.width);
    if (fit.wrong() == 0 && (!is_partial || height == table.width)) settled = fit.size;
  }
  return best;
}

}  // namespace

Table Stack::block() const {
  const auto is_apart = [](const Source& source) { return source.before != Break::kNone; };
  return table.top(
      static_cast<int>(std::find_if(sources.begin(), sources.end(), is_apart) - sources.begin()));
}

Stack read_stack(Rows& rows, int start, View view) {
  const Row* model = model_row(rows, start, view);
  if (model == nullptr) return {};
  Stack stack = Gatherer(rows, view, *model).run(start);
  Table& table = stack.table;
  int first = 0;
  int end = table.width;
  while (end - first > kLeastSide && is_label_column(table, first)) ++first;
  while (end - first > kLeastSide && is_label_column(table, end - 1)) --end;
  if (end - first < table.width) table = table.columns(first, end - first);
  const auto cut = [&] {
    stack.height = best_height(stack);
    stack.is_tour = Tally(stack.grid()).is_tour();
  };
  cut();
  if (!stack.is_tour && ends_in_sums(table)) {
    table = table.columns(0, table.width - 1);
    cut();
  }
  const int last = stack.height - 1;
  if (last >= kLeastSide && !stack.is_tour &&
      holds_sums_of(rows.peek(stack.sources[last].row), table.top(last))) {
    --stack.height;
  }
  return stack;
}

bool holds_sums_of(const Row* row, const Table& table) {
  if (row == nullptr || row->marks.size() < kLeastSide) return false;
  std::vector<long> sums(table.width + table.height());
  for (int i = 0; i < table.size(); ++i) {
    sums[i % table.width] += std::max(table.cells[i], 0);
    sums[table.width + i / table.width] += std::max(table.cells[i], 0);
  }
  // The sums of a partly filled board are small, so all of them must be there, in order.
  if (std::any_of(table.cells.begin(), table.cells.end(), is_blank)) {
    const auto files = std::span(sums).first(table.width);
    return std::ranges::max(files) > 0 &&
           std::search(row->marks.begin(), row->marks.end(), files.begin(), files.end()) !=
               row->marks.end();
  }
  const auto is_sum = [&](int cell) {
    return cell > table.size() && std::count(sums.begin(), sums.end(), cell) > 0;
  };
  return 2 * std::count_if(row->marks.begin(), row->marks.end(), is_sum) > std::ssize(row->marks);
}

}  // namespace mkt::reading

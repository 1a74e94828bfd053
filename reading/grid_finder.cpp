#include "reading/grid_finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>

#include "reading/numbering.h"
#include "reading/table.h"

namespace mkt::reading {
namespace {

/// The tallest grid has 85 ranks, with perhaps a line of text between each two.
constexpr int kLookAhead = 2 * kMaxCells / kLeastSide;

/// A reading of the next `length` rows.
struct Reading {
  Table table;
  int length = 0;
};

bool is_wide(const Row* row) {
  return row != nullptr && row->kind == Row::Kind::kNumbers && row->width() >= kLeastSide;
}

/// File numbers, or sums that are all alike or too large for any board.
bool is_margin(const Row& row) {
  const auto is_large = [](int value) { return value > kMaxCells; };
  return is_label_sequence(row.values) ||
         2 * std::count_if(row.values.begin(), row.values.end(), is_large) > row.width();
}

/// The length of the block: rows of numbers with no empty line or new heading among them.
int block_length(Rows& rows) {
  int length = 1;
  for (; length < kLookAhead && is_wide(rows.peek(length)); ++length) {
    const Row& row = *rows.peek(length);
    const Row& previous = *rows.peek(length - 1);
    // A word in place of one number, such as #REF!, makes no heading.
    const bool is_heading = !row.words.empty() && row.words != previous.words &&
                            (!previous.words.empty() || row.width() != previous.width() - 1);
    if (row.after_gap || is_heading) break;
  }
  return length;
}

/// The block's numbers. The width is 0 if its rows differ.
Table table_of(Rows& rows, int length, bool with_margins) {
  Table table{rows.peek()->width()};
  for (int i = 0; i < length; ++i) {
    const Row& row = *rows.peek(i);
    if (!with_margins && is_margin(row)) continue;
    if (row.width() != table.width) table.width = 0;
    table.add_row(row.values);
  }
  return table;
}

/// A whole tour on one line, perhaps after a serial number; or with one number to a line.
std::optional<Reading> as_sequence(Rows& rows) {
  Reading reading{{0, rows.peek()->values}, 1};
  std::vector<int>& numbers = reading.table.values;
  if (numbers.size() == 1) {
    for (const Row* row = rows.peek(1); row != nullptr; row = rows.peek(++reading.length)) {
      if (row->width() != 1 || !row->words.empty() || reading.length > kMaxCells) break;
      if (reading.length >= kLeastCells && row->after_gap) break;
      numbers.push_back(row->values.front());
    }
  }
  if (numbers.size() < kLeastCells || is_label_sequence(numbers)) return {};
  if (!fit_of(numbers).is_exact() && fit_of(std::span(numbers).subspan(1)).is_exact()) {
    numbers.erase(numbers.begin());
  }
  // One rank of a tour holds at most every other number.
  return fit_of(numbers).reaches(80) ? std::optional(reading) : std::nullopt;
}

std::vector<Table> split_side_by_side(const Table& table) {
  for (int width = kLeastSide; 2 * width <= table.width; ++width) {
    if (table.width % width != 0) continue;
    std::vector<Table> parts;
    for (int first = 0; first < table.width; first += width) {
      parts.push_back(table.columns(first, width));
    }
    const auto fits = [](const Table& part) { return fit_of(part.values).reaches(90); };
    if (std::all_of(parts.begin(), parts.end(), fits)) return parts;
  }
  return {};
}

/// Of all the stacks of equally wide rows that start here, the one that fits best. The more a
/// stack jumps over, the better it must fit.
std::optional<Reading> best_stack(Rows& rows, int block) {
  std::optional<Reading> best;
  int best_score = 0;
  int percent = block == 1 && !rows.peek()->words.empty() ? 100 : 60;
  Table stack{rows.peek()->width()};
  for (int i = 0; i < kLookAhead && rows.peek(i) != nullptr; ++i) {
    const Row& row = *rows.peek(i);
    if (i == block) percent = std::max(percent, 90);
    if (!is_wide(&row) && !row.words.empty()) percent = 100;
    if (!is_wide(&row) || is_margin(row)) continue;
    if (row.width() != stack.width) break;
    stack.add_row(row.values);
    if (stack.height() < kLeastSide) continue;
    Table table = without_margins(stack);
    const Fit fit = fit_of(table.values);
    if (table.size() > 2 * kMaxCells || (best && fit.score() < best_score - table.width)) break;
    if (!fit.reaches(percent) || fit.score() <= best_score) continue;
    best_score = fit.score();
    best = {std::move(table), i + 1};
  }
  return best;
}

/// Whether the row holds the sums of the table's columns or rows, whatever stands beside them.
bool holds_sums_of(const Row* row, const Table& table) {
  if (!is_wide(row)) return false;
  std::vector<long> sums(table.width + table.height());
  for (int i = 0; i < table.size(); ++i) {
    sums[i % table.width] += table.values[i];
    sums[table.width + i / table.width] += table.values[i];
  }
  const auto is_sum = [&](int value) { return std::count(sums.begin(), sums.end(), value) > 0; };
  const auto is_large = [&](int value) { return value > table.size(); };
  const auto most_are = [&](const auto& test) {
    return 2 * std::count_if(row->values.begin(), row->values.end(), test) > row->width();
  };
  return most_are(is_large) && most_are(is_sum);
}

/// Rows that are no grid may be a caption, a date or a legend. Anything more is refused.
void refuse_if_damaged(Rows& rows, int block) {
  std::map<int, int> widths;
  for (int i = 0; i < block; ++i) {
    if (!is_margin(*rows.peek(i))) ++widths[rows.peek(i)->width()];
  }
  const auto rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
  const auto [usual, count] = *std::max_element(widths.begin(), widths.end(), rarer);
  const Row& first = *rows.peek();
  const bool stands_out = std::abs(first.width() - usual) > 1 || block == 1;
  if (stands_out && (!first.words.empty() || first.width() == kLeastSide)) return;
  for (int i = 0; i < block; ++i) {
    const Row& row = *rows.peek(i);
    if (is_margin(row) || row.width() == usual) continue;
    refuse(row.line, fmt::format("this row has {} numbers, but others of its grid have {}",
                                 row.width(), usual));
  }
  refuse(first.line,
         fmt::format("{} of {} numbers {} no whole grid. Is a row missing or cut short? If this is "
                     "no part of a tour, begin the line with #",
                     count == 1 ? "a row" : fmt::format("{} rows", count), usual,
                     count == 1 ? "makes" : "make"));
}

std::vector<FoundTour> accept(Rows& rows, const Reading& reading) {
  const int line = rows.peek()->line;
  const Table& table = reading.table;
  std::vector<FoundTour> found;
  found.push_back(table.width == 0 ? from_sequence(table.values, line) : from_table(table, line));
  rows.drop(reading.length);
  while (table.width > 0 && holds_sums_of(rows.peek(), table)) rows.drop(1);
  return found;
}

/// A first or last row of another width would otherwise pass for a misshapen, broken tour.
bool ends_raggedly(Rows& rows, const Reading& reading, int block) {
  if (reading.length >= block || fit_of(reading.table.values).is_exact()) return false;
  const Row& next = *rows.peek(reading.length);
  return !is_margin(next) && next.width() != rows.peek()->width() &&
         !holds_sums_of(&next, reading.table);
}

}  // namespace

std::vector<FoundTour> take_grids(Rows& rows) {
  const Row& first = *rows.peek();
  if (first.kind != Row::Kind::kNumbers) return {};
  if (const std::optional<Reading> sequence = as_sequence(rows)) return accept(rows, *sequence);
  if (!is_wide(&first)) return {};

  // Grids with no line between them: taking the first at once spares a look at all the others.
  const int block = block_length(rows);
  if (block == kLookAhead && !is_margin(first)) {
    const std::optional<Reading> stack = best_stack(rows, block);
    if (stack && fit_of(stack->table.values).is_exact()) return accept(rows, *stack);
  }

  // The block as it stands: a clean grid, or a list wrapped at any width.
  const Table whole = table_of(rows, block, true);
  const bool is_grid = whole.height() >= kLeastSide;
  const Fit fit = fit_of(whole.values);
  if (fit.is_exact() && is_grid) return accept(rows, {whole, block});
  if (fit.is_exact() && block > 1 && fit.size >= kLeastCells) {
    return accept(rows, {{0, whole.values}, block});
  }
  if (is_grid && fit.present > kMaxCells && fit.reaches(80)) return accept(rows, {whole, block});
  if (is_margin(first)) return {};

  const Table inner = without_margins(table_of(rows, block, false));
  const bool has_inner = inner.height() >= kLeastSide;
  if (has_inner && lacks_hundreds(inner)) return accept(rows, {inner, block});
  if (has_inner && !fit_of(inner.values).reaches(60)) {
    std::vector<FoundTour> found;
    for (const Table& part : split_side_by_side(inner))
      found.push_back(from_table(part, first.line));
    if (!found.empty()) rows.drop(block);
    if (!found.empty()) return found;
  }
  const std::optional<Reading> stack = best_stack(rows, block);
  if (stack && !ends_raggedly(rows, *stack, block)) return accept(rows, *stack);
  if (has_inner) return accept(rows, {inner, block});
  refuse_if_damaged(rows, block);
  return {};
}

}  // namespace mkt::reading

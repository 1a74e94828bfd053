#include "reading/margins.h"

#include <algorithm>
#include <numeric>

namespace mkt::reading {
namespace {

long sum_of(std::span<const int> cells) {
  return std::accumulate(cells.begin(), cells.end(), 0L,
                         [](long sum, int cell) { return sum + std::max(cell, 0); });
}

/// The table without the rows and columns that hold only the filler.
Table without_lines_of(const Table& table, int filler) {
  std::vector<int> kept;
  for (int column = 0; column < table.width; ++column) {
    if (table.columns(column, 1).count(filler) < table.height()) kept.push_back(column);
  }
  Table rest{static_cast<int>(kept.size())};
  for (int row = 0; row < table.height(); ++row) {
    if (std::ranges::count(table.row(row), filler) == table.width) continue;
    for (const int column : kept) rest.cells.push_back(table.at(row, column));
  }
  return rest;
}

}  // namespace

bool are_labels(std::span<const int> cells) {
  if (!cells.empty() && cells.front() == kEmptyCell) cells = cells.subspan(1);
  if (!cells.empty() && cells.back() == kEmptyCell) cells = cells.first(cells.size() - 1);
  const auto steps_by = [&](int step) {
    const auto is_off = [&](long a, long b) { return b != a && b != a + step; };
    return std::adjacent_find(cells.begin(), cells.end(), is_off) == cells.end();
  };
  return cells.size() >= kLeastSide && is_number(cells.front()) && (steps_by(1) || steps_by(-1)) &&
         std::count_if(cells.begin(), cells.end(), is_blank) <= 1;
}

// A misprint spoils one sum, and two numbers that have changed places spoil two.
bool are_file_sums(std::span<const int> cells, const Table& table) {
  // Most ranks are dismissed at once: sums are large.
  const auto is_large = [&](int cell) { return cell > table.size(); };
  if (table.height() < kLeastSide || std::ranges::count_if(cells, is_large) < kLeastSide ||
      2 * sum_of(cells) < sum_of(table.cells))
    return false;
  std::vector<long> sums(table.width);
  for (int file = 0; file < table.width; ++file) sums[file] = sum_of(table.columns(file, 1).cells);
  const auto is_sum = [&](int cell) { return std::ranges::count(sums, cell) > 0; };
  return std::ranges::count_if(cells, is_sum) >= std::max(kLeastSide, table.width - 2);
}

Columns columns_inside_margins(const Table& table) {
  const auto is_margin = [&](int column) {
    const Table line = table.columns(column, 1);
    return line.size() >= kLeastSide &&
           (are_labels(line.cells) || line.count(kWordCell) == line.size());
  };
  int first = 0;
  int end = table.width;
  while (end - first > kLeastSide && is_margin(first)) ++first;
  while (end - first > kLeastSide && is_margin(end - 1)) --end;
  int sums = 0;
  for (int row = 0; row < table.height(); ++row) {
    const auto rank = table.row(row).subspan(first, end - 1 - first);
    const bool is_full = std::ranges::count_if(rank, is_blank) <= 1;
    sums += is_full && sum_of(rank) == table.at(row, end - 1) ? 1 : 0;
  }
  const bool has_sums = end - first > kLeastSide && sums > 1 && 2 * sums > table.height();
  return {first, end - first - (has_sums ? 1 : 0)};
}

Table without_padding(const Table& table, bool may_be_a_rank) {
  Table board = table;
  for (const int filler : {kEmptyCell, kDashCell}) {
    if (board.count(filler) == 0) continue;
    const Table rest = without_lines_of(board, filler);
    const bool is_board = rest.count(filler) == 0 &&
                          std::min(rest.height(), rest.width) >= kLeastSide &&
                          std::ranges::max(rest.cells) <= rest.size();
    const bool may_be_blanks = filler == kDashCell ? board.is_square() : may_be_a_rank;
    if (is_board && (!may_be_blanks || (filler == kEmptyCell && rest.is_square()))) board = rest;
  }
  return board;
}

}  // namespace mkt::reading

#include "reading/table.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "board/grid.h"

namespace mkt::reading {

Table Table::top(int height) const {
  return {width, {cells.begin(), cells.begin() + height * width}};
}

Table Table::columns(int first, int count) const {
  Table part{count};
  for (int i = 0; i < height(); ++i) part.add_row(row(i).subspan(first, count));
  return part;
}

Tally::Tally(const Table& table) : size(table.size()) {
  const auto count = [&](int cell) {
    return std::count(table.cells.begin(), table.cells.end(), cell);
  };
  const int first = count(0) == 1 && count(size) == 0 ? 0 : 1;
  std::vector<char> seen(size + 1);
  for (const int cell : table.cells) {
    if (cell == kBadCell) continue;
    const bool is_filled = cell == first || !is_blank(cell);
    ++(is_filled ? filled : blanks);
    if (is_filled && (cell < 0 || cell > size)) {
      ++outside;
    } else if (is_filled && std::exchange(seen[cell], 1) == 1) {
      ++repeats;
    }
  }
  constexpr std::array<Point, 4> kLeapsDown{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  const int height = table.height();
  for (const auto [down, across] : kLeapsDown) {
    for (int row = 0; row + down < height; ++row) {
      for (int column = std::max(0, -across); column < table.width - std::max(0, across);
           ++column) {
        const int from = table.at(row, column);
        const int to = table.at(row + down, column + across);
        if (std::abs(long{from} - to) != 1 || std::min(from, to) < first) continue;
        ++moves;
        if (std::max(from, to) > size) ++moves_outside;
      }
    }
  }
}

bool Tally::is_fragment() const {
  return moves_outside >= 2 && 4 * moves >= filled && 10 * repeats <= filled;
}

// Few of its numbers are wrong; or more are, but many are a knight's move from the next.
bool Tally::is_plausible() const {
  if (size == 0 || is_fragment()) return false;
  return 10 * wrong() <= filled || (wrong() == 1 && filled > 1) ||
         (3 * wrong() <= filled && 3 * moves >= filled);
}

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

}  // namespace mkt::reading

#include "reading/table.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace mkt::reading {

int Table::count(int cell) const { return static_cast<int>(std::ranges::count(cells, cell)); }

std::span<const int> Table::row(int row) const {
  return std::span(cells).subspan(row * width, width);
}

Table Table::part(Point corner, int rows, int columns) const {
  Table part{columns};
  part.cells.reserve(rows * columns);
  for (int i = 0; i < rows; ++i) part.add_row(row(corner.row + i).subspan(corner.column, columns));
  return part;
}

Fit::Fit(const Table& table) : size(table.size()) {
  const int first = table.count(0) == 1 && table.count(size) == 0 ? 0 : 1;
  std::vector<char> seen(size + 1);
  for (const int cell : table.cells) {
    if (cell == kEmptyCell || is_bad(cell)) {
      ++(is_bad(cell) ? bad : empties);
      continue;
    }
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

bool Fit::is_fragment() const {
  return moves_outside >= 2 && 4 * moves >= filled && 10 * repeats <= filled;
}

// Moves show that the rows are ranks. Without them, blanks do, or else each number standing once.
bool Fit::is_plausible() const {
  const int wrong = repeats + outside;
  if (is_fragment() || (filled == 0 && blanks == 0)) return false;
  if (3 * wrong <= filled && 3 * moves >= filled) return true;
  const bool has_few_wrong = 10 * wrong <= filled || (wrong == 1 && filled > 1);
  return 4 * (blanks + empties) >= size ? has_few_wrong : is_exact();
}

void NumbersMet::add(std::span<const int> cells) {
  constexpr int kTooLarge = 100 * kMaxGridCells;
  for (const int cell : cells) {
    blanks += is_blank(cell) ? 1 : 0;
    if (cell > kTooLarge || has(cell)) {
      ++repeats;
    } else if (cell > 0) {
      if (cell >= std::ssize(is_met)) is_met.resize(2 * cell + 256);
      is_met[cell] = true;
      largest = std::max(largest, cell);
    }
  }
}

}  // namespace mkt::reading

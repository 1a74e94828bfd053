#include "board/symmetry.h"

#include <algorithm>
#include <utility>

namespace mkt {

Cell Symmetry::apply(const Board& board, Cell cell) const {
  int row = flips_rows ? board.ranks() - 1 - board.row(cell) : board.row(cell);
  int column = flips_columns ? board.files() - 1 - board.column(cell) : board.column(cell);
  if (transposes) std::swap(row, column);
  return board.cell(row, column);
}

Tour Symmetry::apply(const Tour& tour) const { return tour.grid().image(*this).to_tour(); }

std::vector<Symmetry> symmetries_of(const Board& board) {
  std::vector<Symmetry> all;
  for (int bits = 0; bits < 16; ++bits) {
    const Symmetry symmetry{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
    if (board.is_square() || !symmetry.transposes) all.push_back(symmetry);
  }
  return all;
}

Tour arithmetic_form(const Tour& tour, std::span<const Symmetry> group) {
  Tour least = tour;
  for (const Symmetry& symmetry : group) least = std::min(least, symmetry.apply(tour));
  return least;
}

Tour geometric_form(const Tour& tour, std::span<const Symmetry> group) {
  const bool closed = tour.is_closed();
  const int size = tour.board().size();
  // A closed drawing has no start, so number it from the top left cell.
  const auto anchored = [&](Tour image) {
    return closed ? image.shifted((size + 1 - image.at(cell_at(0))) % size) : std::move(image);
  };
  // No drawing has a direction, whether or not the group holds the reversal.
  Tour least = anchored(tour);
  for (const Symmetry& symmetry : group) {
    Symmetry opposite = symmetry;
    opposite.reverses = !symmetry.reverses;
    least = std::min(least, anchored(symmetry.apply(tour)));
    if (std::find(group.begin(), group.end(), opposite) != group.end()) continue;
    least = std::min(least, anchored(opposite.apply(tour)));
  }
  return least;
}

}  // namespace mkt

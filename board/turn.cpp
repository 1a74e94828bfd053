#include "board/turn.h"

#include <cstdlib>

namespace mkt {

Symmetry symmetry_of(Turn turn) {
  return {.flips_rows = turn != Turn::kNone,
          .flips_columns = turn == Turn::kHalf,
          .transposes = turn == Turn::kQuarter};
}

bool has_symmetry(const Tour& tour, Turn turn) {
  if (turn == Turn::kNone) return true;
  const Board& board = tour.board();
  if (!tour.is_closed() || (turn == Turn::kQuarter && !board.is_square())) return false;
  const Symmetry symmetry = symmetry_of(turn);
  const std::vector<Cell> path = tour.path();
  int previous = tour.at(symmetry.apply(board, path.back()));
  for (const Cell cell : path) {
    const int image = tour.at(symmetry.apply(board, cell));
    const int step = std::abs(image - previous);
    if (step != 1 && step != board.size() - 1) return false;
    previous = image;
  }
  return true;
}

}  // namespace mkt

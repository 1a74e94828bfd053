#include "board/prefix.h"

#include <algorithm>
#include <vector>

namespace mkt {

std::vector<Prefix> extensions_of(const Prefix& prefix, const Board& board) {
  const auto end = prefix.low.size() == prefix.high.size() ? &Prefix::low : &Prefix::high;
  std::vector<Prefix> longer;
  for (const Cell cell : board.knight_moves((prefix.*end).back())) {
    if (std::ranges::count(prefix.low, cell) + std::ranges::count(prefix.high, cell) > 0) continue;
    (longer.emplace_back(prefix).*end).push_back(cell);
  }
  return longer;
}

std::vector<Given> with_prefix(std::vector<Given> givens, const Prefix& prefix, int size) {
  for (int number = 0; const Cell cell : prefix.low) givens.push_back({cell, ++number});
  for (int number = size; const Cell cell : prefix.high) givens.push_back({cell, number--});
  return givens;
}

bool is_searched_by_cycle(const Problem& problem) {
  const Board& board = problem.board;
  const auto suits = [](int side) { return side >= 4 && side % 2 == 0; };
  const bool turns =
      problem.symmetry == Turn::kHalf || (problem.symmetry == Turn::kQuarter && board.is_square());
  return turns && problem.quartes == Quartes::kAny && problem.givens.empty() &&
         suits(board.ranks()) && suits(board.files());
}

Prefix corner_prefix(const Board& board) {
  return {{cell_at(0)}, {board.knight_moves(cell_at(0)).at(0)}};
}

Tour numbered_from_corner(const Tour& tour) {
  const Prefix corner = corner_prefix(tour.board());
  std::vector<Cell> path = tour.path();
  std::rotate(path.begin(), std::find(path.begin(), path.end(), corner.low.front()), path.end());
  if (path.back() != corner.high.front()) std::reverse(path.begin() + 1, path.end());
  return Tour::from_path(tour.board(), path);
}

}  // namespace mkt

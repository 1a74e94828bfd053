#include "enumerator/intervals/node.h"

#include <algorithm>

namespace mkt::intervals {
namespace {

/// Cuts the interval down to low..high, keeping its parity. It may become empty.
void narrow(Interval& interval, int low, int high) {
  if (low > interval.low) {
    interval.low = static_cast<std::int16_t>(low + (low - interval.low) % 2);
  }
  if (high < interval.high) {
    interval.high = static_cast<std::int16_t>(high - (interval.high - high) % 2);
  }
}

// Rule "four-ranks". On four ranks, a knight leaves an outer rank only for an inner one, so no
// two outer cells follow each other. They are half of all cells, so the path alternates between
// outer and inner with at most one step from inner to inner. Without that step all outer cells
// would share a colour, which they do not. So both ends are outer cells, and the step parts the
// tour in two halves: first the outer cells of the start's colour with the inner cells of the
// other colour, then the rest. The same holds for four files.
void split_in_halves(const Board& board, int (Board::*line_of)(Cell) const, const Prefix& prefix,
                     IntervalNode& node) {
  const auto is_outer = [&](Cell cell) { return (board.*line_of)(cell) % 3 == 0; };
  const Cell start = prefix.low.front();
  const int half = board.size() / 2;
  for (const Cell cell : board.cells()) {
    Interval& interval = node.cells[index(cell)];
    if (is_outer(cell) == (board.colour(cell) == board.colour(start))) {
      narrow(interval, 1, half);
    } else {
      narrow(interval, half + 1, board.size());
    }
  }
}

}  // namespace

std::vector<Edge> edges_of(const Board& board) {
  std::vector<Edge> edges;
  for (const Cell from : board.cells()) {
    if (board.colour(from) != 0) continue;
    for (const Cell to : board.knight_moves(from)) edges.push_back({from, to});
  }
  return edges;
}

std::optional<IntervalNode> root_node(const Constraints& constraints, std::size_t edge_count,
                                      const Prefix& prefix, RuleSet rules) {
  const Board& board = constraints.board;
  const int size = board.size();
  IntervalNode node{std::vector<Interval>(size),
                    std::vector<EdgeState>(edge_count, EdgeState::kFree)};

  // Every move changes colour, so the odd numbers stand on the colour of the start.
  const int first_colour = board.colour(prefix.low.front());
  for (int row = 0, i = 0; row < board.ranks(); ++row) {
    for (int column = 0; column < board.files(); ++column) {
      const int low = 1 + (row + column + first_colour) % 2;
      node.cells[i++] = {static_cast<std::int16_t>(low),
                         static_cast<std::int16_t>(size - (size + low) % 2)};
    }
  }

  std::vector<bool> placed(size);
  const auto place = [&](Cell cell, int number) {
    narrow(node.cells[index(cell)], number, number);
    placed[index(cell)] = true;
  };
  int low = 1;
  int high = size;
  for (const Cell cell : prefix.low) place(cell, low++);
  for (const Cell cell : prefix.high) place(cell, high--);
  for (int i = 0; i < size; ++i) {
    if (!placed[i]) narrow(node.cells[i], low, high);
  }
  for (const Given& given : constraints.givens) place(given.cell, given.number);

  if (rules.has(Rule::kFourRanks)) {
    if (board.ranks() == 4) split_in_halves(board, &Board::row, prefix, node);
    if (board.files() == 4) split_in_halves(board, &Board::column, prefix, node);
  }

  const auto is_empty = [](Interval interval) { return interval.low > interval.high; };
  if (std::any_of(node.cells.begin(), node.cells.end(), is_empty)) return std::nullopt;
  return node;
}

}  // namespace mkt::intervals

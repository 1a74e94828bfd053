#include "enumerator/weights/graph.h"

#include <algorithm>

namespace mkt::weights {

Graph::Graph(const Board& board, Turn symmetry)
    : board_(board), turns_(symmetry == Turn::kHalf), span_(board.size() / (turns_ ? 2 : 1)) {
  constexpr std::array<int, kWays> kRowsDown{1, 1, 2, 2};
  constexpr std::array<int, kWays> kFilesRight{-2, 2, -1, 1};
  for (const Cell cell : board.cells()) {
    colours_[index(cell)] = board.colour(cell);
    std::ranges::copy(board.distances(cell), distances_.emplace_back().begin());
    for (int way = 0; way < kWays; ++way) {
      const int row = board.row(cell) + kRowsDown[way];
      const int column = board.column(cell) + kFilesRight[way];
      if (row >= board.ranks() || column < 0 || column >= board.files()) continue;
      edges_[way] |= CellSet<Widest>::of(index(cell));
      offsets_[kWays + way] = index(board.cell(row, column)) - index(cell);
      offsets_[kWays - 1 - way] = -offsets_[kWays + way];
    }
  }
}

std::optional<Prefix> Graph::walked_part(const Prefix& prefix) const {
  if (!turns_) return prefix;
  if (!board_.is_knight_move(prefix.low.front(), prefix.high.front())) return std::nullopt;
  Prefix part = prefix;
  part.low.resize(std::min<std::size_t>(part.low.size(), span_ - 1));
  part.high.resize(std::min(part.high.size(), span_ - part.low.size()));
  for (Cell& cell : part.high) cell = cell_at(image(index(cell)));

  CellSet<Widest> taken;
  for (const auto* cells : {&part.low, &part.high}) {
    for (const Cell cell : *cells) {
      if (taken.has(index(cell))) return std::nullopt;
      taken |= CellSet<Widest>::of(index(cell)) | CellSet<Widest>::of(image(index(cell)));
    }
  }
  return part;
}

}  // namespace mkt::weights

#include "enumerator/domains/structure.h"

#include <utility>

namespace mkt::domains {
namespace {

/// Pairs v with `offset + direction * v`, modulo the size of the board.
Pairing cyclic_pairing(CellMap map, int size, int offset, int direction) {
  std::vector<int> partner(size);
  for (int number = 0; number < size; ++number) {
    partner[number] = (size + offset + direction * number) % size;
  }
  return {map, std::move(partner)};
}

/// A turn that keeps a cycle either rotates its numbering or reflects it. A quarter turn has
/// order 4, so it rotates by a quarter, one way or the other. A half turn rotates by half, or
/// reflects; then, since it fixes no cell of an even board, it swaps the two ends of a move. That
/// move passes through the centre, so just one side of the board is odd.
std::vector<Pairing> turn_pairings(const Board& board, Turn turn) {
  const int size = board.size();
  if (turn == Turn::kQuarter) {
    if (!board.is_square() || size % 4 != 0) return {};
    return {cyclic_pairing(CellMap::kQuarterTurn, size, size / 4, 1),
            cyclic_pairing(CellMap::kQuarterTurn, size, size - size / 4, 1)};
  }
  if (size % 2 != 0) return {};
  std::vector pairings{cyclic_pairing(CellMap::kHalfTurn, size, size / 2, 1)};
  if (board.ranks() % 2 != board.files() % 2) {
    for (int offset = 1; offset < size; offset += 2) {
      pairings.push_back(cyclic_pairing(CellMap::kHalfTurn, size, offset, -1));
    }
  }
  return pairings;
}

}  // namespace

std::vector<CellMap> maps_of(const Board& board) {
  std::vector maps{CellMap::kHalfTurn};
  if (board.is_square()) maps.push_back(CellMap::kQuarterTurn);
  if (board.ranks() % 2 == 0) maps.insert(maps.end(), {CellMap::kRankDomino, CellMap::kRankMirror});
  if (board.files() % 2 == 0) maps.insert(maps.end(), {CellMap::kFileDomino, CellMap::kFileMirror});
  return maps;
}

Cell image(const Board& board, CellMap map, Cell cell) {
  switch (map) {
    case CellMap::kFileDomino:
      return board.cell(board.row(cell), board.column(cell) ^ 1);
    case CellMap::kFileMirror:
      return Symmetry{.flips_columns = true}.apply(board, cell);
    case CellMap::kRankDomino:
      return board.cell(board.row(cell) ^ 1, board.column(cell));
    case CellMap::kRankMirror:
      return Symmetry{.flips_rows = true}.apply(board, cell);
    case CellMap::kHalfTurn:
      return symmetry_of(Turn::kHalf).apply(board, cell);
    case CellMap::kQuarterTurn:
      break;
  }
  return symmetry_of(Turn::kQuarter).apply(board, cell);
}

std::vector<Structure> structure_cases(const Problem& problem) {
  if (problem.quartes != Quartes::kAny && !splits_into_blocks(problem.board)) return {};
  if (problem.symmetry == Turn::kNone) {
    return {{.closed = problem.closed, .quartes = problem.quartes}};
  }
  std::vector<Structure> cases;
  for (Pairing& pairing : turn_pairings(problem.board, problem.symmetry)) {
    cases.push_back({.closed = true, .pairing = std::move(pairing), .quartes = problem.quartes});
  }
  return cases;
}

}  // namespace mkt::domains

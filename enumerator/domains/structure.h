// Structure that a search imposes beyond the line sums: a restriction of the problem, or a guess
// of the finder. Numbers count from 0 throughout enumerator/domains.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "board/problem.h"

namespace mkt::domains {

/// A map of the board onto itself.
enum class CellMap {
  kRankDomino,  ///< swaps rows 0 and 1, 2 and 3, ...
  kFileDomino,  ///< swaps columns 0 and 1, 2 and 3, ...
  kRankMirror,  ///< swaps top and bottom
  kFileMirror,  ///< swaps left and right
  kHalfTurn,
  kQuarterTurn,
};

inline constexpr int kCellMaps = 6;

/// The maps that the board has. Dominoes and mirrors need an even side.
std::vector<CellMap> maps_of(const Board& board);

Cell image(const Board& board, CellMap map, Cell cell);

/// The number `partner[v]` stands on the image of the cell of v.
struct Pairing {
  CellMap map;
  std::vector<int> partner;
};

struct Structure {
  bool closed = false;
  std::optional<Pairing> pairing{};
  /// Anything but kAny needs a board that splits into blocks.
  Quartes quartes = Quartes::kAny;
  /// The quartes, in order of visit, that may have any shape nonetheless.
  std::bitset<kMaxCells / kQuarteLength> exempt{};
};

/// Each solution of the problem has exactly one of these structures.
std::vector<Structure> structure_cases(const Problem& problem);

}  // namespace mkt::domains

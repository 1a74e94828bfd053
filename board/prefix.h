// Where a search starts.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "board/board.h"
#include "board/problem.h"
#include "board/tour.h"

namespace mkt {

// The trees by which a problem can be divided. Each reads a Prefix in its own way.
inline constexpr std::string_view kEndsTree = "ends1";
inline constexpr std::string_view kCyclesTree = "cycles1";
inline constexpr std::string_view kTilingsTree = "tilings1";

/// Both ends of a path. It stands for all the tours that begin and end so.
///
/// Each part is a knight's path of at least one cell, and they share no cell, except that on the
/// 1x1 board both are its one cell. When they fill the board, they need not join.
struct Prefix {
  std::vector<Cell> low;   ///< the cells of 1, 2, 3, ...
  std::vector<Cell> high;  ///< the cells of N, N - 1, N - 2, ...
  /// In place of both, on kTilingsTree: the choices made so far.
  std::vector<std::uint8_t> choices{};

  friend auto operator<=>(const Prefix&, const Prefix&) = default;
};

/// Each way to add a cell to the low end, or to the high one if that is shorter, in ascending
/// order. The tree kEndsTree and the format of proofs both rest on this.
std::vector<Prefix> extensions_of(const Prefix& prefix, const Board& board);

/// `givens`, and the numbers that a prefix of a path places on a board of `size` cells.
std::vector<Given> with_prefix(std::vector<Given> givens, const Prefix& prefix, int size);

// Some problems are searched by closed path, not by numbered tour. The tree, the search and the
// merge must agree on which, and on the one numbering that stands for a path.

/// A symmetric tour is fixed by half or a quarter of its path. So a search can meet each path once
/// and try its 2N numberings, unless quartes or givens tie the numbers down. Such a problem has the
/// tree kCyclesTree besides kEndsTree. This is part of the file format.
bool is_searched_by_cycle(const Problem& problem);

/// A corner has just two moves, and every closed path takes both. So each has one numbering below
/// this prefix: from the top left corner, round to the first of its moves.
Prefix corner_prefix(const Board& board);

/// That numbering of a closed tour.
Tour numbered_from_corner(const Tour& tour);

}  // namespace mkt

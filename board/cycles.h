// Some problems are searched by closed path, not by numbered tour. The tree, the search and the
// merge must agree on which, and on the one numbering that stands for a path.
#pragma once

#include "board/prefix.h"
#include "board/problem.h"
#include "board/tour.h"

namespace mkt {

/// A symmetric tour is fixed by half or a quarter of its path, too short a stretch for the sums to
/// prune. So it pays to meet each path once and try its 2N numberings, unless quartes or givens
/// tie the numbers down. This is part of the file format.
bool is_searched_by_cycle(const Problem& problem);

/// A corner has just two moves, and every closed path takes both. So each has one numbering below
/// this prefix: from the top left corner, round to the first of its moves.
Prefix corner_prefix(const Board& board);

/// That numbering of a closed tour.
Tour numbered_from_corner(const Tour& tour);

}  // namespace mkt

// Finds where grids of numbers begin and end. Empty lines cannot decide that: people leave them
// inside a grid, and leave them out between two. What decides is which rows hold each of 1..N.
#pragma once

#include <vector>

#include "reading/grid_reader.h"
#include "reading/rows.h"

namespace mkt::reading {

/// If the next rows hold a grid, whole or broken, or several side by side, drops the rows and
/// returns the grids. Throws InputError for rows that can only be part of a damaged grid.
std::vector<FoundTour> take_grids(Rows& rows);

}  // namespace mkt::reading

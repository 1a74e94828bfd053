// What the public headers of this folder do for a Tour, for a Grid of any size. The work is done
// here; a Tour is passed on as a Grid.
#pragma once

#include <string>
#include <vector>

#include "board/grid.h"
#include "board/problem.h"
#include "catalogue/classification.h"
#include "catalogue/orientation.h"

namespace mkt {

// The grid must be a knight's tour.

Classification classify(const Grid& tour);
std::string class_name(const Grid& tour);
std::string path_name(const Grid& tour);
/// Under all the symmetries of its board.
Grid orient(const Grid& tour, Orientation orientation);
/// The lines that are not magic, though they should be.
std::vector<std::string> sum_faults(const Grid& tour, const Sums& sums);

// The grid may hold any numbers, and blanks.

/// Only the sums, and what follows from them.
Classification classify_sums(const Grid& grid);
/// What no filling of the blanks could mend. With no blanks, why it is no knight's tour.
/// The words count from `first`, as the file did.
std::vector<std::string> path_faults(const Grid& grid, int first = 1);
/// A blank is a dot.
std::string format_grid(const Grid& grid);

}  // namespace mkt

// Chooses among the readings of the next rows. A whole tour is taken at once. Otherwise the
// reading with the most knight's moves and the fewest wrong numbers is the one that was meant.
#pragma once

#include <optional>

#include "reading/numbering.h"
#include "reading/rows.h"

namespace mkt::reading {

/// Nothing if the next row begins no tour, whole or broken.
std::optional<Finding> find_grids(Rows& rows);

/// Nothing unless the next row begins a whole tour, with its ranks as rows. It is much quicker.
std::optional<Finding> find_whole_grid(Rows& rows);

}  // namespace mkt::reading

// A tour as the list of its cells in order of visit: "a8 c7 b5" or "(1, 8) (3, 7) (2, 5)".
#pragma once

#include <optional>

#include "reading/grid_reader.h"
#include "reading/rows.h"

namespace mkt::reading {

/// If the next rows list cells, drops them and returns their tour. Throws InputError.
std::optional<FoundTour> take_cell_list(Rows& rows);

}  // namespace mkt::reading

// A tour as a list of its cells: in order of visit, or each with its step. Only the coordinates
// count, so "(1, 8) (3, 7)", "1/8, 3/7" and "move(1,8,3,7)." are the same list.
#pragma once

#include <optional>

#include "reading/numbering.h"
#include "reading/rows.h"

namespace mkt::reading {

/// Nothing unless the next rows list cells, and most are a knight's move from the next.
std::optional<Finding> find_cell_list(Rows& rows);

}  // namespace mkt::reading

// The one grid of a file of givens.
#pragma once

#include <istream>
#include <optional>

#include "reading/grid_reader.h"

namespace mkt::reading {

/// As read_partial_grid().
PartialGrid read_givens(std::istream& bytes, const std::optional<Board>& board);

}  // namespace mkt::reading

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/problem.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// Checks, without the tree's own reasoning, that the units' images are each pair of end cells that
/// a tour could have, once, and that each unit's weight is the number of its images. Returns what
/// is wrong.
std::vector<std::string> unit_faults(const Problem& problem, std::string_view tree,
                                     const std::vector<Unit>& units);

}  // namespace mkt

#pragma once

#include <memory>

#include "partition/ledger/tree.h"

namespace mkt {

/// A unit is an orbit of ordered pairs of end cells. Below it the low and the high end grow in
/// turn, the low end first, by each knight's move to an unused cell, in reading order.
std::unique_ptr<Tree> make_ends_tree(const Problem& problem);

}  // namespace mkt

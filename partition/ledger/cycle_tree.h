#pragma once

#include <memory>

#include "partition/ledger/tree.h"

namespace mkt {

/// For a problem that is_searched_by_cycle(). It has one unit, whose prefixes are parts of closed
/// paths. A tour lies where its path does, wherever its numbering starts.
std::unique_ptr<Tree> make_cycle_tree(const Problem& problem);

}  // namespace mkt

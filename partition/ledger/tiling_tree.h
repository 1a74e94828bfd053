#pragma once

#include <memory>

#include "partition/ledger/tree.h"

namespace mkt {

/// For a problem that can_be_tiled(). It has one unit, which holds the least tour of each class.
std::unique_ptr<Tree> make_tiling_tree(const Problem& problem);

}  // namespace mkt

// Each kind of tree. tree.cpp has the table of them.
#pragma once

#include <memory>

#include "partition/ledger/tree.h"

namespace mkt {

/// A unit is an orbit of ordered pairs of end cells. Below it the low and the high end grow in
/// turn, the low end first, by each knight's move to an unused cell, in reading order.
std::unique_ptr<Tree> make_ends_tree(const Problem& problem);

/// The same with its leaves higher up, so that work is never cut inside a prefix of so many cells.
std::unique_ptr<Tree> make_shallow_ends_tree(const Problem& problem, int leaf_cells);

/// For a problem that is_searched_by_cycle(). It has one unit, whose prefixes are parts of closed
/// paths. A tour lies where its path does, wherever its numbering starts.
std::unique_ptr<Tree> make_cycle_tree(const Problem& problem);

/// For a problem that can_be_tiled(). It has one unit, which holds the least tour of each class.
std::unique_ptr<Tree> make_tiling_tree(const Problem& problem);

}  // namespace mkt

// The order of work.
#pragma once

#include <cstdint>
#include <deque>
#include <set>

#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// Cuts the region into about `blocks` blocks, and orders them so that any start of the list is
/// spread evenly over it: each round takes one block of every unit.
///
/// In the tree's own order a run could spend its first hour where there are no tours, and its pace
/// so far would say nothing of the rest. In this order tours come at their average rate from the
/// start, and the share of the tree that is done is an estimate of the share of the cost.
///
/// `dead_units` are not cut, and come first: all the blocks go to the units that hold the work.
/// Each `variant` is another such order of the same blocks.
std::deque<Stretch> order_work(const Tree& tree, const Region& region, std::uint64_t blocks,
                               const std::set<int>& dead_units = {}, std::uint64_t variant = 0);

/// How many blocks suit work that takes about `cpu_seconds`.
std::uint64_t blocks_for(double cpu_seconds, int workers);

}  // namespace mkt

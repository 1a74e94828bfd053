// Measuring and cutting any tree without searching it.
//
// All units count alike, and a node's share is divided evenly among its children, except that those
// which the givens rule out get none. Single nodes cost far more or less than their share, but a
// part that is spread evenly over the tree, as a slice is and as a stopped run is, has about that
// share of the cost. The measure needs no kernel, so it is the same on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

Region whole_tree(const Tree& tree);

/// The most that a share may be while any part is missing: rounding must not make it look whole.
inline constexpr double kNearlyAll = 1 - 1e-9;

/// From 0 to 1, of the whole tree.
double share_of(const Tree& tree, const Stretch& stretch);
double share_of(const Tree& tree, const Region& region);

/// The share of each unit that has any.
double share_of_a_unit(const Tree& tree);

/// For each unit, the share of the whole tree that some region has in it.
using UnitShares = std::vector<double>;
UnitShares unit_shares(const Tree& tree, const Region& region);

/// How finely a position cuts its unit: the share of it that the position's last digit stands for.
double grain_of(const Tree& tree, int unit, const Position& position);

enum class Blocks {
  kOfTheBareTree,  ///< whatever the givens: the slices of all releases must fit together
  kOfEqualShare,
};

/// Where block `block` starts, when the unit is cut into `blocks` of about equal size.
/// For `block` equal to `blocks` it is the unit's end.
Position block_start(const Tree& tree, int unit, std::uint64_t block, std::uint64_t blocks,
                     Blocks kind = Blocks::kOfTheBareTree);

/// Cuts a stretch between the children of the deepest node that holds it all. The pieces add up to
/// the stretch. There is just one if it cannot be cut.
std::vector<Stretch> split(const Tree& tree, const Stretch& stretch);

/// The fewest prefixes below which lie exactly the tours of the stretch, in order.
std::vector<Prefix> prefixes_of(const Tree& tree, const Stretch& stretch);
/// The same, each with its depth below the unit's root.
void visit_prefixes(const Tree& tree, const Stretch& stretch,
                    const std::function<void(const Prefix&, int depth)>& visit);

}  // namespace mkt

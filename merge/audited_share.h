// How much of a run's work an audit has checked.
//
// The share of the tree would flatter it: a short search crosses wide, dead parts of the tree for
// nothing, and stops in the first costly one. So the measure is the nodes that the run spent.
#pragma once

#include "merge/comparison.h"
#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// The nodes of two kernels can differ a hundredfold in cost, so a run of several goes by its time.
enum class WorkMeasure { kNodes, kCpuTime };

/// From 0 to 1, and 1 only if `compared` holds all the run's records. A record that it holds whole
/// counts with its nodes. Where in a record they were spent is unknown, so parts of records count
/// by their share of the tree, but for no more nodes than `audit` spent on them.
double audited_share(const Tree& tree, const Claims& run, const Claims& audit,
                     const Region& compared, WorkMeasure measure = WorkMeasure::kNodes);

}  // namespace mkt

// Compares the journal of an audit with that of the run.
#pragma once

#include <string>
#include <vector>

#include "merge/coverage.h"
#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

/// The claims of each unit.
using Claims = std::vector<std::vector<Claim>>;

struct Comparison {
  /// Where both have searched, and the results could be compared.
  Region compared{};
  /// The run's tours in that region.
  std::uint64_t tours = 0;
  std::vector<std::string> mismatches{};
};

std::vector<Stretch> stretches_of(const Claims& claims);

Comparison compare(const Claims& run, const Claims& audit);

/// The share of the run's work that lies in `compared`: from 0 to 1, and 1 only if that holds all
/// its records. A share of the tree would flatter an audit, which crosses wide, dead parts for
/// nothing and stops in the first costly one. So each record weighs its nodes, and a part of one
/// counts for no more time than `audit` spent on it.
double compared_share(const Tree& tree, const Claims& run, const Claims& audit,
                      const Region& compared);

}  // namespace mkt

// Compares the journal of an audit with that of the run.
#pragma once

#include <string>
#include <vector>

#include "merge/coverage.h"
#include "partition/ledger/stretch.h"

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

}  // namespace mkt

// What the records of one unit add up to, when they may overlap, leave gaps, or disagree.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "merge/claim.h"
#include "partition/ledger/stretch.h"

namespace mkt {

struct UnitCoverage {
  /// All of the unit that is not finished, in order.
  std::vector<Stretch> gaps{};
  /// The tours in the rest, each once.
  std::uint64_t count = 0;
  /// The same by kind, as far as the claims tell.
  KindCounts kinds{};
  /// Some of that rest is known from --count-only records alone.
  bool only_counted = false;
  /// Claims that repeat others' work, wholly or in part, and agree with them.
  std::uint64_t repeats = 0;
  std::vector<std::string> conflicts{};
};

/// A list of tours can be cut anywhere, but a count cannot. So of the --count-only claims a
/// disjoint set is chosen, one that leaves no gap if there is such a set; without `use_counts`,
/// none is.
UnitCoverage cover_unit(int unit, const std::vector<Claim>& claims, bool use_counts);

}  // namespace mkt

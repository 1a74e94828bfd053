// Which kernel is "the other" for each part of a run. The reference search's records count as the
// interval kernel's.
#pragma once

#include "merge/comparison.h"

namespace mkt {

/// Two disjoint regions that add up to the run's finished work. Where both kernels have records,
/// which a merge compares anyway, the weights kernel searches.
struct OtherKernel {
  explicit OtherKernel(const Claims& run);

  /// Those of an audit's records that are by the other kernel. The rest were too when they were
  /// made, but the run's record has been deleted since, and searched anew.
  [[nodiscard]] Claims among(Claims audit) const;

  Region is_weights;
  Region is_intervals;
};

bool has_weights_records(const Claims& claims);

}  // namespace mkt

// The price of a run, from samples of its tree.
#pragma once

#include <optional>

#include "board/theory.h"
#include "partition/ledger/selection.h"
#include "partition/schedule/estimate.h"

namespace mkt {

struct EstimateRequest {
  /// As validated() returns it.
  Problem problem{};
  Selection selection{};
  SearchOptions search{};
  bool use_theory = true;
  ForecastLimits limits{};
};

struct EstimateResult {
  Forecast forecast{};
  /// With it, no sample was taken.
  std::optional<Impossibility> impossible{};
};

/// Throws InputError.
EstimateResult carry_out_estimate(const EstimateRequest& request);

}  // namespace mkt

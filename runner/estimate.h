// The price of a run and the number of its tours, from samples of its tree.
#pragma once

#include <optional>

#include "board/theory.h"
#include "partition/ledger/selection.h"
#include "partition/schedule/estimate.h"
#include "runner/count_worker.h"
#include "runner/process_group.h"

namespace mkt {

struct EstimateRequest {
  /// As validated() returns it.
  Problem problem{};
  Selection selection{};
  SearchOptions search{};
  bool use_theory = true;
  std::uint64_t seed = 0;
  CountLimits counting{};
  /// After the count, unless this is empty.
  std::optional<ForecastLimits> pricing{};
};

struct EstimateResult {
  TourCount tours{};
  std::optional<Forecast> price{};
  /// With it, no sample was taken.
  std::optional<Impossibility> impossible{};
};

/// Every process of the group calls this. Only the leader gets a result. Throws InputError.
std::optional<EstimateResult> carry_out_estimate(const EstimateRequest& request,
                                                 ProcessGroup& group);

}  // namespace mkt

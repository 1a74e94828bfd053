#include "runner/estimate.h"

namespace mkt {

EstimateResult carry_out_estimate(const EstimateRequest& request) {
  const Ledger ledger(request.problem);
  const Region region = request.selection.region(ledger);
  if (const auto proof = request.use_theory ? rule_out(request.problem) : std::nullopt) {
    return {.impossible = proof};
  }
  SearchOptions search = request.search;
  search.count_only = true;
  const auto make = [&] { return make_searcher(request.problem, search); };
  return {.forecast = forecast_region(ledger.tree(), region, make, request.limits)};
}

}  // namespace mkt

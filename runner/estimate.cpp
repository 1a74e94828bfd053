#include "runner/estimate.h"

#include "board/problem_spelling.h"
#include "runner/search.h"

namespace mkt {

std::optional<EstimateResult> carry_out_estimate(const EstimateRequest& request,
                                                 ProcessGroup& group) {
  const auto make_factory = [&request](const Ledger* ledger) {
    return count_workers(*ledger, request.selection.region(*ledger), request.search.isa,
                         request.seed);
  };
  const auto never = [] { return false; };
  const std::string words =
      "mkt estimate " + problem_flags(request.problem, std::nullopt) + request.selection.flags();
  if (!group.leads(words, never, make_factory)) return std::nullopt;

  const Ledger ledger(request.problem,
                      tree_for(request.problem, request.selection, request.search));
  const Region region = request.selection.region(ledger);
  EstimateResult result;
  if (request.use_theory) result.impossible = rule_out(request.problem);
  if (result.impossible) {
    result.tours = {.range = TourCount::Range{}, .at_least = 0, .is_exact = true};
    if (request.pricing) result.price = Forecast{};
    return result;
  }

  SearchOptions search = request.search;
  search.count_only = true;
  const auto make = [&] { return searcher_for(ledger, search); };
  make();  // refuses bad options before any work
  group.work(&ledger, [&](Leader& leader) {
    result.tours = count_with(leader, request.problem, request.counting);
  });
  if (request.pricing) {
    result.price = forecast_region(ledger.tree(), region, make, *request.pricing);
  }
  return result;
}

}  // namespace mkt

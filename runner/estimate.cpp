#include "runner/estimate.h"

#include <tuple>

#include "board/problem_spelling.h"
#include "runner/search.h"

namespace mkt {

std::optional<EstimateResult> carry_out_estimate(const EstimateRequest& request,
                                                 ProcessGroup& group) {
  SearchOptions search = request.search;
  search.count_only = true;
  const auto make_factory = [&](const Ledger* ledger) -> WorkerFactory {
    const Region region = request.selection.region(*ledger);
    // All trees hold the same tours, and the sampler of paths is made for the oldest.
    const bool is_free = request.selection == Selection{} && !ledger->tree().has_like_parts();
    const Ledger counted = is_free ? Ledger(request.problem) : *ledger;
    const WorkerFactory counters =
        count_workers(counted, request.selection.region(counted), search.isa, request.seed);
    return [=](const std::string& kind) {
      if (kind != kPriceTask) return counters(kind);
      return make_price_worker(ledger->tree(), region, searcher_for(*ledger, search));
    };
  };
  const auto never = [] { return false; };
  const std::string words =
      "mkt estimate " + problem_flags(request.problem, std::nullopt) + request.selection.flags();
  if (!group.leads(words, never, make_factory)) return std::nullopt;

  const Ledger ledger(request.problem,
                      tree_for(request.problem, request.selection, request.search));
  for (const std::string& unit : request.selection.units) {
    std::ignore = ledger.tree().find_unit(unit);  // refuses a wrong name, whatever theory says
  }
  EstimateResult result;
  if (request.use_theory) result.impossible = rule_out(request.problem);
  if (result.impossible) {
    result.tours = {.range = TourCount::Range{}, .at_least = 0, .is_exact = true};
    if (request.pricing) result.price = Forecast{};
    return result;
  }

  require_an_engine(request.problem, search);
  group.work(&ledger, [&](Leader& leader) {
    result.tours = count_with(leader, request.problem, request.counting);
    if (request.pricing) result.price = forecast_with(leader, *request.pricing);
  });
  return result;
}

}  // namespace mkt

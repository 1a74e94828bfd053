#include "enumerator/searcher.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "board/line_sums.h"
#include "enumerator/engines.h"
#include "enumerator/intervals/lane_search.h"
#include "enumerator/intervals/rules.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt {
namespace {

/// Runs each engine of a crew, and keeps the tours that solve the problem.
class CrewSearcher final : public Searcher {
 public:
  CrewSearcher(const Problem& problem, const SearchOptions& options, const EngineRow& row)
      : problem_(problem),
        crew_(row.make(problem, options)),
        name_(std::string(row.name) + crew_.variant),
        count_only_(options.count_only) {}

  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    BatchResult batch;
    for (const Prefix& prefix : prefixes) {
      PrefixResult result;
      const TourSink keep = [&](const Tour& tour) {
        if (!solves(tour, problem_)) return;
        ++result.count;
        if (count_only_) {
          ++result.kinds[kind_of(tour)];
        } else {
          result.tours.push_back(tour);
        }
      };
      for (const auto& engine : crew_.engines) {
        const std::uint64_t left = node_budget - std::min(node_budget, batch.nodes);
        const Effort effort = engine->search(prefix, left, keep);
        batch.nodes += effort.nodes;
        result.nodes += effort.nodes;
        if (!effort.finished) return batch;
        result.count += effort.plain_tours;
        result.kinds[MagicKind::kNone] += effort.plain_tours;
      }
      std::sort(result.tours.begin(), result.tours.end());
      batch.finished.push_back(std::move(result));
    }
    return batch;
  }

  std::optional<double> forecast(const Prefix& prefix) override {
    if (!crew_.has_forecasts) return std::nullopt;
    double nodes = 0;
    for (const auto& engine : crew_.engines) {
      const std::optional<double> more = engine->forecast(prefix);
      if (!more) return std::nullopt;
      nodes += *more;
    }
    return nodes;
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] double worthwhile_seconds() const override { return crew_.worthwhile_seconds; }

 private:
  Problem problem_;
  Crew crew_;
  std::string name_;
  bool count_only_;
};

std::string rule_named(const std::string& name) {
  if (std::ranges::count(intervals::kRuleNames, lower_case(name)) > 0) return lower_case(name);
  throw InputError(fmt::format("there is no pruning rule '{}'; the rules are {}", name,
                               fmt::join(intervals::kRuleNames, ", ")));
}

}  // namespace

std::string chosen_isa(const std::string& isa) {
  for (const std::string& name : available_isas()) {
    if (isa.empty() || name == lower_case(isa)) return name;
  }
  throw InputError(fmt::format("this build has no vector target '{}' for this CPU; it has {}", isa,
                               fmt::join(available_isas(), ", ")));
}

SearchOptions validated(SearchOptions options) {
  options.isa = chosen_isa(options.isa);
  for (std::string& rule : options.without) rule = rule_named(rule);
  return options;
}

std::unique_ptr<Searcher> make_searcher(const Problem& problem, const SearchOptions& options,
                                        const EngineRow& engine) {
  return std::make_unique<CrewSearcher>(problem, validated(options), engine);
}

std::unique_ptr<Searcher> make_searcher(const Problem& problem, const SearchOptions& options) {
  return make_searcher(problem, options, chosen_engine(problem, options));
}

std::vector<std::string> available_isas() { return intervals::lane_search_isas(); }

std::vector<std::string> rule_names() {
  return {intervals::kRuleNames.begin(), intervals::kRuleNames.end()};
}

}  // namespace mkt

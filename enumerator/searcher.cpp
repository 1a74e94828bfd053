#include "enumerator/searcher.h"

#include <algorithm>
#include <utility>

#include "enumerator/engine.h"
#include "enumerator/reference.h"

namespace mkt {
namespace {

/// Runs one engine for each case of the problem's sums, and keeps the tours that solve it.
class EngineSearcher final : public Searcher {
 public:
  EngineSearcher(Problem problem, std::vector<std::unique_ptr<Engine>> engines, std::string name,
                 bool count_only)
      : problem_(std::move(problem)),
        engines_(std::move(engines)),
        name_(std::move(name)),
        count_only_(count_only) {}

  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    BatchResult batch;
    for (const Prefix& prefix : prefixes) {
      PrefixResult result;
      const TourSink keep = [&](const Tour& tour) {
        if (!solves(tour, problem_)) return;
        ++result.count;
        if (!count_only_) result.tours.push_back(tour);
      };
      for (const auto& engine : engines_) {
        const std::uint64_t left = node_budget - std::min(node_budget, batch.nodes);
        const Effort effort = engine->search(prefix, left, keep);
        batch.nodes += effort.nodes;
        result.nodes += effort.nodes;
        if (!effort.finished) return batch;
      }
      std::sort(result.tours.begin(), result.tours.end());
      batch.finished.push_back(std::move(result));
    }
    return batch;
  }

  [[nodiscard]] std::string name() const override { return name_; }

 private:
  Problem problem_;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::string name_;
  bool count_only_;
};

}  // namespace

std::unique_ptr<Searcher> make_searcher(const Problem& problem, const SearchOptions& options) {
  std::vector<std::unique_ptr<Engine>> engines;
  for (std::vector<LineSum>& sums : sum_cases(problem)) {
    engines.push_back(make_reference_engine({problem.board, std::move(sums), problem.givens}));
  }
  return std::make_unique<EngineSearcher>(problem, std::move(engines), "reference",
                                          options.count_only);
}

std::vector<std::string> available_isas() { return {}; }

std::vector<std::string> rule_names() { return {}; }

}  // namespace mkt

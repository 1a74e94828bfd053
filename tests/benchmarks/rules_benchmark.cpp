// Each step of a pass, on each vector target, on one full batch from the middle of an 8x8 search.
// The steps have no branches on data, so repeating one on the same batch costs what it always does.
#include <benchmark/benchmark.h>

#include <array>
#include <string>
#include <utility>

#include "enumerator/intervals/lane_search.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt::intervals {
namespace {

constexpr std::array<std::pair<const char*, KernelStep>, 5> kSteps{{
    {"gap+degree+neighbours", KernelStep::kAllPathRules},
    {"neighbours", KernelStep::kNeighbourRule},
    {"spacing+line", KernelStep::kLineRule},
    {"choose-moves", KernelStep::kChooseMoves},
    {"play-moves", KernelStep::kPlayMoves},
}};

void measure(benchmark::State& state, const std::string& isa, KernelStep step) {
  constexpr std::uint64_t kWarmUpNodes = 2000;
  const Problem problem;
  const Constraints constraints{problem.board, sum_cases(problem).at(0)};
  const std::vector<Edge> edges = edges_of(problem.board);
  const Prefix prefix = samples::cut(samples::beverley(), 6, 6);
  const std::vector<IntervalNode> roots{root_node(constraints, edges.size(), prefix, {}).value()};
  const auto search = make_lane_search(isa, {});
  const LeafSink ignore = [](const std::vector<int>&) {};
  Plan plan;
  if (!make_plan(constraints, edges, roots, search->vector_bytes(), plan) ||
      search->run({plan, roots, kWarmUpNodes, ignore}).finished) {
    state.SkipWithError("the search ended before the batch was full");
    return;
  }
  for ([[maybe_unused]] auto pass : state) search->repeat(plan, step);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const std::string& isa : lane_search_isas()) {
    for (const auto& [step_name, step] : kSteps) {
      const std::string name = "batch/" + isa + "/" + step_name;
      benchmark::RegisterBenchmark(name.c_str(), measure, isa, step);
    }
  }
  return true;
}();

}  // namespace
}  // namespace mkt::intervals

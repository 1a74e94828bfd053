// Each step of a pass, on each vector target, on one full batch from the middle of an 8x8 search.
// The steps have no branches on data, so repeating one on the same batch costs what it always does.
#include <benchmark/benchmark.h>

#include <array>
#include <string>
#include <utility>

#include "enumerator/lanes/lane_search.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt::lanes {
namespace {

constexpr std::array<std::pair<const char*, Step>, 5> kSteps{{
    {"gap+degree+neighbours", Step::kAllPathRules},
    {"neighbours", Step::kNeighbourRule},
    {"spacing+line", Step::kLineRule},
    {"choose-moves", Step::kChooseMoves},
    {"play-moves", Step::kPlayMoves},
}};

void measure(benchmark::State& state, Target target, Step step) {
  constexpr std::uint64_t kWarmUpNodes = 2000;
  const Problem problem;
  const Constraints constraints{problem.board, sum_cases(problem).at(0)};
  const std::vector<Edge> edges = edges_of(problem.board);
  const Prefix prefix = samples::cut(samples::beverley(), 6, 6);
  const std::vector<Node> roots{root_node(constraints, edges.size(), prefix, {}).value()};
  const auto search = target.make({});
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
  for (const Target& target : available_targets()) {
    for (const auto& [step_name, step] : kSteps) {
      const std::string name = "batch/" + std::string(target.name) + "/" + step_name;
      benchmark::RegisterBenchmark(name.c_str(), measure, target, step);
    }
  }
  return true;
}();

}  // namespace
}  // namespace mkt::lanes

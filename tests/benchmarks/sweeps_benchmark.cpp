// The two sweeps of the weights kernel, on each vector target, on a full batch of 8x8 nodes with
// about 16 cells placed. They have no branches on weights, so repeating one costs what it always
// does.
#include <benchmark/benchmark.h>

#include <string>

#include "enumerator/searcher.h"
#include "tests/enumerator/sample_nodes.h"

namespace mkt::weights {
namespace {

void measure_sweep(benchmark::State& state, const std::string& isa, Sweep sweep) {
  const Problem problem;
  const auto weigher = make_weigher<Small>(isa);
  samples::NodesOfTour<Small> batch(samples::dudeney(), {problem.board, sum_cases(problem).at(0)});
  samples::Dice dice(1);
  while (std::ssize(batch.nodes) < weigher->lanes()) batch.add(dice.roll(6, 11), dice.roll(6, 11));
  weigher->weigh(batch.graph, batch.slots, batch.nodes);
  for ([[maybe_unused]] auto pass : state) weigher->repeat(batch.graph, batch.slots, sweep);
  state.SetItemsProcessed(state.iterations() * weigher->lanes());
}

[[maybe_unused]] const bool kSweepsRegistered = [] {
  for (const std::string& isa : available_isas()) {
    benchmark::RegisterBenchmark(("sweep/" + isa + "/guide").c_str(), measure_sweep, isa,
                                 Sweep::kGuide);
    benchmark::RegisterBenchmark(("sweep/" + isa + "/judge").c_str(), measure_sweep, isa,
                                 Sweep::kJudge);
  }
  return true;
}();

}  // namespace
}  // namespace mkt::weights

#pragma once

#include <cstdint>
#include <memory>

#include "board/prefix.h"
#include "enumerator/restricted/cycle_engine.h"
#include "finder/source.h"

namespace mkt::finder {

/// Seeds for a problem that is_searched_by_cycle(): short starts of that search, in random order.
class Cycles final : public Source {
 public:
  Cycles(const Problem& problem, Random& random)
      : root_(corner_prefix(problem.board)),
        engine_(make_cycle_engine(problem, {.random = &random})) {}

  std::uint64_t step(const PathSink& sink) override {
    const Effort effort =
        engine_->search(root_, kNodes, [&](const Tour& tour) { sink(tour.path()); });
    return 1 + effort.nodes / kNodesPerSolverNode;
  }

 private:
  static constexpr std::uint64_t kNodes = 20'000;
  static constexpr std::uint64_t kNodesPerSolverNode = 200;

  Prefix root_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace mkt::finder

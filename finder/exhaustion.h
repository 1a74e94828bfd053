// The exhaustive search of `mkt run`, by the same engine, in random order. On a narrow board, or
// with a half turn, it gets to the tours sooner than any guess, and on a small one to its end.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "enumerator/searcher.h"
#include "finder/source.h"

namespace mkt::finder {

/// The pairs of end cells take turns, so those that are quickly searched are done first.
class Exhaustion final : public Source {
 public:
  /// The problem has an engine that is much quicker than the solver of the other sources.
  static bool suits(const Problem& problem);

  Exhaustion(const Problem& problem, Random& random);

  std::uint64_t step(const PathSink& sink) override;
  [[nodiscard]] bool is_spent() const override { return queues_.empty(); }

 private:
  /// In the nodes of an engine.
  struct Pace {
    /// So many cost as much as a node of the solver.
    std::uint64_t per_solver_node;
    /// Of the first step, and of any. A prefix that costs more is split.
    std::uint64_t least;
    std::uint64_t most;
  };

  static Pace pace_of(const Problem& problem);
  [[nodiscard]] std::vector<Prefix> split(const Prefix& prefix);

  Board board_;
  Pace pace_;
  Random& random_;
  std::unique_ptr<Searcher> searcher_;
  /// For each pair of ends, up to symmetry: the prefixes that are left, the next one first.
  std::vector<std::vector<Prefix>> queues_;
  std::size_t turn_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace mkt::finder

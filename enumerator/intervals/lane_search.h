// The boundary between plain code and the vector code that is compiled once for each target.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "enumerator/engine.h"
#include "enumerator/intervals/plan.h"

namespace mkt::intervals {

/// Gets the number of each cell of a node that has no open cell. It need not be a tour.
using LeafSink = std::function<void(const std::vector<int>&)>;

struct LaneJob {
  const Plan& plan;
  /// The nodes that the plan was made for.
  std::span<const IntervalNode> roots;
  std::uint64_t node_budget;
  const LeafSink& leaves;
  /// If given, nodes that are `parking_depth` numbers below the plan go here, unsearched.
  std::vector<IntervalNode>* parked = nullptr;
  int parking_depth = 0;
};

/// The parts of one pass.
enum class KernelStep { kAllPathRules, kNeighbourRule, kLineRule, kChooseMoves, kPlayMoves };

class LaneSearch {
 public:
  virtual ~LaneSearch() = default;

  /// Searches below the roots. It counts a node each time that one passes through the rules.
  virtual Effort run(const LaneJob& job) = 0;
  /// For benchmarks: takes one step again on the batch that a run was stopped with.
  virtual void repeat(const Plan& plan, KernelStep step) = 0;
  /// The size to make plans for.
  [[nodiscard]] virtual int vector_bytes() const = 0;
};

/// The vector targets that this build and this CPU both have, best first. The last is "portable".
/// No other code is built for more of them.
std::vector<std::string> lane_search_isas();

std::unique_ptr<LaneSearch> make_lane_search(std::string_view isa, RuleSet rules);

}  // namespace mkt::intervals

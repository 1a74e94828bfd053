// The search loop, compiled once for each vector target.
#include "enumerator/intervals/lane_search.h"

#define HWY_WANT_AVX3_DL
#include "enumerator/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerator/intervals/lane_search.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

#include "enumerator/intervals/branching-inl.h"
#include "enumerator/intervals/frontier-inl.h"
#include "enumerator/intervals/line_rules-inl.h"
#include "enumerator/intervals/path_rules-inl.h"
#include "enumerator/intervals/pattern_rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::intervals::HWY_NAMESPACE {
namespace {

template <class T>
class Search {
 public:
  explicit Search(RuleSet rules) : rules_(rules) {}

  Effort run(const LaneJob& job) {
    const Plan& plan = job.plan;
    const PathConstants<T> path(plan, rules_);
    const LineConstants<T> line(plan, rules_);
    const int parking_depth = job.parked != nullptr ? job.parking_depth : -1;
    frontier_.start(plan, job.roots);
    const Batch<T> batch = frontier_.batch();

    Effort effort;
    while (frontier_.width() > 0) {
      if (effort.nodes >= job.node_budget) return {effort.nodes, false};
      effort.nodes += frontier_.width();

      // The side of the move goes first, and each rule works on what the one before has raised.
      play_moves(batch, plan);
      Vec<T> faults = path_rules(batch, plan, path);
      neighbour_rule(batch, plan, /*side=*/0, /*sweeps=*/2, path);
      faults = hn::Or(faults, line_rules(batch, plan, /*side=*/0, line));
      const Vec<T> sum_before = sum_of_bounds(batch, plan);
      neighbour_rule(batch, plan, /*side=*/1, /*sweeps=*/3, path);
      faults = hn::Or(faults, line_rules(batch, plan, /*side=*/1, line));
      if (plan.pattern.count > 0) faults = hn::Or(faults, pattern_rule(batch, plan, line));

      const Mask<T> unrefuted = hn::And(frontier_.lanes_in_use(), hn::Eq(faults, all<T>(0)));
      const Fates<T> fates = choose_moves(batch, plan, unrefuted, sum_before, parking_depth);
      if (!hn::AllFalse(Tag<T>(), hn::Or(fates.is_leaf, fates.is_parked))) hand_over(fates, job);
      frontier_.advance(fates.children);
    }
    return effort;
  }

  void repeat(const Plan& plan, KernelStep step) {
    const Batch<T> batch = frontier_.batch();
    switch (step) {
      case KernelStep::kAllPathRules:
        path_rules(batch, plan, PathConstants<T>(plan, rules_));
        break;
      case KernelStep::kNeighbourRule:
        neighbour_rule(batch, plan, 0, 2, PathConstants<T>(plan, rules_));
        break;
      case KernelStep::kLineRule:
        line_rules(batch, plan, 0, LineConstants<T>(plan, rules_));
        break;
      case KernelStep::kChooseMoves:
        choose_moves(batch, plan, frontier_.lanes_in_use(), all<T>(0), -1);
        break;
      case KernelStep::kPlayMoves:
        play_moves(batch, plan);
        break;
    }
  }

 private:
  /// Every edge has a cell of colour 0, so one sweep tests all the gaps.
  HWY_INLINE Vec<T> path_rules(Batch<T> batch, const Plan& plan,
                               const PathConstants<T>& constants) const {
    const Vec<T> first = sweep<PathPass::kGaps, 0>(batch, plan, 0, constants);
    const Vec<T> second = sweep<PathPass::kDegrees, 1>(batch, plan, 0, constants);
    return rules_.has(Rule::kDegree) ? hn::Or(first, second) : all<T>(0);
  }

  /// The sweeps take the two colours in turn.
  static HWY_INLINE void neighbour_rule(Batch<T> batch, const Plan& plan, int side, int sweeps,
                                        const PathConstants<T>& constants) {
    for (int done = 0; done < sweeps; done += 2) {
      sweep<PathPass::kNeighbours, 0>(batch, plan, side, constants);
      if (done + 1 < sweeps) sweep<PathPass::kNeighbours, 1>(batch, plan, side, constants);
    }
  }

  /// Gives the job its leaves and parked nodes.
  HWY_NOINLINE void hand_over(const Fates<T>& fates, const LaneJob& job) {
    const Plan& plan = job.plan;
    HWY_ALIGN T is_leaf[kLanes<T>];
    HWY_ALIGN T is_parked[kLanes<T>];
    hn::Store(hn::VecFromMask(Tag<T>(), fates.is_leaf), Tag<T>(), is_leaf);
    hn::Store(hn::VecFromMask(Tag<T>(), fates.is_parked), Tag<T>(), is_parked);
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      if (is_parked[lane] != 0) job.parked->push_back(frontier_.node_at(plan, lane));
      if (is_leaf[lane] == 0) continue;
      frontier_.numbers_at(plan, lane, numbers_);
      job.leaves(numbers_);
    }
  }

  RuleSet rules_;
  Frontier<T> frontier_;
  std::vector<int> numbers_;
};

/// Uses byte lanes for each plan whose numbers fit them.
class AnyWidthSearch final : public LaneSearch {
 public:
  explicit AnyWidthSearch(RuleSet rules) : narrow_(rules), wide_(rules) {}

  Effort run(const LaneJob& job) override {
    return job.plan.top <= kMaxByteTop ? narrow_.run(job) : wide_.run(job);
  }
  void repeat(const Plan& plan, KernelStep step) override {
    plan.top <= kMaxByteTop ? narrow_.repeat(plan, step) : wide_.repeat(plan, step);
  }
  [[nodiscard]] int vector_bytes() const override { return kVectorBytes; }

 private:
  Search<std::uint8_t> narrow_;
  Search<std::uint16_t> wide_;
};

[[maybe_unused]] std::unique_ptr<LaneSearch> make_search(RuleSet rules) {
  return std::make_unique<AnyWidthSearch>(rules);
}

}  // namespace
}  // namespace mkt::intervals::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mkt::intervals {

namespace {
constexpr Versions<std::unique_ptr<LaneSearch>(RuleSet)> kMakers = MKT_VERSIONS_OF(make_search);
}

std::vector<std::string> lane_search_isas() { return kMakers.isas(); }

std::unique_ptr<LaneSearch> make_lane_search(std::string_view isa, RuleSet rules) {
  return kMakers.of(isa)(rules);
}

}  // namespace mkt::intervals
#endif

// One round of work on a batch, compiled once for each vector target.
#include "enumerator/weights/weigher.h"

#include <cmath>
#include <vector>

#include "enumerator/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerator/weights/weigher.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

#include "enumerator/weights/descent-inl.h"
#include "enumerator/weights/guide-inl.h"
#include "enumerator/weights/judge-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {
namespace {

template <class S>
class LaneWeigher final : public Weigher<S> {
 public:
  [[nodiscard]] int lanes() const override { return kLanes; }

  std::span<const Verdict<S>> weigh(const Graph& graph, const Slots& slots,
                                    std::span<Node<S>* const> nodes) override {
    load_batch(graph, slots, nodes);
    for (int lane = 0; lane < batch_.size; ++lane) {
      aim(lane, *nodes[lane], weights_after(slots, *nodes[lane], 1));
    }
    ask_guide(graph, slots);
    take_steps(graph, slots, nodes);
    ask_judge(graph, slots, nodes);
    return std::span(verdicts_).first(nodes.size());
  }

  [[nodiscard]] Shares shares(int lane) const override {
    Shares shares;
    for (const Side side : {kLow, kHigh}) {
      for (int move = 0; move < kMoves; ++move) shares[side][move] = guide_.share(lane, side, move);
    }
    return shares;
  }

  void repeat(const Graph& graph, const Slots& slots, Sweep sweep) override {
    if (sweep == Sweep::kGuide) {
      guide_.sweep(graph, slots, batch_, windows(graph), trials_, mean_counts_);
    } else {
      judge_.sweep(graph, slots, batch_, windows(graph), whole_, sides_);
    }
  }

  void hand_down(const Slots& slots, const Node<S>& parent, Node<S>& child) const override {
    const SlotVector<S> reached =
        SlotVector<S>::of(parent.descent.weights) + SlotVector<S>::of(parent.descent.step);
    const bool is_astray = !parent.descent.has_value || parent.descent.value < kLeastSaneGuide;
    without_placed(slots, child, reached * (is_astray ? kShrinkWhenAstray : kShrink))
        .save(child.descent.weights);
  }

  // All lanes take the one node, and each nudges another weight.
  bool measure_metric(const Graph& graph, const Slots& slots, Node<S>& node,
                      Metric<S>& metric) override {
    constexpr float kNudge = 0.05F;
    std::vector<int> used;
    for_each_slot(slots, node, [&](int slot) MKT_INLINED { used.push_back(slot); });
    load_batch(graph, slots, std::vector(kLanes, &node));
    const SlotVector<S> weights = SlotVector<S>::of(node.descent.weights);
    const SlotVector<S> before = SlotVector<S>::of(node.descent.gradient) - weights * kRidge;
    for (std::span<const int> rest = used; !rest.empty();) {
      const int count = std::min(kLanes, static_cast<int>(rest.size()));
      for (int lane = 0; lane < count; ++lane) {
        aim(lane, node, weights * SlotVector<S>::of(slots.scales()));
        by_node_[lane][rest[lane]] += kNudge * slots.scales()[rest[lane]];
      }
      ask_guide(graph, slots);
      for (int lane = 0; lane < count; ++lane) {
        const SlotVector<S> change = gradient_of_guide(slots, node, by_node_[lane]) - before;
        (change * (1 / kNudge)).save(metric.rows[rest[lane]]);
      }
      rest = rest.subspan(count);
    }
    return invert_curvatures(used, metric);
  }

  void write_metric(const Slots& slots, const Node<S>& node, Metric<S>& metric) const override {
    write_corrected_metric(slots, node, metric);
  }

 private:
  /// A weight of 1 for the guide is this for the judge.
  static constexpr float kUnit = 256;

  /// On 8x8 they cost what they save, and a proof could not show them.
  [[nodiscard]] const Windows* windows(const Graph& graph) const {
    return S::kCells > Small::kCells && !graph.turns() ? &windows_ : nullptr;
  }

  void load_batch(const Graph& graph, const Slots& slots, std::span<Node<S>* const> nodes) {
    batch_.load(graph, nodes);
    if (windows(graph) != nullptr) windows_.find(graph, slots, batch_, nodes);
  }

  static HWY_INLINE SlotVector<S> weights_after(const Slots& slots, const Node<S>& node,
                                                float steps) {
    return (SlotVector<S>::of(node.descent.weights) +
            SlotVector<S>::of(node.descent.step) * steps) *
           SlotVector<S>::of(slots.scales());
  }

  /// Sets the weights at which the guide is next asked about one lane.
  HWY_INLINE void aim(int lane, const Node<S>& node, const SlotVector<S>& weights) {
    weights.save(by_node_[lane]);
    tour_weights_[lane] = weights.dot(SlotVector<S>::of(node.counts));
  }

  /// Leaves the mean counts in by_node_.
  HWY_NOINLINE void ask_guide(const Graph& graph, const Slots& slots) {
    into_lanes(
        [&](int lane) -> const auto& { return by_node_[lane]; }, S::kSlots, trials_.data());
    guide_.sweep(graph, slots, batch_, windows(graph), trials_, mean_counts_);
    out_of_lanes(mean_counts_, by_node_);
  }

  HWY_NOINLINE void take_steps(const Graph& graph, const Slots& slots,
                               std::span<Node<S>* const> nodes) {
    for (int lane = 0; lane < batch_.size; ++lane) {
      Node<S>& node = *nodes[lane];
      const float value = guide_.log_total(lane) - tour_weights_[lane];
      verdicts_[lane].is_promising = descend(slots, node, value, by_node_[lane]);
      // Branch where the likely moves are few, and keep the two ends about level.
      const auto [low, high] = node.position.number;
      const float lead = kLevelling / 2 * static_cast<float>(low + high - graph.span() - 1);
      const bool is_high =
          guide_.spread[kHigh][lane] * (1 - lead) < guide_.spread[kLow][lane] * (1 + lead);
      verdicts_[lane].side = sides_[lane] = is_high ? kHigh : kLow;
    }
  }

  HWY_NOINLINE void ask_judge(const Graph& graph, const Slots& slots,
                              std::span<Node<S>* const> nodes) {
    ByLane<std::int32_t> tour_weights{};
    ByLane<std::int32_t> live{};
    for (int lane = 0; lane < batch_.size; ++lane) {
      tour_weights[lane] = make_whole(slots, *nodes[lane], verdicts_[lane].weights);
      live[lane] = static_cast<std::int32_t>(nodes[lane]->moves[sides_[lane]]);
    }
    into_lanes(
        [&](int lane) -> const auto& { return verdicts_[lane].weights; }, S::kSlots, whole_.data());
    judge_.sweep(graph, slots, batch_, windows(graph), whole_, sides_);
    const Judge::Rulings rulings = judge_.rule_on(live.get(), tour_weights.get());
    for (int lane = 0; lane < batch_.size; ++lane) {
      verdicts_[lane].moves = rulings.moves[lane];
      verdicts_[lane].excess = static_cast<float>(rulings.excess[lane]) / kUnit;
    }
  }

  /// Rounds the weights to such as the judge can take, and returns what a tour weighs under
  /// them. Here the floats end: whatever they hold, the limits are kept in integers.
  static HWY_INLINE std::int32_t make_whole(const Slots& slots, const Node<S>& node,
                                            BySlot<std::int32_t, S>& weights) {
    const SlotVector<S> trial = weights_after(slots, node, kJudgedStep) * kUnit;
    Ints tour = all(0);
    MKT_UNROLL_16
    for (int i = 0; i < SlotVector<S>::kParts; ++i) {
      const Floats part = trial.parts[i];
      const Ints whole = hn::NearestInt(hn::IfThenElseZero(hn::Abs(part) < all(1e9F), part));
      const Ints most = hn::IfThenElse(load(&slots.line_marks()[i * kLanes]) == all(0),
                                       all(kMostCellWeight), all(kMostLineWeight));
      const Ints weight = hn::Max(hn::Neg(most), hn::Min(whole, most));
      store(weight, &weights[i * kLanes]);
      tour += weight * load(&node.counts[i * kLanes]);
    }
    return hn::GetLane(hn::SumOfLanes(Tag<std::int32_t>(), tour));
  }

  Batch batch_;
  Windows windows_;
  std::array<Verdict<S>, kLanes> verdicts_{};
  std::array<Side, kLanes> sides_{};
  std::array<BySlot<float, S>, kLanes> by_node_{};
  ByLane<float> tour_weights_{};
  SlotsByLane<float, S> trials_{};
  SlotsByLane<float, S> mean_counts_{};
  SlotsByLane<std::int32_t, S> whole_{};
  Judge judge_;
  Guide guide_;
};

template <class S>
std::unique_ptr<Weigher<S>> make() {
  return std::make_unique<LaneWeigher<S>>();
}

}  // namespace
}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mkt::weights {

template <class S>
std::unique_ptr<Weigher<S>> make_weigher(std::string_view isa) {
  const Versions<std::unique_ptr<Weigher<S>>()> makers = MKT_VERSIONS_OF(make<S>);
  return makers.of(isa)();
}

template std::unique_ptr<Weigher<Small>> make_weigher(std::string_view);
template std::unique_ptr<Weigher<Medium>> make_weigher(std::string_view);
template std::unique_ptr<Weigher<Large>> make_weigher(std::string_view);
template std::unique_ptr<Weigher<Widest>> make_weigher(std::string_view);

}  // namespace mkt::weights
#endif

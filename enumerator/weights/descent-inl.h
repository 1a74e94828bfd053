// Lowers the guide of one node by the BFGS method, from its parent's weights and metric.
// This only steers.
#if defined(MKT_WEIGHTS_DESCENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_DESCENT_INL_H
#undef MKT_WEIGHTS_DESCENT_INL_H
#else
#define MKT_WEIGHTS_DESCENT_INL_H
#endif

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "enumerator/weights/node.h"
#include "enumerator/weights/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

/// A BySlot<float, S> in registers.
template <class S>
struct SlotVector {
  static constexpr int kParts = S::kSlots / kLanes;

  Floats parts[kParts];

  template <class Part>
  static HWY_INLINE SlotVector from(const Part& part) {
    SlotVector point;
    MKT_UNROLL_16
    for (int i = 0; i < kParts; ++i) point.parts[i] = part(i);
    return point;
  }
  /// Of a longer vector, the start.
  template <class AtLeast>
  static HWY_INLINE SlotVector of(const BySlot<float, AtLeast>& values) {
    return from([&](int i) MKT_INLINED { return load(&values[i * kLanes]); });
  }
  static HWY_INLINE SlotVector of(const BySlot<std::int32_t, S>& values) {
    return from([&](int i) MKT_INLINED { return to_floats(load(&values[i * kLanes])); });
  }
  HWY_INLINE void save(BySlot<float, S>& values) const {
    MKT_UNROLL_16
    for (int i = 0; i < kParts; ++i) store(parts[i], &values[i * kLanes]);
  }

  HWY_INLINE SlotVector operator+(const SlotVector& other) const {
    return from([&](int i) MKT_INLINED { return parts[i] + other.parts[i]; });
  }
  HWY_INLINE SlotVector operator-(const SlotVector& other) const {
    return from([&](int i) MKT_INLINED { return parts[i] - other.parts[i]; });
  }
  HWY_INLINE SlotVector operator*(const SlotVector& other) const {
    return from([&](int i) MKT_INLINED { return parts[i] * other.parts[i]; });
  }
  HWY_INLINE SlotVector operator*(float factor) const {
    return from([&](int i) MKT_INLINED { return parts[i] * all(factor); });
  }
  HWY_INLINE void add(const BySlot<float, S>& values, float factor) {
    MKT_UNROLL_16
    for (int i = 0; i < kParts; ++i) {
      parts[i] = hn::MulAdd(load(&values[i * kLanes]), all(factor), parts[i]);
    }
  }
  [[nodiscard]] HWY_INLINE float dot(const SlotVector& other) const {
    Floats sum = parts[0] * other.parts[0];
    MKT_UNROLL_16
    for (int i = 1; i < kParts; ++i) sum = hn::MulAdd(parts[i], other.parts[i], sum);
    return hn::GetLane(hn::SumOfLanes(Tag<float>(), sum));
  }
  [[nodiscard]] HWY_INLINE float largest() const {
    Floats most = hn::Abs(parts[0]);
    MKT_UNROLL_16
    for (int i = 1; i < kParts; ++i) most = hn::Max(most, hn::Abs(parts[i]));
    return hn::GetLane(hn::MaxOfLanes(Tag<float>(), most));
  }
};

/// Calls `action` for the slot of each open cell and of each line.
template <class S, class Action>
HWY_INLINE void for_each_slot(const Slots& slots, const Node<S>& node, const Action& action) {
  // BitSet::for_each() is not compiled for the vector target, and so cannot inline `action`.
  const auto& open = node.position.open.words;
  for (int i = 0; i < std::ssize(open); ++i) {
    for (std::uint64_t rest = open[i] & slots.owners().words[i]; rest != 0; rest &= rest - 1) {
      action(slots.of_cell(i * kWordBits + std::countr_zero(rest)));
    }
  }
  for (int slot = slots.cell_count(); slot < slots.size(); ++slot) action(slot);
}

/// The point, with 0 for each cell that is no longer open.
template <class S>
HWY_INLINE SlotVector<S> without_placed(const Slots& slots, const Node<S>& node,
                                        const SlotVector<S>& point) {
  return SlotVector<S>::from([&](int i) MKT_INLINED {
    const Ints in_use = load(&node.counts[i * kLanes]) | load(&slots.line_marks()[i * kLanes]);
    return hn::IfThenZeroElse(hn::RebindMask(Tag<float>(), in_use == all(0)), point.parts[i]);
  });
}

template <class S>
HWY_INLINE SlotVector<S> gradient_of_guide(const Slots& slots, const Node<S>& node,
                                           const BySlot<float, S>& mean_counts) {
  return (SlotVector<S>::of(mean_counts) - SlotVector<S>::of(node.counts)) *
         SlotVector<S>::of(slots.scales());
}

template <class S>
HWY_INLINE SlotVector<S> times_metric(const Slots& slots, const Node<S>& node,
                                      const BySlot<float, S>& vector) {
  const Descent<S>& descent = node.descent;
  SlotVector<S> product = SlotVector<S>::from([](int) MKT_INLINED { return all(0.0F); });
  const auto& rows = descent.metric->rows;
  for_each_slot(slots, node, [&](int slot) MKT_INLINED { product.add(rows[slot], vector[slot]); });
  for (int i = 0; i < descent.correction_count; ++i) {
    const auto& [s, a] = descent.corrections[i];
    product.add(s, SlotVector<S>::of(a).dot(SlotVector<S>::of(vector)));
    product.add(a, SlotVector<S>::of(s).dot(SlotVector<S>::of(vector)));
  }
  return without_placed(slots, node, product);
}

/// Corrects the metric by what the last step did to the gradient, and `direction` with it.
template <class S>
HWY_INLINE void learn_curvature(Descent<S>& descent, const SlotVector<S>& gradient,
                                SlotVector<S>& direction) {
  const SlotVector<S> step = SlotVector<S>::of(descent.step);
  const SlotVector<S> change = gradient - SlotVector<S>::of(descent.gradient);
  const SlotVector<S> expected = direction - SlotVector<S>::of(descent.direction);
  const float curvature = step.dot(change);
  if (!(curvature > 1e-4F)) return;
  const float inverse = 1 / curvature;
  const SlotVector<S> a =
      (step * ((kCaution + change.dot(expected) * inverse) / 2) - expected) * inverse;
  Correction<S>& correction = descent.corrections[descent.correction_count++];
  step.save(correction.s);
  a.save(correction.a);
  direction = direction + step * a.dot(gradient) + a * step.dot(gradient);
}

/// After a trial that was much worse, or that overflowed.
template <class S>
HWY_INLINE void step_back(Descent<S>& descent, float value) {
  if (!descent.has_value) (SlotVector<S>::of(descent.weights) * 0.5F).save(descent.weights);
  const bool is_worse = descent.has_value && value > descent.value && value < 1e9F;
  // The least of the parabola through what is known.
  const float part =
      is_worse ? std::max(0.1F, descent.fall / 2 / (value - descent.value + descent.fall)) : 0.3F;
  (SlotVector<S>::of(descent.step) * part).save(descent.step);
  descent.fall *= part;
}

/// Takes the guide's value and mean counts at weights + step, and chooses the next step. Returns
/// whether that step is to gain enough to be worth a trial.
template <class S>
HWY_INLINE bool descend(const Slots& slots, Node<S>& node, float guide,
                        const BySlot<float, S>& mean_counts) {
  Descent<S>& descent = node.descent;
  ++descent.steps_taken;
  const SlotVector<S> trial = SlotVector<S>::of(descent.weights) + SlotVector<S>::of(descent.step);
  const float value = guide + kRidge / 2 * trial.dot(trial);
  const SlotVector<S> gradient = gradient_of_guide(slots, node, mean_counts) + trial * kRidge;
  const float worst = descent.has_value ? descent.value + kSetback : 1e9F;
  if (!(value < worst && value > -30 && gradient.dot(gradient) < 1e6F)) {
    step_back(descent, value);
    return true;
  }

  BySlot<float, S> saved;
  gradient.save(saved);
  SlotVector<S> direction = times_metric(slots, node, saved);
  if (descent.has_value) learn_curvature(descent, gradient, direction);
  trial.save(descent.weights);
  gradient.save(descent.gradient);
  direction.save(descent.direction);
  descent.value = value;
  descent.has_value = true;

  const float promise = direction.dot(gradient);
  const float stride = std::min(descent.steps_taken == 1 ? kFirstStride : kStride,
                                kLongestStep / direction.largest());
  const float length = stride / (1 + kDoubt * std::max(0.0F, promise));
  descent.fall = promise * length;
  const bool is_stalled =
      S::kCells > Small::kCells && descent.steps_taken == 1 && descent.fall < kStalled * value;
  descent.is_lost = !(descent.fall >= 0) || is_stalled;
  (descent.is_lost ? trial * 0 : direction * -length).save(descent.step);
  return descent.fall >= kHopeless * value;
}

template <class S>
HWY_INLINE void write_corrected_metric(const Slots& slots, const Node<S>& node, Metric<S>& metric) {
  const Descent<S>& descent = node.descent;
  if (descent.is_lost) return metric.reset();
  const std::span corrections(descent.corrections.data(), descent.correction_count);
  const auto& rows = descent.metric->rows;
  for_each_slot(slots, node, [&](int slot) MKT_INLINED {
    SlotVector<S> row = SlotVector<S>::of(rows[slot]);
    for (const auto& [s, a] : corrections) {
      row.add(s, a[slot]);
      row.add(a, s[slot]);
    }
    (row * kFlattening).save(metric.rows[slot]);
  });
}

/// Turns measured curvatures into a metric, in the given rows, by Gauss-Jordan elimination. Returns
/// false if they cannot be those of a convex function.
template <class S>
HWY_INLINE bool invert_curvatures(std::span<const int> used, Metric<S>& metric) {
  auto& rows = metric.rows;
  for (const int i : used) {
    for (const int j : used) {
      if (j < i) rows[i][j] = rows[j][i] = (rows[i][j] + rows[j][i]) / 2;
    }
    rows[i][i] += kDamping;
  }
  for (const int i : used) {
    const float pivot = std::exchange(rows[i][i], 1);
    if (!(pivot > kDamping / 4)) return false;
    const SlotVector<S> scaled = SlotVector<S>::of(rows[i]) * (1 / pivot);
    scaled.save(rows[i]);
    // The inverse takes the place of column i. This 1 clears the column within the subtraction: a
    // store to one entry of a row would stall the load of that row.
    rows[i][i] += 1;
    const SlotVector<S> subtrahend = SlotVector<S>::of(rows[i]);
    for (const int j : used) (SlotVector<S>::of(rows[j]) - subtrahend * rows[j][i]).save(rows[j]);
    scaled.save(rows[i]);
  }
  return true;
}

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

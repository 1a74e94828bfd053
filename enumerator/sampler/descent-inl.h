// Lowers a convex function in each lane, by the BFGS method with a limited memory. A sample holds
// thousands of nodes at once, and cannot keep a matrix for each, as the weights kernel does.
#if defined(MKT_SAMPLER_DESCENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_SAMPLER_DESCENT_INL_H
#undef MKT_SAMPLER_DESCENT_INL_H
#else
#define MKT_SAMPLER_DESCENT_INL_H
#endif

#include <algorithm>
#include <array>
#include <vector>

#include "enumerator/sampler/tuning.h"
#include "enumerator/weights/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::sampler::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace kernel = weights::HWY_NAMESPACE;
using kernel::all;
using kernel::ByLane;
using kernel::Floats;
using Lanes = hn::Mask<kernel::Tag<float>>;

/// A vector of any length in each lane.
using LaneVector = std::vector<ByLane<float>>;

HWY_INLINE Floats dot(const LaneVector& a, const LaneVector& b) {
  Floats sum = all(0.0F);
  for (std::size_t i = 0; i < a.size(); ++i) sum = hn::MulAdd(a[i].get(), b[i].get(), sum);
  return sum;
}

HWY_INLINE void add_multiple(LaneVector& to, const LaneVector& point, Floats factor) {
  for (std::size_t i = 0; i < to.size(); ++i) {
    to[i].set(hn::MulAdd(point[i].get(), factor, to[i].get()));
  }
}

HWY_INLINE void copy_in(Lanes lanes, Floats from, ByLane<float>& to) {
  to.set(hn::IfThenElse(lanes, from, to.get()));
}

class Descent {
 public:
  /// Where the function is wanted next.
  LaneVector trial;

  /// Forgets all. The caller then sets the first trial.
  void start(int size) {
    for (LaneVector* point : {&trial, &best_, &best_gradient_, &direction_})
      point->assign(size, {});
    least_.set(all(kUnknown));
    reach_.set(all(kLongestStep));
    metric_.set(all(kPlainMetric));
    trials_ = 0;
  }

  /// Takes the value and the gradient at the trial, and chooses the next. Returns the lanes in
  /// which this one was the best so far.
  Lanes take(Floats value, LaneVector& gradient) {
    value = hn::MulAdd(dot(trial, trial), all(kRidge / 2), value);
    add_multiple(gradient, trial, all(kRidge));
    const Lanes is_sane =
        hn::And(hn::Abs(value) < all(kUnknown), dot(gradient, gradient) < all(kUnknown));
    if (trials_ > 0) learn_curvature(gradient, hn::And(is_sane, least_.get() < all(kUnknown)));
    ++trials_;

    const Lanes is_best = hn::And(is_sane, value < least_.get());
    copy_in(is_best, value, least_);
    for (std::size_t i = 0; i < trial.size(); ++i) {
      copy_in(is_best, trial[i].get(), best_[i]);
      copy_in(is_best, gradient[i].get(), best_gradient_[i]);
    }
    reach_.set(hn::IfThenElse(is_sane, reach_.get(), reach_.get() * all(kRetreat)));
    find_direction();
    step();
    return is_best;
  }

 private:
  static constexpr int kMemory = 8;
  static constexpr float kUnknown = 1e8F;
  /// After an overflow, steps are so much shorter.
  static constexpr float kRetreat = 0.3F;

  /// A step, and what it did to the gradient.
  struct Lesson {
    LaneVector step;
    LaneVector change;
    /// Of their product, or 0 if there is nothing to learn.
    ByLane<float> inverse;
  };

  /// The function is convex, so even a step that went too far tells its curvature.
  void learn_curvature(const LaneVector& gradient, Lanes is_known) {
    constexpr float kLeastCurvature = 1e-5F;
    Lesson& lesson = lessons_[(trials_ - 1) % kMemory];
    lesson.step.resize(trial.size());
    lesson.change.resize(trial.size());
    for (std::size_t i = 0; i < trial.size(); ++i) {
      lesson.step[i].set(trial[i].get() - best_[i].get());
      lesson.change[i].set(
          hn::IfThenElseZero(is_known, gradient[i].get() - best_gradient_[i].get()));
    }
    const Floats curvature = dot(lesson.step, lesson.change);
    const Lanes is_curved = curvature > all(kLeastCurvature);
    lesson.inverse.set(hn::IfThenElseZero(is_curved, all(1.0F) / curvature));
    const Floats metric = curvature / dot(lesson.change, lesson.change);
    metric_.set(hn::IfThenElse(is_curved, metric, metric_.get()));
  }

  /// Nocedal's two loops.
  void find_direction() {
    const int end = trials_ - 1;
    const int begin = std::max(0, end - kMemory);
    std::array<ByLane<float>, kMemory> parts{};
    direction_ = best_gradient_;
    for (int i = end - 1; i >= begin; --i) {
      const Lesson& lesson = lessons_[i % kMemory];
      const Floats part = dot(lesson.step, direction_) * lesson.inverse.get();
      add_multiple(direction_, lesson.change, hn::Neg(part));
      parts[i % kMemory].set(part);
    }
    for (ByLane<float>& entry : direction_) entry.set(entry.get() * metric_.get());
    for (int i = begin; i < end; ++i) {
      const Lesson& lesson = lessons_[i % kMemory];
      const Floats part = dot(lesson.change, direction_) * lesson.inverse.get();
      add_multiple(direction_, lesson.step, parts[i % kMemory].get() - part);
    }
  }

  /// A lane that has had no sane value yet goes to 0.
  void step() {
    Floats longest = reach_.get();
    for (const ByLane<float>& entry : direction_) longest = hn::Max(longest, hn::Abs(entry.get()));
    const Floats length = reach_.get() / longest;
    trial = best_;
    add_multiple(trial, direction_, hn::Neg(length));
  }

  int trials_ = 0;
  LaneVector best_;
  LaneVector best_gradient_;
  LaneVector direction_;
  ByLane<float> least_{};
  /// No step changes an entry by more.
  ByLane<float> reach_{};
  /// The inverse of the curvature, in directions that no lesson tells of.
  ByLane<float> metric_{};
  std::array<Lesson, kMemory> lessons_{};
};

}  // namespace mkt::sampler::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

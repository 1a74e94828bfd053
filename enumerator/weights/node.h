// A node that waits for a verdict, with the state of the descent that looks for its weights.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "enumerator/weights/path_ends.h"
#include "enumerator/weights/slots.h"
#include "enumerator/weights/tuning.h"

namespace mkt::weights {

/// An estimate of the inverse Hessian of the guide. The children of a node share one.
template <class S>
struct Metric {
  std::array<BySlot<float, S>, S::kSlots> rows;
  int users = 0;

  void reset() {
    rows = {};
    for (int slot = 0; slot < S::kSlots; ++slot) rows[slot][slot] = kPlainMetric;
  }
};

/// A change of a metric by the symmetric matrix s a' + a s'.
template <class S>
struct Correction {
  BySlot<float, S> s;
  BySlot<float, S> a;
};

/// The BFGS method, between two of its steps.
template <class S>
struct Descent {
  /// The best weights so far, and the step from there to the next trial.
  BySlot<float, S> weights;
  BySlot<float, S> step;
  /// At `weights`: the gradient, and that times the metric.
  BySlot<float, S> gradient;
  BySlot<float, S> direction;
  /// The guide at `weights`, or the parent's until `has_value`.
  float value = 0;
  bool has_value = false;
  /// How far the guide would fall over `step`, if it were linear.
  float fall = 0;
  /// Rounding has spoilt the metric, so that it points uphill, or nowhere.
  bool is_lost = false;
  int steps_taken = 0;
  /// The metric is the parent's plus these. Most nodes are refuted, and never need it written out.
  Metric<S>* metric = nullptr;
  int correction_count = 0;
  std::array<Correction<S>, kMostSteps> corrections;

  /// For when `weights` are set.
  void begin(Metric<S>& inherited, float expected_value) {
    metric = &inherited;
    ++inherited.users;
    step = {};
    value = expected_value;
    has_value = is_lost = false;
    steps_taken = correction_count = 0;
  }
};

struct NumberRange {
  int first;
  int last;
};

template <class S>
struct Node {
  void note_moves(const Graph& graph) {
    for (const Side side : {kLow, kHigh})
      moves[side] = graph.moves(position.live, position.head(side));
  }

  PathEnds<S> position;
  /// By side, the moves along the head's live edges.
  std::array<MoveSet, 2> moves{};
  /// A tour weighs the sum of the weights times these. See Slots::root_counts().
  BySlot<std::int32_t, S> counts;
  /// By cell, if more is known of the numbers than the lines tell. Only Windows mind it.
  std::span<const NumberRange> allowed;
  bool is_root = false;
  int warm_ups_left = 0;
  /// The finished records that follow this node's subtree in the proof.
  std::vector<std::uint8_t> sequel;
  Descent<S> descent;
};

/// Lends objects that are too large to make and clear for each node. They come as they were left.
template <class T>
class Pool {
 public:
  T* take() {
    if (free_.empty()) return all_.emplace_back(std::make_unique<T>()).get();
    T* last = free_.back();
    free_.pop_back();
    return last;
  }
  void give_back(T* object) { free_.push_back(object); }
  void take_all_back() {
    free_.clear();
    for (const auto& object : all_) free_.push_back(object.get());
  }

 private:
  std::vector<std::unique_ptr<T>> all_;
  std::vector<T*> free_;
};

}  // namespace mkt::weights

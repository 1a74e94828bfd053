// The boundary between plain code and the vector code that is compiled once for each target.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "enumerator/weights/node.h"

namespace mkt::weights {

/// What whole weights show about a node.
template <class S>
struct Verdict {
  Side side = kLow;
  /// No tour begins with another move of that side.
  MoveSet moves = 0;
  /// The weights that show it.
  BySlot<std::int32_t, S> weights;
  /// Whether the next step is to lower the guide by much.
  bool is_promising = false;
  /// By how much the heaviest walk outweighs a tour, in the units of the guide.
  float excess = 0;
};

/// By side and move, the share of the walks that leave the head so.
using Shares = std::array<std::array<float, kMoves>, 2>;

/// The parts of Weigher::weigh() that take the time.
enum class Sweep { kGuide, kJudge };

/// The vector work on nodes. The graph and the slots are those of the nodes' prefix.
template <class S>
class Weigher {
 public:
  virtual ~Weigher() = default;

  /// The most nodes that weigh() takes.
  [[nodiscard]] virtual int lanes() const = 0;
  /// Takes one step of each node's descent, and judges the new weights. No head has a forced edge.
  virtual std::span<const Verdict<S>> weigh(const Graph& graph, const Slots& slots,
                                            std::span<Node<S>* const> nodes) = 0;
  /// Of a node that was last weighed.
  [[nodiscard]] virtual Shares shares(int lane) const = 0;
  /// For benchmarks: takes one sweep again, on the nodes that were last weighed.
  virtual void repeat(const Graph& graph, const Slots& slots, Sweep sweep) = 0;
  /// Gives `child` the weights that `parent` has got to.
  virtual void hand_down(const Slots& slots, const Node<S>& parent, Node<S>& child) const = 0;
  /// Measures the curvature at the node's best weights, at the cost of a few calls of weigh().
  /// Returns false if that failed.
  virtual bool measure_metric(const Graph& graph, const Slots& slots, Node<S>& node,
                              Metric<S>& metric) = 0;
  /// Writes out the metric that the node's steps have corrected.
  virtual void write_metric(const Slots& slots, const Node<S>& node, Metric<S>& metric) const = 0;
};

/// `isa` is one of available_isas().
template <class S>
std::unique_ptr<Weigher<S>> make_weigher(std::string_view isa);

}  // namespace mkt::weights

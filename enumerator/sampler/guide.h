// Tells how many tours lie below a path, roughly, and by which moves.
//
// It asks the weights kernel. Its guide (weights/guide-inl.h) is the logarithm of a bound on the
// tours, and its descent makes the walks as much like tours as it can. The kernel needs only to
// bring the guide below 0. A sample needs its value.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "enumerator/sampler/tuning.h"
#include "enumerator/weights/flush_to_zero.h"
#include "enumerator/weights/weigher.h"

namespace mkt::sampler {

using weights::kHigh;
using weights::kLow;
using weights::Side;

/// As much of a weights::Node as a sample can keep for each of thousands.
template <class S>
struct SampleNode {
  weights::PathEnds<S> position;
  weights::BySlot<std::int32_t, S> counts;
  /// A child starts from those of its parent.
  weights::BySlot<float, S> weights;
  std::span<const weights::NumberRange> allowed;
};

struct Prospect {
  /// But for rounding, there are at most exp() of so many tours.
  float bound = 0;
  /// Likewise a guess at their number.
  float guess = 0;
  /// The better one to branch on.
  Side side = kLow;
  /// By side: the moves that may lead to a tour, and the share of the walks that take each.
  std::array<weights::MoveSet, 2> moves{};
  weights::Shares shares{};
};

template <class S>
class SampleGuide {
 public:
  /// Every cell has a slot. The graph and the slots must outlive the guide.
  SampleGuide(const weights::Graph& graph, const weights::Slots& slots, std::string_view isa)
      : graph_(graph), slots_(slots), weigher_(weights::make_weigher<S>(isa)), nodes_(lanes()) {
    metric_.reset();
  }

  /// How many nodes it weighs at once.
  [[nodiscard]] int lanes() const { return weigher_->lanes(); }

  /// Improves the weights by so many rounds of kSteps. Each node has an open cell, and no head with
  /// a forced edge. It is fastest when they are much alike.
  std::vector<Prospect> weigh(std::span<SampleNode<S>> samples, int rounds) {
    [[maybe_unused]] const weights::FlushToZero flush_to_zero;
    guess_metric(samples.front().position.open_count());
    std::vector<weights::Node<S>*> batch;
    for (const SampleNode<S>& sample : samples) {
      weights::Node<S>& node = *batch.emplace_back(&nodes_[batch.size()]);
      node.position = sample.position;
      node.counts = sample.counts;
      node.allowed = sample.allowed;
      node.descent.weights = sample.weights;
      node.note_moves(graph_);
    }
    std::span<const weights::Verdict<S>> verdicts;
    for (int round = 0; round < rounds; ++round) {
      for (weights::Node<S>* node : batch) node->descent.begin(metric_, -INFINITY);
      for (int step = 0; step < kSteps; ++step) verdicts = weigher_->weigh(graph_, slots_, batch);
      for (weights::Node<S>* node : batch) weigher_->hand_down(slots_, *node, *node);
    }
    std::vector<Prospect> prospects;
    for (int lane = 0; lane < std::ssize(samples); ++lane) {
      samples[lane].weights = nodes_[lane].descent.weights;
      prospects.push_back(prospect_of(lane, verdicts[lane]));
    }
    return prospects;
  }

 private:
  /// Of a sum of numbers that are drawn evenly from those that are left.
  static double variance_of(double cells, double open_cells) {
    return cells * open_cells * open_cells / 12;
  }

  /// A sample cannot keep a metric for each node, as the kernel does. The guide curves along a
  /// line's weight as its sum varies, so this one makes it about equally steep in all directions.
  void guess_metric(int open_cells) {
    const double open_share = static_cast<double>(open_cells) / graph_.size();
    metric_.users = 0;
    for (int slot = slots_.cell_count(); slot < slots_.size(); ++slot) {
      const double cells = open_share * std::ssize(slots_.cells_on(slot));
      const double curvature =
          std::pow(slots_.scales()[slot], 2) * (1 + variance_of(cells, open_cells));
      metric_.rows[slot][slot] = static_cast<float>(weights::kPlainMetric / curvature);
    }
  }

  /// The tours are the walks that visit each cell once and meet each sum. So the guess is the bound
  /// times the chance of that. It takes a constant for each piece that the forced edges leave, and
  /// for a line a power of its variance.
  [[nodiscard]] Prospect prospect_of(int lane, const weights::Verdict<S>& verdict) const {
    const weights::Node<S>& node = nodes_[lane];
    const weights::PathEnds<S>& position = node.position;
    int pieces = position.open_count();
    for (const auto& edges : position.forced) edges.for_each([&](int) { --pieces; });
    double loss = kLossOfAPiece * pieces;
    for (int slot = slots_.cell_count(); slot < slots_.size(); ++slot) {
      const auto cells = std::ranges::count_if(slots_.cells_on(slot),
                                               [&](int cell) { return position.open.has(cell); });
      if (cells > 1) loss += kLossOfALine * std::log1p(variance_of(cells, position.open_count()));
    }
    const float bound = node.descent.value;
    Prospect prospect{bound, bound - static_cast<float>(loss), verdict.side, node.moves,
                      weigher_->shares(lane)};
    prospect.moves[verdict.side] = verdict.moves;
    return prospect;
  }

  const weights::Graph& graph_;
  const weights::Slots& slots_;
  std::unique_ptr<weights::Weigher<S>> weigher_;
  std::vector<weights::Node<S>> nodes_;
  weights::Metric<S> metric_;
};

}  // namespace mkt::sampler

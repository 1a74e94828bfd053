// The guide for a batch of nodes, compiled once for each vector target.
#include "enumerator/sampler/guide.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "enumerator/vector_targets.h"
#include "enumerator/weights/flush_to_zero.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerator/sampler/guide.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

#include "enumerator/sampler/descent-inl.h"
#include "enumerator/weights/guide-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::sampler::HWY_NAMESPACE {
namespace {

constexpr float kNoWalks = -std::numeric_limits<float>::infinity();

/// The descent has an entry for each cell of the batch's subgraph, and then one for each line.
///
/// Two choices make the guide about equally steep in all directions. A cell's weight is that of its
/// mean number, so a slope hardly changes how often it is visited. A line's entry is its slope
/// times the deviation of its sum.
class LaneGuide final : public SampleGuide {
 public:
  LaneGuide(const weights::Graph& graph, const weights::Slots& slots)
      : graph_(graph), slots_(slots), weights_(slots.size()) {}

  [[nodiscard]] int lanes() const override { return kernel::kLanes; }

  std::span<const Prospect> weigh(std::span<SampleNode> nodes, int steps) override {
    [[maybe_unused]] const weights::FlushToZero flush_to_zero;
    load(nodes);
    for (int step = 0; step < steps; ++step) {
      const Floats bound = try_weights();
      keep_best(descent_.take(bound, gradient_), bound);
    }
    for (int lane = 0; lane < std::ssize(nodes); ++lane) prospects_[lane] = save(lane, nodes[lane]);
    return std::span(prospects_).first(nodes.size());
  }

 private:
  struct LineState {
    /// The sum over the line's open cells of their numbers less their means, in every tour.
    ByLane<float> offsets;
    ByLane<float> variance;
    /// The slope for an entry of 1.
    ByLane<float> scale;
  };

  /// What the sweep told at the best weights.
  struct Best {
    ByLane<float> bound;
    std::array<std::array<ByLane<float>, kMoves>, 2> shares;
    std::array<ByLane<float>, 2> spread;
    std::vector<kernel::Moments> cells;
  };

  [[nodiscard]] std::span<const std::uint8_t> cells() const {
    return std::span(batch_.subgraph.cells).first(batch_.subgraph.cell_count);
  }
  [[nodiscard]] int line_of(int slot) const { return slot - slots_.cell_count(); }

  void load(std::span<SampleNode> nodes) {
    std::vector<SampleNode*> pointers;
    for (SampleNode& node : nodes) pointers.push_back(&node);
    batch_.load<SampleNode>(graph_, pointers);
    windows_.find<SampleNode>(graph_, slots_, batch_, pointers);
    lines_.assign(line_of(slots_.size()), {});
    descent_.start(static_cast<int>(cells().size() + lines_.size()));
    gradient_.resize(descent_.trial.size());
    means_.assign(cells().size(), {});
    best_.cells.assign(cells().size(), {});
    best_.bound.set(all(kNoWalks));
    steepest_ = kSteepest;
    for (int lane = 0; lane < std::ssize(nodes); ++lane) load(lane, nodes[lane]);
  }

  void load(int lane, const SampleNode& node) {
    steepest_ = std::min(steepest_, kSteepest / static_cast<float>(node.position.open_count()));
    for (std::size_t i = 0; i < cells().size(); ++i) {
      const int cell = cells()[i];
      if (!node.position.open.has(cell)) continue;
      const auto [low, high] = (*node.allowed)[cell];
      windows_.narrow(cell, lane, low - slots_.centre(), high - slots_.centre());
      const auto [weight, mean, variance] = node.cells[cell];
      descent_.trial[i][lane] = weight;
      means_[i][lane] = mean;
      for (const int slot : slots_.lines_through(cell)) {
        lines_[line_of(slot)].offsets[lane] -= mean;
        lines_[line_of(slot)].variance[lane] += variance;
      }
    }
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      LineState& line = lines_[i];
      line.offsets[lane] += static_cast<float>(node.counts[slots_.cell_count() + i]);
      line.scale[lane] = 1 / std::sqrt(std::exchange(line.variance[lane], 0) + 1);
      descent_.trial[cells().size() + i][lane] = node.slopes[i] / line.scale[lane];
    }
  }

  /// Returns the bound at the descent's trial, and leaves its gradient.
  Floats try_weights() {
    const std::size_t first_line = cells().size();
    Floats tour = all(0.0F);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const Floats scale = lines_[i].scale.get();
      const Floats limit = all(steepest_) / scale;
      ByLane<float>& entry = descent_.trial[first_line + i];
      entry.set(hn::Max(hn::Neg(limit), hn::Min(entry.get(), limit)));
      weights_[slots_.cell_count() + i].set(entry.get() * scale);
      tour = hn::MulAdd(entry.get() * scale, lines_[i].offsets.get(), tour);
      gradient_[first_line + i].set(hn::Neg(lines_[i].offsets.get() * scale));
    }
    for (std::size_t i = 0; i < cells().size(); ++i) {
      Floats at_centre = descent_.trial[i].get();
      tour += at_centre;
      for (const int slot : slots_.lines_through(cells()[i])) {
        at_centre -= weights_[slot].get() * means_[i].get();
      }
      weights_[slots_.of_cell(cells()[i])].set(at_centre);
    }

    guide_.sweep(graph_, slots_, batch_, &windows_, weights_);

    for (int i = 0; i < std::ssize(cells()); ++i) {
      const auto [visits, numbers, squares] = guide_.moments(batch_, i);
      const auto is_open = hn::RebindMask(kernel::Tag<float>(), batch_.open.has(cells()[i]));
      gradient_[i].set(hn::IfThenElseZero(is_open, visits.get() - all(1.0F)));
      const Floats offsets = numbers.get() - visits.get() * means_[i].get();
      for (const int slot : slots_.lines_through(cells()[i])) {
        ByLane<float>& entry = gradient_[first_line + line_of(slot)];
        entry.set(hn::MulAdd(offsets, lines_[line_of(slot)].scale.get(), entry.get()));
      }
    }
    ByLane<float> log_total{};
    for (int lane = 0; lane < batch_.size; ++lane) log_total[lane] = guide_.log_total(lane);
    return log_total.get() - tour;
  }

  void keep_best(Lanes is_best, Floats bound) {
    copy_in(is_best, bound, best_.bound);
    for (const Side side : {kLow, kHigh}) {
      copy_in(is_best, guide_.spread(side, kGrowth).get(), best_.spread[side]);
      for (int move = 0; move < kMoves; ++move) {
        copy_in(is_best, guide_.share(side, move), best_.shares[side][move]);
      }
    }
    for (int i = 0; i < std::ssize(cells()); ++i) {
      const auto [visits, numbers, squares] = guide_.moments(batch_, i);
      copy_in(is_best, visits.get(), best_.cells[i].visits);
      copy_in(is_best, numbers.get(), best_.cells[i].numbers);
      copy_in(is_best, squares.get(), best_.cells[i].squares);
    }
  }

  /// Gives the node the weights of the step that was not tried.
  Prospect save(int lane, SampleNode& node) {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      node.slopes[i] = descent_.trial[cells().size() + i][lane] * lines_[i].scale[lane];
    }
    for (std::size_t i = 0; i < cells().size(); ++i) {
      if (!node.position.open.has(cells()[i])) continue;
      const auto& [visits, numbers, squares] = best_.cells[i];
      // A tour visits every cell.
      if (!(visits[lane] > 0)) return {.bound = kNoWalks, .guess = kNoWalks};
      CellWeight& cell = node.cells[cells()[i]];
      cell.weight = descent_.trial[i][lane];
      cell.mean = numbers[lane] / visits[lane];
      cell.variance = std::max(0.0F, squares[lane] / visits[lane] - cell.mean * cell.mean);
      for (const int slot : slots_.lines_through(cells()[i])) {
        cell.weight += node.slopes[line_of(slot)] * (cell.mean - means_[i][lane]);
        lines_[line_of(slot)].variance[lane] += cell.variance;
      }
    }
    return prospect_of(lane, node);
  }

  /// The tours are the walks that visit each cell once and meet each sum. So the guess is the bound
  /// times the chance of that. It takes a constant for each piece that the forced edges leave, and
  /// for a line a power of its variance.
  [[nodiscard]] Prospect prospect_of(int lane, const SampleNode& node) const {
    int pieces = node.position.open_count();
    for (const auto& edges : node.position.forced) edges.for_each([&](int) { --pieces; });
    double scatter = 1;
    for (const LineState& line : lines_) scatter *= 1 + std::numbers::pi / 2 * line.variance[lane];
    Prospect prospect{.bound = best_.bound[lane]};
    prospect.guess = prospect.bound - kLossOfAPiece * static_cast<float>(pieces) -
                     kLossOfALine * static_cast<float>(std::log(scatter));
    for (const Side side : {kLow, kHigh}) {
      prospect.spread[side] = best_.spread[side][lane];
      for (int move = 0; move < kMoves; ++move) {
        prospect.shares[side][move] = best_.shares[side][move][lane];
      }
    }
    return prospect;
  }

  const weights::Graph& graph_;
  const weights::Slots& slots_;
  kernel::Batch batch_;
  kernel::Windows windows_;
  kernel::Guide<true> guide_;
  /// By slot.
  LaneVector weights_;
  Descent descent_;
  LaneVector gradient_;
  /// By cell of the subgraph, the CellWeight::mean that it came with.
  LaneVector means_;
  std::vector<LineState> lines_;
  /// With steeper slopes, the walks that matter might be lost to underflow.
  float steepest_ = 0;
  Best best_{};
  std::array<Prospect, kernel::kLanes> prospects_{};
};

[[maybe_unused]] std::unique_ptr<SampleGuide> make(const weights::Graph& graph,
                                                   const weights::Slots& slots) {
  return std::make_unique<LaneGuide>(graph, slots);
}

}  // namespace
}  // namespace mkt::sampler::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mkt::sampler {

std::unique_ptr<SampleGuide> make_guide(const weights::Graph& graph, const weights::Slots& slots,
                                        std::string_view isa) {
  const Versions<std::unique_ptr<SampleGuide>(const weights::Graph&, const weights::Slots&)>
      makers = MKT_VERSIONS_OF(make);
  return makers.of(isa)(graph, slots);
}

}  // namespace mkt::sampler
#endif

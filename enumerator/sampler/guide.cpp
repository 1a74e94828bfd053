// The guide for a batch of nodes, compiled once for each vector target.
#include "enumerator/sampler/guide.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "enumerator/vector_targets.h"
#include "enumerator/weights/flush_to_zero.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerator/sampler/guide.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

#include "enumerator/sampler/descent-inl.h"
#include "enumerator/sampler/walks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::sampler::HWY_NAMESPACE {
namespace {

constexpr float kNoWalks = -std::numeric_limits<float>::infinity();

/// The descent has an entry for each station, and then one for each line.
///
/// Two choices make the guide about equally steep in all directions. A cell's weight is that of its
/// mean number, so a slope hardly changes how often it is visited. A line's entry is its slope
/// times the deviation of its sum.
class LaneGuide final : public SampleGuide {
 public:
  explicit LaneGuide(const Geometry& geometry) : geometry_(geometry), walks_(geometry) {}

  [[nodiscard]] int lanes() const override { return kLanes; }

  std::span<const Prospect> weigh(std::span<SampleNode> nodes, int steps) override {
    [[maybe_unused]] const weights::FlushToZero flush_to_zero;
    walks_.load(nodes);
    const int stations = static_cast<int>(walks_.stations.size());
    descent_.start(stations + geometry_.line_count);
    gradient_.resize(descent_.trial.size());
    lines_.assign(geometry_.line_count, {});
    best_.cells.assign(stations, {});
    best_.bound.set(all(kNoWalks));
    for (int lane = 0; lane < std::ssize(nodes); ++lane) load(lane, nodes[lane]);
    for (LineState& line : lines_)
      line.scale.set(all(1.0F) / hn::Sqrt(line.variance.get() + all(1.0F)));
    for (int line = 0; line < geometry_.line_count; ++line) {
      ByLane<float>& entry = descent_.trial[stations + line];
      entry.set(entry.get() / lines_[line].scale.get());
    }

    for (int step = 0; step < steps; ++step) {
      const Floats bound = try_weights();
      keep_best(descent_.take(bound, gradient_), bound);
    }
    for (int lane = 0; lane < std::ssize(nodes); ++lane) {
      save(lane, nodes[lane]);
      prospects_[lane] = prospect_of(lane, nodes[lane]);
    }
    return std::span(prospects_).first(nodes.size());
  }

 private:
  struct LineState {
    /// The sum over the line's open cells of their step less their centre, in every tour.
    ByLane<float> offsets;
    ByLane<float> variance;
    /// The slope for an entry of 1.
    ByLane<float> scale;
  };

  struct Moments {
    ByLane<float> visits;
    ByLane<float> offsets;
    ByLane<float> squares;
  };

  /// What the sweep told at the best weights.
  struct Best {
    ByLane<float> bound;
    std::array<std::array<ByLane<float>, kMoves>, 2> shares;
    std::vector<Moments> cells;
  };

  [[nodiscard]] float slope_at(const SampleNode& node, int cell) const {
    float slope = 0;
    for (const int line : geometry_.lines_through[cell]) slope += node.slopes[line];
    return slope;
  }

  void load(int lane, const SampleNode& node) {
    const OpenPath& path = node.path;
    const int stations = static_cast<int>(walks_.stations.size());
    const int shift = walks_.step_of(lane, 0);
    steepest_[lane] = kSteepest / static_cast<float>(path.open_cells());
    for (int line = 0; line < geometry_.line_count; ++line) {
      const auto [open_cells, missing] = path.line(line);
      lines_[line].offsets[lane] = static_cast<float>(missing + open_cells * shift);
      descent_.trial[stations + line][lane] = open_cells > 0 ? node.slopes[line] : 0;
    }
    for (int i = 0; i < stations; ++i) {
      Station& station = walks_.stations[i];
      if (path.cell(station.cell).number != 0) continue;
      const CellWeight& cell = node.weights[station.cell];
      const float mean = cell.mean + static_cast<float>(shift);
      const float centre = std::max(station.first[lane], std::min(mean, station.last[lane]));
      station.centre[lane] = centre;
      descent_.trial[i][lane] = cell.weight + slope_at(node, station.cell) * (centre - mean);
      for (const int line : geometry_.lines_through[station.cell]) {
        lines_[line].offsets[lane] -= centre;
        lines_[line].variance[lane] += cell.variance;
      }
    }
  }

  /// Returns the bound at the descent's trial, and leaves its gradient.
  Floats try_weights() {
    const int stations = static_cast<int>(walks_.stations.size());
    LaneVector& trial = descent_.trial;
    Floats tour = all(0.0F);
    for (int line = 0; line < geometry_.line_count; ++line) {
      const Floats limit = steepest_.get() / lines_[line].scale.get();
      ByLane<float>& entry = trial[stations + line];
      entry.set(hn::Max(hn::Neg(limit), hn::Min(entry.get(), limit)));
      const Floats offsets = lines_[line].offsets.get() * lines_[line].scale.get();
      tour = hn::MulAdd(entry.get(), offsets, tour);
      gradient_[stations + line].set(hn::Neg(offsets));
    }
    for (int i = 0; i < stations; ++i) {
      Station& station = walks_.stations[i];
      Floats slope = all(0.0F);
      for (const int line : geometry_.lines_through[station.cell]) {
        slope = hn::MulAdd(trial[stations + line].get(), lines_[line].scale.get(), slope);
      }
      station.weight = trial[i];
      station.slope.set(slope);
      tour += trial[i].get();
    }

    walks_.sweep();

    for (int i = 0; i < stations; ++i) {
      const Station& station = walks_.stations[i];
      const Lanes is_open = station.first.get() <= station.last.get();
      gradient_[i].set(hn::IfThenElseZero(is_open, station.visits.get() - all(1.0F)));
      for (const int line : geometry_.lines_through[station.cell]) {
        ByLane<float>& entry = gradient_[stations + line];
        entry.set(hn::MulAdd(station.offsets.get(), lines_[line].scale.get(), entry.get()));
      }
    }
    return walks_.log_total.get() - tour;
  }

  void keep_best(Lanes is_best, Floats bound) {
    best_.bound.set(hn::IfThenElse(is_best, bound, best_.bound.get()));
    for (const Side side : {kLow, kHigh}) {
      for (int move = 0; move < kMoves; ++move) {
        copy_in(is_best, walks_.shares[side][move], best_.shares[side][move]);
      }
    }
    for (std::size_t i = 0; i < walks_.stations.size(); ++i) {
      copy_in(is_best, walks_.stations[i].visits, best_.cells[i].visits);
      copy_in(is_best, walks_.stations[i].offsets, best_.cells[i].offsets);
      copy_in(is_best, walks_.stations[i].squares, best_.cells[i].squares);
    }
  }

  /// The weights are those of the step that was not tried.
  void save(int lane, SampleNode& node) {
    const int stations = static_cast<int>(walks_.stations.size());
    const auto shift = static_cast<float>(walks_.step_of(lane, 0));
    for (int line = 0; line < geometry_.line_count; ++line) {
      node.slopes[line] = descent_.trial[stations + line][lane] * lines_[line].scale[lane];
      lines_[line].variance[lane] = 0;
    }
    for (int i = 0; i < stations; ++i) {
      const Station& station = walks_.stations[i];
      if (node.path.cell(station.cell).number != 0) continue;
      const Moments& moments = best_.cells[i];
      // A tour visits every cell.
      if (!(moments.visits[lane] > 0)) {
        best_.bound[lane] = kNoWalks;
        continue;
      }
      const float offset = moments.offsets[lane] / moments.visits[lane];
      const float variance =
          std::max(0.0F, moments.squares[lane] / moments.visits[lane] - offset * offset);
      node.weights[station.cell] = {descent_.trial[i][lane] + slope_at(node, station.cell) * offset,
                                    station.centre[lane] + offset - shift, variance};
      for (const int line : geometry_.lines_through[station.cell]) {
        lines_[line].variance[lane] += variance;
      }
    }
  }

  /// The tours are the walks that visit each cell once and meet each sum. So the guess is the bound
  /// times the chance of that. It takes a constant for each piece that the forced edges leave, and
  /// for a line a power of its variance.
  [[nodiscard]] Prospect prospect_of(int lane, const SampleNode& node) const {
    Prospect prospect{.bound = best_.bound[lane], .guess = kNoWalks};
    if (prospect.bound == kNoWalks) return prospect;
    int loose_ends = 0;
    for (const Station& station : walks_.stations) {
      const OpenPath::CellState& state = node.path.cell(station.cell);
      if (state.number == 0) loose_ends += 2 - std::popcount(state.forced);
    }
    double spread = 1;
    for (const LineState& line : lines_) spread *= 1 + std::numbers::pi / 2 * line.variance[lane];
    prospect.guess = prospect.bound - kLossOfAPiece * static_cast<float>(loose_ends) / 2 -
                     kLossOfALine * static_cast<float>(std::log(spread));
    for (const Side side : {kLow, kHigh}) {
      for (int move = 0; move < kMoves; ++move) {
        prospect.shares[side][move] = best_.shares[side][move][lane];
      }
    }
    return prospect;
  }

  const Geometry& geometry_;
  Walks walks_;
  Descent descent_;
  LaneVector gradient_;
  std::vector<LineState> lines_;
  /// With steeper slopes, the walks that matter might be lost to underflow.
  ByLane<float> steepest_{};
  Best best_{};
  std::array<Prospect, kLanes> prospects_{};
};

[[maybe_unused]] std::unique_ptr<SampleGuide> make(const Geometry& geometry) {
  return std::make_unique<LaneGuide>(geometry);
}

}  // namespace
}  // namespace mkt::sampler::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mkt::sampler {

std::unique_ptr<SampleGuide> make_guide(const Geometry& geometry, std::string_view isa) {
  const Versions<std::unique_ptr<SampleGuide>(const Geometry&)> makers = MKT_VERSIONS_OF(make);
  return makers.of(isa)(geometry);
}

}  // namespace mkt::sampler
#endif

// The judge: the one rule of this kernel besides the degree rule and the windows. It works in
// integers alone.
#if defined(MKT_WEIGHTS_JUDGE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_JUDGE_INL_H
#undef MKT_WEIGHTS_JUDGE_INL_H
#else
#define MKT_WEIGHTS_JUDGE_INL_H
#endif

#include <algorithm>
#include <cstdint>
#include <span>

#include "enumerator/weights/windows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

/// The judge cuts all weights down to these.
inline constexpr std::int32_t kMostCellWeight = 32767;
inline constexpr std::int32_t kMostLineWeight = 1023;

// Why it loses no tour. Let the number t on the open cell c weigh a(c) + g(c) (t - centre), where
// g(c) adds the weights of the lines through c. A tour puts one number on each open cell, and its
// lines have known sums, so all tours below a node weigh the same. A tour is also a walk from one
// head to the other that has the right length, never turns straight back, keeps to the
// windows, and loses nothing by the tilts and penalties of its edges. The sweep finds the heaviest
// such walk for each last move. If that is lighter than a tour, no tour has that move. This holds
// for any weights.
//
// Under the half turn the walk is that of the numbers 1 to N/2. It visits one of each two opposite
// open cells, which share their a(c), and each of its numbers also weighs what its partner does on
// the lines of the opposite cell. So again it weighs what the lines' sums say.
//
// Nothing overflows: the assertions below have the bounds.
class Judge {
 public:
  /// `weights` are within the limits above. For each node, finds the heaviest walks that end with
  /// each move of the head of `sides[lane]`, taken backwards. `windows` may be null.
  HWY_NOINLINE void sweep(const Graph& graph, const Slots& slots, const Batch& batch,
                          const Windows* windows, std::span<const ByLane<std::int32_t>> weights,
                          const std::array<Side, kLanes>& sides) {
    Timetable starts;
    Timetable goals;
    ByLane<std::int32_t> number_at_zero{};
    ByLane<std::int32_t> rise{};
    int last_step = 0;
    for (int lane = 0; lane < batch.size; ++lane) {
      const Numbering& position = *batch.positions[lane];
      const Side start = opposite(sides[lane]);
      const int first = graph.colour(position.head(start));
      rise[lane] = start == kLow ? 1 : -1;
      number_at_zero[lane] = position.number[start] - first * rise[lane] - slots.centre();
      starts.add(first, lane);
      goals.add(first + position.open_count(), lane);
      last_step = std::max(last_step, first + position.open_count());
    }
    prepare(graph, slots, batch, weights);
    if (windows != nullptr) windows->copy_to(batch.subgraph, cells_);

    for (int step = 0; step <= last_step; ++step) {
      const bool is_light = step % 2 == 0;
      const Ints number = number_at_zero.get() + rise.get() * all(step);
      if (step > 0 && windows != nullptr) {
        is_light ? take_step<0, true>(batch, number) : take_step<1, true>(batch, number);
      } else if (step > 0) {
        is_light ? take_step<0, false>(batch, number) : take_step<1, false>(batch, number);
      }
      starts.at(step, [&](int lane) MKT_INLINED {
        MKT_UNROLL_16
        for (const int e : batch.exits[lane][opposite(sides[lane])]) {
          best_[e][lane] = is_light ? bonus_[e][lane] : 0;
        }
      });
      goals.at(step, [&](int lane) MKT_INLINED {
        MKT_UNROLL_16
        for (int move = 0; move < kMoves; ++move) {
          const int e = batch.exits[lane][sides[lane]][move];
          heaviest_[move][lane] = best_[e][lane] + (is_light ? 0 : bonus_[e][lane]);
        }
      });
    }
  }

  struct Rulings {
    /// The moves that the last sweep has not ruled out.
    ByLane<std::int32_t> moves;
    /// By how much the heaviest walk that ends with one of them outweighs a tour.
    ByLane<std::int32_t> excess;
  };

  /// `live` has each node's moves of the side that was judged.
  [[nodiscard]] HWY_INLINE Rulings rule_on(Ints live, Ints tour_weight) const {
    Ints moves = all(0);
    Ints most = tour_weight;
    for (int move = 0; move < kMoves; ++move) {
      const Ints bit = all(1 << move);
      const Ints walk = heaviest_[move].get();
      const auto stands = hn::AndNot(walk < tour_weight, hn::TestBit(live, bit));
      moves |= hn::IfThenElseZero(stands, bit);
      most = hn::IfThenElse(stands, hn::Max(most, walk), most);
    }
    Rulings rulings;
    rulings.moves.set(moves);
    rulings.excess.set(most - tour_weight);
    return rulings;
  }

 private:
  /// For a dead edge, a cell that is not open, or a number outside its window. Too small a penalty
  /// would only prune less.
  static constexpr std::int32_t kPenalty = 1 << 21;
  static constexpr int kTiltShift = 19;
  static constexpr std::int32_t kNoWalk = -(1 << 29);

  // A lane runs on to the end of the longest sweep, so its number may get 3N/2 + 6 from the centre.
  // Under the half turn, the distances of a number and of its partner add to no more. A cell is on
  // at most four lines.
  static constexpr std::int64_t kMostOfANumber =
      kMostCellWeight + 4 * kMostLineWeight * (3 * kMaxCells / 2 + 6);
  // A step adds a number and an edge, and at worst a penalty for each. A tilt is at most 2.
  static_assert(kNoWalk - kLongestSweep * (kMostOfANumber + 2 * std::int64_t{kPenalty}) >
                INT32_MIN);
  static_assert(kLongestSweep * (kMostOfANumber + (2 << kTiltShift)) < INT32_MAX / 2);
  // The weight of a tour: a line's count is at most N for each of its cells.
  static_assert(kMaxCells * (kMostCellWeight + 4 * kMaxCells * kMostLineWeight) < INT32_MAX / 2);

  struct CellState {
    ByLane<std::int32_t> at_centre;
    ByLane<std::int32_t> slope;
    Window window;
  };

  HWY_INLINE void prepare(const Graph& graph, const Slots& slots, const Batch& batch,
                          std::span<const ByLane<std::int32_t>> weights) {
    const Subgraph& subgraph = batch.subgraph;
    for (int e = 0; e <= subgraph.edge_count; ++e) {
      bonus_[e].set(hn::Max(hn::ShiftLeft<kTiltShift>(batch.tilt[e].get()), all(-kPenalty)));
      best_[e].set(all(kNoWalk));
    }
    for (int i = 0; i < subgraph.cell_count; ++i) {
      const int cell = subgraph.cells[i];
      const CellWeights<std::int32_t> own(graph, slots, weights, cell);
      cells_[i].at_centre.set(hn::IfThenElse(batch.open.has(cell), own.at_centre, all(-kPenalty)));
      cells_[i].slope.set(own.slope);
    }
  }

  /// An edge holds the heaviest walk that last went along it. That is taken at its end of colour 1,
  /// so only the cells of colour 0 add its bonus: on the way in, and on the way out.
  template <int kColour, bool kWindows>
  HWY_INLINE void take_step(const Batch& batch, Ints number) {
    const Window::Probe probe = Window::probe(number);
    batch.for_each_cell<kColour>(cells_.data(), [&]<int kDegree>(
                                                    CellState& state,
                                                    const CellEdges<kDegree>& edges) MKT_INLINED {
      Ints weight = state.at_centre.get() + state.slope.get() * number;
      if (kWindows) weight = hn::IfThenElse(state.window.holds(probe), weight, all(-kPenalty));
      Ints in[kDegree];
      Ints bonus[kDegree];
      Ints before[kDegree];  // the best way in among the edges before this one
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k) {
        bonus[k] = kColour == 0 ? edges.in(bonus_.data(), k).get() : all(0);
        in[k] = edges.in(best_.data(), k).get() + bonus[k];
        before[k] = k == 0 ? all(kNoWalk) : k == 1 ? in[0] : hn::Max(before[k - 1], in[k - 1]);
      }
      edges.in(best_.data(), kDegree - 1).set(before[kDegree - 1] + weight + bonus[kDegree - 1]);
      Ints after = in[kDegree - 1];
      MKT_UNROLL_16
      for (int k = kDegree - 2; k >= 0; --k) {
        edges.in(best_.data(), k)
            .set((k == 0 ? after : hn::Max(before[k], after)) + weight + bonus[k]);
        after = hn::Max(after, in[k]);
      }
    });
  }

  std::array<ByLane<std::int32_t>, kMoves> heaviest_{};
  std::array<CellState, kMaxCells> cells_;
  EdgesByLane<std::int32_t> bonus_;
  EdgesByLane<std::int32_t> best_;
};

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

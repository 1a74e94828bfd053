// The guide: the logarithm of the sum of exp(weight) over all walks, less the weight of a tour.
//
// It is smooth and convex in the weights, and where it is negative no walk is as heavy as a tour.
// It only steers. So it works in floats, minds forced edges only by a large factor, and may
// overflow: that costs time, and never a tour.
#if defined(MKT_WEIGHTS_GUIDE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_GUIDE_INL_H
#undef MKT_WEIGHTS_GUIDE_INL_H
#else
#define MKT_WEIGHTS_GUIDE_INL_H
#endif

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "enumerator/weights/batch-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

class Guide {
 public:
  /// `weights` has each node's weights. Each cell's weight is lowered by `shift` while the sums are
  /// taken, which must keep them in the range of a float.
  ///
  /// `mean_counts` gets how often each weight counts in a walk, on average. That is the gradient of
  /// log(total).
  HWY_NOINLINE void sweep(const Graph& graph, const Slots& slots, const Batch& batch,
                          std::span<const ByLane<float>> weights, const ByLane<float>& shift,
                          std::span<ByLane<float>> mean_counts) {
    schedule(graph, slots, batch);
    prepare(graph, slots, batch, weights, shift);
    sweep_up(batch);
    sweep_down(batch);
    count_weights(graph, slots, batch, mean_counts);
    measure_spread();
  }

  /// The sum over all walks, under the shifted weights.
  ByLane<float> total;
  /// By side, about how many of the head's moves are likely.
  std::array<ByLane<float>, 2> spread;

 private:
  /// A tilt of 1 multiplies a walk by 2 to this power.
  static constexpr int kTiltBits = 14;

  struct CellState {
    /// exp(weight) of the cell's next number, and its change from one of its numbers to the next.
    ByLane<float> factor;
    ByLane<float> ratio;
    /// The sum over all visits, and that with each times its number less the centre.
    ByLane<float> visits;
    ByLane<float> numbers;
  };

  /// Step s visits the cells of colour s % 2. Each node's heads get steps of their colours, with
  /// the shorter walks in the middle of the longest.
  void schedule(const Graph& graph, const Slots& slots, const Batch& batch) {
    const auto least_end = [&](const Numbering& position) {
      return graph.colour(position.head(kLow)) + position.open_count() + 1;
    };
    last_step_ = 0;
    for (const Numbering* position : batch.positions) {
      last_step_ = std::max(last_step_, least_end(*position));
    }
    first_step_ = last_step_;
    heads_ = {};
    for (int lane = 0; lane < kLanes; ++lane) {
      const Numbering& position = *batch.positions[lane];
      const int spare = last_step_ - least_end(position);
      const int low = graph.colour(position.head(kLow)) + spare / 4 * 2;
      const int high = low + position.open_count() + 1;
      first_step_ = std::min(first_step_, low);
      head_step_[kLow][lane] = low;
      head_step_[kHigh][lane] = high;
      number_at_zero_[lane] = position.number[kLow] - low - slots.centre();
      if (lane >= batch.size) continue;
      heads_[kLow].add(low, lane);
      heads_[kHigh].add(high, lane);
    }
  }

  void prepare(const Graph& graph, const Slots& slots, const Batch& batch,
               std::span<const ByLane<float>> weights, const ByLane<float>& shift) {
    const Subgraph& subgraph = batch.subgraph;
    row_size_ = subgraph.edge_count + 1;
    history_.resize(std::max<std::size_t>(history_.size(), (last_step_ / 2 + 1) * row_size_));
    for (int e = 0; e < row_size_; ++e) {
      const Ints tilt = batch.tilt[e].get();
      gain_[e].set(from_bits(hn::ShiftLeft<23>(hn::Max(all(0), tilt * all(kTiltBits) + all(127)))));
    }
    const auto is_open = [&](int i) MKT_INLINED {
      return hn::RebindMask(Tag<float>(), batch.open.has(subgraph.cells[i]));
    };
    Floats slopes = all(0.0F);
    for (int i = 0; i < subgraph.cell_count; ++i) {
      const CellWeights<float> cell(graph, slots, weights, subgraph.cells[i]);
      cells_[i].factor.set(cell.at_centre);
      cells_[i].ratio.set(cell.slope);
      slopes += hn::IfThenElseZero(is_open(i), cell.slope);
    }
    // A slope that all cells share changes no walk's weight, but would let half a walk overflow.
    const Ints low = head_step_[kLow].get();
    const Ints high = head_step_[kHigh].get();
    const Ints open_cells = (high - low - all(1)) * all(graph.size() / graph.span());
    const Floats common = slopes / to_floats(open_cells);
    const Floats middle = hn::MulAdd(to_floats(low + high), all(0.5F), number_at(0));
    const Floats offset = hn::MulSub(common, middle, shift.get());
    for (int i = 0; i < subgraph.cell_count; ++i) {
      const int colour = i < subgraph.ends[1][0] ? 0 : 1;
      const int step = first_step_ + 1 + ((first_step_ + 1 + colour) & 1);
      const Floats slope = cells_[i].ratio.get() - common;
      const Floats weight = hn::MulAdd(slope, number_at(step), cells_[i].factor.get() + offset);
      cells_[i].factor.set(hn::IfThenElseZero(is_open(i), rough_exp(weight)));
      cells_[i].ratio.set(rough_exp(slope + slope));
    }
  }

  // An edge holds the sum over the walks that last went along it. That is taken at its end of
  // colour 1, so only the cells of colour 0 apply its gain: on the way in, and on the way out.

  /// From the low heads. What leaves colour 0 is kept for the way down.
  HWY_NOINLINE void sweep_up(const Batch& batch) {
    std::fill_n(first_step_ % 2 == 0 ? history(0) : work_.data(), row_size_, ByLane<float>{});
    for (int step = first_step_; step < last_step_; ++step) {
      ByLane<float>* const row = history(step);
      if (step > first_step_ && step % 2 == 0) step_up<0>(batch, step, work_.data(), row);
      if (step > first_step_ && step % 2 == 1) step_up<1>(batch, step, row, work_.data());
      meet_heads(batch, kLow, step, step + 1, step % 2 == 0 ? row : work_.data());
    }
  }

  template <int kColour>
  HWY_INLINE void step_up(const Batch& batch, int step, const ByLane<float>* from,
                          ByLane<float>* to) {
    const auto inside = is_between_heads(step);
    batch.for_each_cell<kColour>(
        cells_.data(), [&](CellState& state, const auto& edges) MKT_INLINED {
          const Floats factor = state.factor.get();
          state.factor.set(factor * state.ratio.get());
          pass<kColour, false>(edges, hn::IfThenElseZero(inside, factor), from, to, nullptr);
        });
  }

  /// From the high heads. Where it meets the way up, it counts the walks through each visit.
  HWY_NOINLINE void sweep_down(const Batch& batch) {
    for (int i = 0; i < batch.subgraph.cell_count; ++i) {
      cells_[i].ratio.set(all(1.0F) / cells_[i].ratio.get());
      cells_[i].visits = cells_[i].numbers = {};
    }
    std::fill_n(work_.data(), row_size_, ByLane<float>{});
    for (int step = last_step_; step > first_step_; --step) {
      if (step < last_step_ && step % 2 == 0) step_down<0>(batch, step);
      if (step < last_step_ && step % 2 == 1) step_down<1>(batch, step);
      meet_heads(batch, kHigh, step, step - 1, work_.data());
    }
  }

  template <int kColour>
  HWY_INLINE void step_down(const Batch& batch, int step) {
    const auto inside = is_between_heads(step);
    const Floats number = number_at(step);
    const ByLane<float>* const row = history(step);
    batch.for_each_cell<kColour>(
        cells_.data(), [&](CellState& state, const auto& edges) MKT_INLINED {
          const Floats factor = state.factor.get() * state.ratio.get();
          state.factor.set(factor);
          const Floats walks = pass<kColour, true>(edges, hn::IfThenElseZero(inside, factor),
                                                   work_.data(), work_.data(), row);
          state.visits.set(state.visits.get() + walks);
          state.numbers.set(hn::MulAdd(walks, number, state.numbers.get()));
        });
  }

  /// Takes the walks through a cell: out along each edge go those that came in by another. With
  /// kCount, returns the sum over the whole walks that make this visit.
  ///
  /// It adds the edges before and after each edge. Taking each from the sum of all would leave a
  /// rounding error that goes back and forth along heavy edges, and soon outgrows the true walks.
  template <int kColour, bool kCount, int kDegree>
  HWY_INLINE Floats pass(const CellEdges<kDegree>& edges, Floats factor, const ByLane<float>* from,
                         ByLane<float>* to, const ByLane<float>* history) const {
    Floats in[kDegree];
    Floats gain[kDegree];
    Floats before[kDegree];
    Floats from_below[kDegree];  // loaded before the first store, which is faster
    Floats walks = all(0.0F);
    MKT_UNROLL_16
    for (int k = 0; k < kDegree; ++k) {
      in[k] = edges.in(from, k).get();
      if constexpr (kCount) from_below[k] = edges.in(history, k).get();
      if constexpr (kColour == 0) {
        if constexpr (kCount) walks = hn::MulAdd(in[k], from_below[k], walks);
        gain[k] = edges.in(gain_.data(), k).get();
        in[k] *= gain[k];
      }
      before[k] = k == 0 ? all(0.0F) : k == 1 ? in[0] : before[k - 1] + in[k - 1];
    }
    Floats after = all(0.0F);
    MKT_UNROLL_16
    for (int k = kDegree - 1; k >= 0; --k) {
      const bool is_last = k == kDegree - 1;
      Floats out = k == 0    ? after
                   : is_last ? before[k] * factor
                             : hn::MulAdd(before[k], factor, after);
      after = is_last ? in[k] * factor : hn::MulAdd(in[k], factor, after);
      if constexpr (kColour == 0) out *= gain[k];
      if constexpr (kColour == 1 && kCount) walks = hn::MulAdd(out, from_below[k], walks);
      edges.in(to, k).set(out);
    }
    return walks;
  }

  /// Starts the walks of the heads of `start` that have this step, and takes the walks that reach
  /// the other heads at the next.
  HWY_INLINE void meet_heads(const Batch& batch, Side start, int step, int next,
                             ByLane<float>* edges) {
    const bool is_light = step % 2 == 0;
    heads_[start].at(step, [&](int lane) MKT_INLINED {
      MKT_UNROLL_16
      for (const int e : batch.exits[lane][start]) edges[e][lane] = is_light ? gain_[e][lane] : 1;
    });
    edges[row_size_ - 1] = {};
    const Side goal = opposite(start);
    heads_[goal].at(next, [&](int lane) MKT_INLINED {
      MKT_UNROLL_16
      for (int move = 0; move < kMoves; ++move) {
        const int e = batch.exits[lane][goal][move];
        by_move_[goal][move][lane] = edges[e][lane] * (is_light ? 1 : gain_[e][lane]);
      }
    });
  }

  void count_weights(const Graph& graph, const Slots& slots, const Batch& batch,
                     std::span<ByLane<float>> mean_counts) {
    Floats sum = all(0.0F);
    for (const ByLane<float>& walks : by_move_[kLow]) sum += walks.get();
    total.set(sum);
    const Floats scale = all(1.0F) / sum;

    std::ranges::fill(mean_counts, ByLane<float>{});
    const auto add = [&](int slot, Floats count)
                         MKT_INLINED { mean_counts[slot].set(mean_counts[slot].get() + count); };
    for (int i = 0; i < batch.subgraph.cell_count; ++i) {
      const int cell = batch.subgraph.cells[i];
      if (slots.of_cell(cell) == Slots::kNone) continue;
      const auto is_open = hn::RebindMask(Tag<float>(), batch.open.has(cell));
      const Floats visits = hn::IfThenElseZero(is_open, cells_[i].visits.get() * scale);
      const Floats numbers = hn::IfThenElseZero(is_open, cells_[i].numbers.get() * scale);
      add(slots.of_cell(cell), visits);
      for (const int line : slots.lines_through(cell)) add(line, numbers);
      if (!graph.turns()) continue;
      const Floats on_image = hn::MulAdd(visits, to_floats(all(graph.span())), numbers);
      for (const int line : slots.lines_through(graph.image(cell))) add(line, on_image);
    }
  }

  void measure_spread() {
    const Floats scale = all(1.0F) / total.get();
    // The bits of a float are nearly its logarithm, so scaling them about those of 1 takes a power.
    const Ints one = bits_of(all(1.0F));
    for (const Side side : {kLow, kHigh}) {
      Floats moves = all(0.0F);
      for (const ByLane<float>& walks : by_move_[side]) {
        const Floats share = walks.get() * scale;
        const auto counts = hn::And(share > all(1e-6F), share < all(2.0F));
        const Floats logarithm = to_floats(bits_of(hn::IfThenElseZero(counts, share)) - one);
        moves +=
            hn::IfThenElseZero(counts, from_bits(hn::NearestInt(logarithm * all(kGrowth)) + one));
      }
      spread[side].set(moves);
    }
  }

  [[nodiscard]] HWY_INLINE Floats number_at(int step) const {
    return to_floats(number_at_zero_.get() + all(step));
  }
  [[nodiscard]] HWY_INLINE hn::Mask<Tag<float>> is_between_heads(int step) const {
    return hn::RebindMask(Tag<float>(), hn::And(head_step_[kLow].get() < all(step),
                                                all(step) < head_step_[kHigh].get()));
  }
  ByLane<float>* history(int step) { return &history_[step / 2 * row_size_]; }

  int first_step_ = 0;
  int last_step_ = 0;
  int row_size_ = 0;
  std::array<Timetable, 2> heads_;
  std::array<ByLane<std::int32_t>, 2> head_step_;
  /// Less the centre.
  ByLane<std::int32_t> number_at_zero_;
  /// By side and move, the sum over the walks that leave the head so.
  std::array<std::array<ByLane<float>, kMoves>, 2> by_move_{};
  std::array<CellState, kMostCells> cells_;
  EdgesByLane<float> gain_;
  EdgesByLane<float> work_;
  std::vector<ByLane<float>> history_;
};

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

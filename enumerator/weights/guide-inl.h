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
#include <numbers>
#include <span>
#include <vector>

#include "enumerator/weights/windows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

class Guide {
 public:
  /// `weights` has each node's weights. `mean_counts` gets how often each weight counts in a walk,
  /// on average. That is the gradient of log(total). `windows` may be null.
  HWY_NOINLINE void sweep(const Graph& graph, const Slots& slots, const Batch& batch,
                          const Windows* windows, std::span<const ByLane<float>> weights,
                          std::span<ByLane<float>> mean_counts) {
    schedule(graph, slots, batch);
    prepare(graph, slots, batch, weights);
    if (windows != nullptr) {
      windows->copy_to(batch.subgraph, cells_);
      sweep_up<true>(batch);
      sweep_down<true>(batch);
    } else {
      sweep_up<false>(batch);
      sweep_down<false>(batch);
    }
    count_weights(graph, slots, batch, mean_counts);
    measure_spread();
  }

  /// Of the sum over all walks.
  [[nodiscard]] float log_total(int lane) const {
    return std::log(total_[lane]) +
           static_cast<float>(halvings_[lane]) * std::numbers::ln2_v<float>;
  }

  [[nodiscard]] float share(int lane, Side side, int move) const {
    return by_move_[side][move][lane] / total_[lane];
  }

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
    Window window;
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
               std::span<const ByLane<float>> weights) {
    const Subgraph& subgraph = batch.subgraph;
    row_size_ = subgraph.edge_count + 1;
    history_.resize(std::max<std::size_t>(history_.size(), (last_step_ / 2 + 1) * row_size_));
    for (int e = 0; e < row_size_; ++e) {
      const Ints tilt = batch.tilt[e].get();
      gain_[e].set(from_bits(hn::ShiftLeft<23>(hn::Max(all(0), tilt * all(kTiltBits) + all(127)))));
    }
    for (int i = 0; i < subgraph.cell_count; ++i) {
      const CellWeights<float> cell(graph, slots, weights, subgraph.cells[i]);
      const int colour = i < subgraph.ends[1][0] ? 0 : 1;
      const int step = first_step_ + 1 + ((first_step_ + 1 + colour) & 1);
      const Floats weight = hn::MulAdd(cell.slope, number_at(step), cell.at_centre);
      const auto is_open = hn::RebindMask(Tag<float>(), batch.open.has(subgraph.cells[i]));
      cells_[i].factor.set(hn::IfThenElseZero(is_open, rough_exp(weight)));
      cells_[i].ratio.set(rough_exp(cell.slope + cell.slope));
    }
  }

  // An edge holds the sum over the walks that last went along it. That is taken at its end of
  // colour 1, so only the cells of colour 0 apply its gain: on the way in, and on the way out.

  /// From the low heads. What leaves colour 0 is kept for the way down.
  template <bool kWindows>
  HWY_NOINLINE void sweep_up(const Batch& batch) {
    std::fill_n(first_step_ % 2 == 0 ? history(0) : work_.data(), row_size_, ByLane<float>{});
    halvings_ = {};
    Floats sum = all(0.0F);
    for (int step = first_step_; step < last_step_; ++step) {
      ByLane<float>* const row = history(step);
      choose_scale(step, sum);
      if (step > first_step_ && step % 2 == 0)
        sum = step_up<0, kWindows>(batch, step, work_.data(), row);
      if (step > first_step_ && step % 2 == 1)
        sum = step_up<1, kWindows>(batch, step, row, work_.data());
      meet_heads(batch, kLow, step, step + 1, step % 2 == 0 ? row : work_.data());
    }
  }

  /// Each step is scaled by the power of 2 that brings the `sum` of the last one to about 1, or
  /// half a walk might be too heavy or too light for a float. The way down uses the same scales.
  HWY_INLINE void choose_scale(int step, Floats sum) {
    const auto has_walks =
        hn::And(hn::RebindMask(Tag<std::int32_t>(), sum > all(0.0F)), is_between_heads(step));
    const Ints halvings =
        hn::IfThenElseZero(has_walks, hn::ShiftRight<23>(bits_of(sum)) - all(127));
    halvings_.set(halvings_.get() + halvings);
    scales_[step].set(from_bits(hn::ShiftLeft<23>(all(127) - halvings)));
  }

  /// Returns about the sum over the walks so far, or 0: scaling every other step is enough.
  template <int kColour, bool kWindows>
  HWY_INLINE Floats step_up(const Batch& batch, int step, const ByLane<float>* from,
                            ByLane<float>* to) {
    const auto scaled = scaler_at<kWindows>(step);
    Floats sum = all(0.0F);
    batch.for_each_cell<kColour>(
        cells_.data(), [&](CellState& state, const auto& edges) MKT_INLINED {
          const Floats factor = state.factor.get();
          state.factor.set(factor * state.ratio.get());
          sum += pass<kColour, false>(edges, scaled(state, factor), from, to, nullptr);
        });
    return kColour == 1 ? sum : all(0.0F);
  }

  /// From the high heads. Where it meets the way up, it counts the walks through each visit.
  template <bool kWindows>
  HWY_NOINLINE void sweep_down(const Batch& batch) {
    for (int i = 0; i < batch.subgraph.cell_count; ++i) {
      cells_[i].ratio.set(all(1.0F) / cells_[i].ratio.get());
      cells_[i].visits = cells_[i].numbers = {};
    }
    std::fill_n(work_.data(), row_size_, ByLane<float>{});
    for (int step = last_step_; step > first_step_; --step) {
      if (step < last_step_ && step % 2 == 0) step_down<0, kWindows>(batch, step);
      if (step < last_step_ && step % 2 == 1) step_down<1, kWindows>(batch, step);
      meet_heads(batch, kHigh, step, step - 1, work_.data());
    }
  }

  template <int kColour, bool kWindows>
  HWY_INLINE void step_down(const Batch& batch, int step) {
    const auto scaled = scaler_at<kWindows>(step);
    const Floats number = number_at(step);
    const ByLane<float>* const row = history(step);
    batch.for_each_cell<kColour>(
        cells_.data(), [&](CellState& state, const auto& edges) MKT_INLINED {
          const Floats factor = state.factor.get() * state.ratio.get();
          state.factor.set(factor);
          const Floats walks =
              pass<kColour, true>(edges, scaled(state, factor), work_.data(), work_.data(), row);
          state.visits.set(state.visits.get() + walks);
          state.numbers.set(hn::MulAdd(walks, number, state.numbers.get()));
        });
  }

  /// Takes the walks through a cell: out along each edge go those that came in by another. Returns
  /// the sum over those that came in, or with kCount over the whole walks that make this visit.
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
    return kCount ? walks : after;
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
    total_.set(sum);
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
    const Floats scale = all(1.0F) / total_.get();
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
  [[nodiscard]] HWY_INLINE hn::Mask<Tag<std::int32_t>> is_between_heads(int step) const {
    return hn::And(head_step_[kLow].get() < all(step), all(step) < head_step_[kHigh].get());
  }
  /// A function that scales a cell's factor, and clears it where this step may not visit the cell.
  template <bool kWindows>
  [[nodiscard]] HWY_INLINE auto scaler_at(int step) const {
    const Window::Probe number = Window::probe(number_at_zero_.get() + all(step));
    const Floats scale = hn::IfThenElseZero(hn::RebindMask(Tag<float>(), is_between_heads(step)),
                                            scales_[step].get());
    return [=](const CellState& state, Floats factor) MKT_INLINED {
      if (!kWindows) return factor * scale;
      return hn::IfThenElseZero(hn::RebindMask(Tag<float>(), state.window.holds(number)),
                                factor * scale);
    };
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
  std::array<ByLane<float>, kLongestSweep> scales_;
  /// The sum over all walks is `total_`, doubled so often.
  ByLane<std::int32_t> halvings_;
  ByLane<float> total_;
  std::array<CellState, kMaxCells> cells_;
  EdgesByLane<float> gain_;
  EdgesByLane<float> work_;
  std::vector<ByLane<float>> history_;
};

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

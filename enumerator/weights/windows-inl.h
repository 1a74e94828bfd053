// The numbers that each cell can still take, in each node of a batch. Both sweeps keep to them.
#if defined(MKT_WEIGHTS_WINDOWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_WINDOWS_INL_H
#undef MKT_WEIGHTS_WINDOWS_INL_H
#else
#define MKT_WEIGHTS_WINDOWS_INL_H
#endif

#include <algorithm>
#include <span>

#include "enumerator/weights/batch-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

/// A range of numbers, each less the centre. The sweeps are bound by their loads, so both ends
/// share a word: a test puts number - first in its lower half and last - number in the upper, and
/// looks at the two signs. All three are under 2^14 in size.
class Window {
 public:
  /// A number, as holds() takes it.
  struct Probe {
    Ints word;
  };
  static HWY_INLINE Probe probe(Ints number) { return {number - hn::ShiftLeft<16>(number)}; }

  HWY_INLINE void set(Ints first, Ints last) { word_.set(hn::ShiftLeft<16>(last) - first); }

  [[nodiscard]] HWY_INLINE auto holds(Probe number) const {
    constexpr auto kSigns = static_cast<std::int32_t>(0x8000'8000);
    return ((word_.get() + number.word) & all(kSigns)) == all(0);
  }

 private:
  ByLane<std::int32_t> word_;
};

/// The two ends of the path are treated alike: a side's bound for a cell is the least that its
/// number less the centre can be, and for the high side the least of the negative of that.
class Windows {
 public:
  /// Not under the half turn.
  template <class S>
  HWY_NOINLINE void find(const Graph& graph, const Slots& slots, const Batch& batch,
                         std::span<Node<S>* const> nodes) {
    for (const Side side : {kLow, kHigh}) mind_head(graph, slots, batch, side);
    for (int lane = 0; lane < batch.size; ++lane) {
      for (int cell = 0; const auto [first, last] : nodes[lane]->allowed) {
        bounds_[kLow][cell][lane] = std::max(bounds_[kLow][cell][lane], first - slots.centre());
        bounds_[kHigh][cell][lane] = std::max(bounds_[kHigh][cell][lane], slots.centre() - last);
        ++cell;
      }
    }
    for (int slot = slots.cell_count(); slot < slots.size(); ++slot) {
      ByLane<std::int32_t> sum;
      for (int lane = 0; lane < kLanes; ++lane) {
        sum[lane] = nodes[std::min(lane, batch.size - 1)]->counts[slot];
      }
      mind_line(batch, slots.cells_on(slot), kLow, sum.get());
      mind_line(batch, slots.cells_on(slot), kHigh, hn::Neg(sum.get()));
    }
  }

  /// Sets the `window` of a state for each cell of the subgraph. It is empty unless that is open.
  HWY_INLINE void copy_to(const Subgraph& subgraph, auto& states) const {
    for (int i = 0; i < subgraph.cell_count; ++i) {
      const int cell = subgraph.cells[i];
      states[i].window.set(bounds_[kLow][cell].get(), hn::Neg(bounds_[kHigh][cell].get()));
    }
  }

 private:
  static constexpr std::int32_t kNever = 1 << 10;

  // A number is at least as far from that of a head as its cell is, in knight's moves.
  HWY_INLINE void mind_head(const Graph& graph, const Slots& slots, const Batch& batch, Side side) {
    ByLane<std::int32_t> of_head;
    for (int lane = 0; lane < kLanes; ++lane) {
      const int number = batch.positions[lane]->number[side] - slots.centre();
      of_head[lane] = side == kLow ? number : -number;
    }
    const auto distances = [&](int lane) -> const auto& {
      return graph.distances(batch.positions[lane]->head(side));
    };
    into_lanes(distances, graph.size(), bounds_[side].data());
    for (int cell = 0; cell < graph.size(); ++cell) {
      ByLane<std::int32_t>& bound = bounds_[side][cell];
      bound.set(hn::IfThenElse(batch.open.has(cell), bound.get() + of_head.get(), all(kNever)));
    }
  }

  // An open cell has what its line lacks, less what the line's r other open cells have. Those have
  // at least their own bounds. No two cells of a line are a knight's move apart, so they also have
  // at least b, b + 2, and so on, where b is the line's least bound: in all r (b + r - 1).
  HWY_INLINE void mind_line(const Batch& batch, std::span<const int> cells, Side side, Ints sum) {
    Ints others = all(-1);
    Ints total = all(0);
    Ints least = all(kNever);
    for (const int cell : cells) {
      const auto is_open = batch.open.has(cell);
      others -= hn::VecFromMask(Tag<std::int32_t>(), is_open);
      total += hn::IfThenElseZero(is_open, bounds_[side][cell].get());
      least = hn::Min(least, bounds_[side][cell].get());
    }
    const Ints spaced = others * (least + others - all(1));
    for (const int cell : cells) {
      const Ints of_others = hn::Max(spaced, total - bounds_[side][cell].get());
      ByLane<std::int32_t>& bound = bounds_[opposite(side)][cell];
      bound.set(hn::Max(bound.get(), hn::Min(of_others - sum, all(kNever))));
    }
  }

  /// By side and cell.
  std::array<std::array<ByLane<std::int32_t>, kMaxCells>, 2> bounds_;
};

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

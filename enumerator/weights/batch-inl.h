// A batch of nodes, one in each lane, and what both kinds of sweep need to know of it.
//
// With a node spread over a register, each step of a walk would cost a shuffle for each of the
// eight moves, and as much for a dead edge as for a live one. Across lanes there is no shuffle, and
// only the edges that are live in some node of the batch cost anything: under half as many.
#if defined(MKT_WEIGHTS_BATCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_WEIGHTS_BATCH_INL_H
#undef MKT_WEIGHTS_BATCH_INL_H
#else
#define MKT_WEIGHTS_BATCH_INL_H
#endif

#include <algorithm>
#include <span>
#include <type_traits>

#include "enumerator/weights/node.h"
#include "enumerator/weights/subgraph.h"
#include "enumerator/weights/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::weights::HWY_NAMESPACE {

/// A value for each edge of the subgraph, and for one more that stands for any dead edge.
template <class T>
using EdgesByLane = std::array<ByLane<T>, Subgraph::kMostEdges + 1>;

/// A walk has a step for each cell, and may have to start at step 1.
inline constexpr int kLongestSweep = kMaxCells + 2;

inline constexpr std::size_t kVectorBytes = sizeof(ByLane<float>);

/// The edges of one cell. They are kept as offsets in bytes, which saves a shift at every use.
template <int kDegree>
struct CellEdges {
  std::size_t bytes[kDegree];

  /// The entry for the k-th of them in an array by edge.
  template <class Entry>
  HWY_INLINE Entry& in(Entry* array, int k) const {
    using Byte = std::conditional_t<std::is_const_v<Entry>, const char, char>;
    return *reinterpret_cast<Entry*>(reinterpret_cast<Byte*>(array) + bytes[k]);
  }
};

/// A set of cells for each node.
class CellsByLane {
 public:
  template <int kWords>
  HWY_INLINE void set(int lane, BitSet<kWords> cells) {
    MKT_UNROLL_16
    for (int i = 0; i < kWords; ++i) {
      halves_[2 * i][lane] = static_cast<std::int32_t>(cells.words[i]);
      halves_[2 * i + 1][lane] = static_cast<std::int32_t>(cells.words[i] >> 32);
    }
  }
  [[nodiscard]] HWY_INLINE auto has(int cell) const {
    return hn::TestBit(halves_[cell / 32].get(), all(kBits[cell % 32]));
  }

 private:
  static constexpr auto kBits = [] {
    std::array<std::int32_t, 32> bits{};
    for (int i = 0; i < 32; ++i) bits[i] = static_cast<std::int32_t>(1U << i);
    return bits;
  }();

  std::array<ByLane<std::int32_t>, sizeof(CellSet<Widest>) / sizeof(std::int32_t)> halves_;
};

/// For each step of a sweep, the lanes in which something happens then.
class Timetable {
 public:
  void add(int step, int lane) { lanes_[step] |= 1U << lane; }
  template <class Action>
  HWY_INLINE void at(int step, const Action& action) const {
    for (unsigned rest = lanes_[step]; rest != 0; rest &= rest - 1) action(std::countr_zero(rest));
  }

 private:
  std::array<std::uint16_t, kLongestSweep> lanes_{};
};

/// The number t on a cell weighs `at_centre` + `slope` (t - centre). Slots has the formula.
template <class T>
struct CellWeights {
  Vec<T> at_centre;
  Vec<T> slope;

  HWY_INLINE CellWeights(const Graph& graph, const Slots& slots, std::span<const ByLane<T>> weights,
                         int cell) {
    const auto lines_through = [&](int any) MKT_INLINED {
      Vec<T> sum = all(T{0});
      for (const int line : slots.lines_through(any)) sum += weights[line].get();
      return sum;
    };
    at_centre = weights[std::max(slots.of_cell(cell), 0)].get();
    slope = lines_through(cell);
    if (!graph.turns()) return;
    const Vec<T> of_image = lines_through(graph.image(cell));
    at_centre += of_image * all(static_cast<T>(graph.span()));
    slope += of_image;
  }
};

struct Batch {
  /// The tilt of an edge that is not live in a node.
  static constexpr std::int32_t kDead = -127;

  /// From 1 to kLanes nodes. The other lanes repeat the last.
  template <class S>
  void load(const Graph& graph, std::span<Node<S>* const> some) {
    size = static_cast<int>(some.size());
    std::array<CellsByLane, kWays> live;
    std::array<CellsByLane, kWays> forced;
    CellsByLane half_forced;
    EdgeSet<CellSet<S>> any{};
    for (int lane = 0; lane < kLanes; ++lane) {
      const PathEnds<S>& position = some[std::min(lane, size - 1)]->position;
      positions[lane] = &position;
      open.set(lane, position.open);
      half_forced.set(lane, position.half_forced);
      MKT_UNROLL_16
      for (int way = 0; way < kWays; ++way) {
        live[way].set(lane, position.live[way]);
        forced[way].set(lane, position.forced[way]);
        any[way] |= position.live[way];
      }
    }
    subgraph.build(graph, any);

    for (int e = 0; e < subgraph.edge_count; ++e) {
      dark_bytes_[e] = subgraph.dark_edges[e] * kVectorBytes;
      const auto [way, upper, lower] = subgraph.edges[e];
      const Ints down = hn::VecFromMask(Tag<std::int32_t>(), half_forced.has(upper)) +
                        hn::VecFromMask(Tag<std::int32_t>(), half_forced.has(lower));
      const Ints either = hn::IfThenElse(forced[way].has(upper), hn::Neg(down), down);
      tilt[e].set(hn::IfThenElse(live[way].has(upper), either, all(kDead)));
    }
    tilt[subgraph.edge_count].set(all(kDead));
    for (int lane = 0; lane < size; ++lane) {
      for (const Side side : {kLow, kHigh}) note_exits(lane, side, some[lane]->moves[side]);
    }
  }

  /// One step of a sweep. Calls `visit(state, edges)` for each cell of the colour, where `states`
  /// is in the order of the subgraph's cells.
  template <int kColour, class State, class Visit>
  HWY_INLINE void for_each_cell(State* states, const Visit& visit) const {
    visit_from<kColour, 1>(visit, states, states + subgraph.ends[kColour][0], 0);
  }

  int size = 0;
  std::array<const Numbering*, kLanes> positions{};
  Subgraph subgraph;
  CellsByLane open;
  /// For a live edge, the number of its ends that have exactly one forced edge: positive if it is
  /// that edge, else negative. A tour passes such a cell by the forced edge and one other, so the
  /// tilts of its edges add to 0. A walk that passes by two others gets -2 there, and none gets
  /// more than 0. So one factor on each edge makes walks mind the forced edges, at no cost for each
  /// cell.
  EdgesByLane<std::int32_t> tilt;
  /// By lane, side and move, the edge that leaves the head.
  std::array<std::array<std::array<std::uint16_t, kMoves>, 2>, kLanes> exits{};

 private:
  HWY_INLINE void note_exits(int lane, Side side, MoveSet moves) {
    const hn::CappedTag<std::uint16_t, kMoves> tag;
    const auto no_edge = hn::Set(tag, subgraph.edge_count);
    const auto& edges = subgraph.edge_of[positions[lane]->head(side)];
    for (std::size_t move = 0; move < kMoves; move += hn::Lanes(tag)) {
      const std::uint8_t live[8]{static_cast<std::uint8_t>(moves >> move)};
      const auto exit =
          hn::IfThenElse(hn::LoadMaskBits(tag, live), hn::LoadU(tag, &edges[move]), no_edge);
      hn::StoreU(exit, tag, &exits[lane][side][move]);
    }
  }

  template <int kColour, int kDegree, class State, class Visit>
  HWY_INLINE void visit_from(const Visit& visit, State* states, State* state,
                             std::size_t first) const {
    for (State* end = states + subgraph.ends[kColour][kDegree]; state != end; ++state) {
      CellEdges<kDegree> edges;
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k) {
        edges.bytes[k] = kColour == 0 ? (first + k) * kVectorBytes : dark_bytes_[first + k];
      }
      visit(*state, edges);
      first += kDegree;
    }
    if constexpr (kDegree < kMoves) visit_from<kColour, kDegree + 1>(visit, states, state, first);
  }

  std::array<std::uint32_t, Subgraph::kMostEdges> dark_bytes_{};
};

}  // namespace mkt::weights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

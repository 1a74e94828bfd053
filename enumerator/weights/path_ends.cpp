#include "enumerator/weights/path_ends.h"

namespace mkt::weights {
namespace {

/// The cells that have at least one, two and three of some edges.
template <class Cells>
struct Degrees {
  Cells one;
  Cells two;
  Cells three;

  Degrees(const Graph& graph, const EdgeSet<Cells>& edges) {
#pragma GCC unroll 4
    for (int way = 0; way < kWays; ++way) {
      add(edges[way]);
      add(graph.down(edges[way], way));
    }
  }

  MKT_IN_PLACE void add(Cells cells) {
    three |= two & cells;
    two |= one & cells;
    one |= cells;
  }
};

}  // namespace

template <class S>
PathEnds<S>::PathEnds(const Graph& graph, const Prefix& prefix) {
  number = {0, graph.span() + 1};
  for (const Cell cell : prefix.low) cell_of[++number[kLow]] = index(cell);
  for (const Cell cell : prefix.high) cell_of[--number[kHigh]] = index(cell);
  Cells placed;
  for (const auto* cells : {&prefix.low, &prefix.high}) {
    for (const Cell cell : *cells) placed |= with_image(graph, index(cell));
  }
  for (int cell = 0; cell < graph.size(); ++cell) {
    if (!placed.has(cell)) open |= Cells::of(cell);
    for (int way = 0; way < kWays; ++way) {
      if (graph.has_edge(cell, way)) live[way] |= Cells::of(cell);
    }
  }
  const Cells inner = placed - heads(graph);
  for (int way = 0; way < kWays; ++way) {
    live[way] &= graph.touching(open, way) - graph.touching(inner, way);
  }
}

// What the degree rule found for the parent holds for all its tours, and so for the child's.
template <class S>
void PathEnds<S>::play(const Graph& graph, Side side, int move) {
  const Cells left = with_image(graph, head(side));
  const int to = graph.target(head(side), move);
  number[side] += side == kLow ? 1 : -1;
  cell_of[number[side]] = to;
  open -= with_image(graph, to);
#pragma GCC unroll 4
  for (int way = 0; way < kWays; ++way) {
    live[way] &= graph.touching(open, way) - graph.touching(left, way);
    forced[way] &= live[way];
  }
}

// The rest of a tour uses two edges of each open cell and one of each head, all of them live. So a
// cell with just enough live edges uses them all, and one with enough forced edges uses no other.
// Under the half turn the rest is two paths, and the images of the heads are heads too.
template <class S>
bool PathEnds<S>::apply_degree_rule(const Graph& graph) {
  const Cells ends = heads(graph);
  for (;;) {
    const Degrees<Cells> can(graph, live);
    if (!((open - can.two) | (ends - can.one)).empty()) return false;
    const Cells tight = (open - can.three) | (ends - can.two);
#pragma GCC unroll 4
    for (int way = 0; way < kWays; ++way) forced[way] |= live[way] & graph.touching(tight, way);

    const Degrees<Cells> must(graph, forced);
    if (!((open & must.three) | (ends & must.two)).empty()) return false;
    const Cells full = (open & must.two) | (ends & must.one);
    Cells killed;
#pragma GCC unroll 4
    for (int way = 0; way < kWays; ++way) {
      const Cells spare = (live[way] - forced[way]) & graph.touching(full, way);
      live[way] -= spare;
      killed |= spare;
    }
    half_forced = must.one - must.two;
    if (killed.empty()) return true;
  }
}

template struct PathEnds<Small>;
template struct PathEnds<Medium>;
template struct PathEnds<Large>;
template struct PathEnds<Widest>;

}  // namespace mkt::weights

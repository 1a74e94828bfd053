// The edges that are live in some node of a batch, laid out for the sweeps.
#pragma once

#include <array>
#include <cstdint>

#include "enumerator/weights/graph.h"

namespace mkt::weights {

/// The cells come by colour and then by degree, so that a sweep is a few unrolled loops. The edges
/// come in the order of their cells of colour 0, which therefore need no list of them.
struct Subgraph {
  /// Each edge has one cell of colour 1, and there are at most kMaxCells / 2 of those.
  static constexpr int kMostEdges = kMaxCells / 2 * kMoves;

  struct Edge {
    /// Its place in an EdgeSet.
    std::uint8_t way;
    std::uint8_t upper;
    std::uint8_t lower;
  };

  template <class Cells>
  void build(const Graph& graph, const EdgeSet<Cells>& live);

  int cell_count = 0;
  int edge_count = 0;
  std::array<std::uint8_t, kMaxCells> cells{};
  /// By colour and degree, where such cells end in `cells`. Degree 0 gives the colour's start.
  std::array<std::array<int, kMoves + 1>, 2> ends{};
  std::array<Edge, kMostEdges> edges{};
  /// The edges of the cells of colour 1, cell after cell.
  std::array<std::uint16_t, kMostEdges> dark_edges{};
  /// By cell and move. Meaningful only for the moves along its edges.
  std::array<std::array<std::uint16_t, kMoves>, kMaxCells> edge_of{};
};

}  // namespace mkt::weights

#include "enumerator/weights/subgraph.h"

namespace mkt::weights {

// Each loop here runs over all cells or all edges: loops over one cell's edges would mispredict.
template <class Cells>
void Subgraph::build(const Graph& graph, const EdgeSet<Cells>& live) {
  std::array<std::uint8_t, kMaxCells> degree{};
  std::array<Edge, kMostEdges> found;  // NOLINT(*-member-init): filled as far as used
  int count = 0;
  for (std::uint8_t way = 0; way < kWays; ++way) {
    live[way].for_each([&](std::uint8_t upper) {
      const std::uint8_t lower = graph.target(upper, kWays + way);
      found[count++] = {way, upper, lower};
      ++degree[upper];
      ++degree[lower];
    });
  }
  edge_count = count;

  // A counting sort of the cells. Those with no edge go to the end, past cell_count.
  std::array<std::array<int, kMoves + 1>, 2> next{};
  for (int cell = 0; cell < graph.size(); ++cell) ++next[graph.colour(cell)][degree[cell]];
  cell_count = 0;
  for (int colour = 0; colour < 2; ++colour) {
    ends[colour][0] = cell_count;
    for (int d = 1; d <= kMoves; ++d) {
      ends[colour][d] = cell_count += next[colour][d];
      next[colour][d] = ends[colour][d - 1];
    }
  }
  next[1][0] = cell_count + next[0][0];
  next[0][0] = cell_count;
  for (int cell = 0; cell < graph.size(); ++cell) {
    cells[next[graph.colour(cell)][degree[cell]]++] = cell;
  }

  std::array<int, kMaxCells> place;  // NOLINT(*-member-init): filled as far as used
  for (int colour = 0; colour < 2; ++colour) {
    for (int i = ends[colour][0], sum = 0; i < ends[colour][kMoves]; ++i) {
      place[cells[i]] = sum;
      sum += degree[cells[i]];
    }
  }
  for (int i = 0; i < count; ++i) {
    const Edge edge = found[i];
    const int dark = graph.colour(edge.upper) == 1 ? edge.upper : edge.lower;
    const int position = place[edge.upper + edge.lower - dark]++;
    edges[position] = edge;
    dark_edges[place[dark]++] = position;
    edge_of[edge.upper][kWays + edge.way] = position;
    edge_of[edge.lower][kWays - 1 - edge.way] = position;
  }
}

template void Subgraph::build(const Graph&, const EdgeSet<CellSet<Small>>&);
template void Subgraph::build(const Graph&, const EdgeSet<CellSet<Medium>>&);
template void Subgraph::build(const Graph&, const EdgeSet<CellSet<Large>>&);
template void Subgraph::build(const Graph&, const EdgeSet<CellSet<Widest>>&);

}  // namespace mkt::weights

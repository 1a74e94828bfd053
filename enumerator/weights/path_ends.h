// A node of the search as sets of cells and edges, and the degree rule on them.
#pragma once

#include <array>
#include <cstdint>

#include "board/prefix.h"
#include "enumerator/weights/graph.h"

namespace mkt::weights {

/// The end of the path that has the low numbers, or the high ones.
enum Side : int { kLow, kHigh };

constexpr Side opposite(Side side) { return side == kLow ? kHigh : kLow; }

/// The numbers that are placed, of those from 1 to Graph::span().
struct Numbering {
  /// The last number that each side has placed.
  std::array<int, 2> number{};
  /// The cell of each placed number, from 1.
  std::array<std::uint8_t, kMaxCells + 1> cell_of{};

  [[nodiscard]] int head(Side side) const { return cell_of[number[side]]; }
  [[nodiscard]] bool is_placed(int any) const {
    return any <= number[kLow] || any >= number[kHigh];
  }
  /// The numbers still to be placed.
  [[nodiscard]] int open_count() const { return number[kHigh] - number[kLow] - 1; }
};

/// Both ends of a path, and what the degree rule knows of the edges between them. Under the half
/// turn each of these sets is its own image.
template <class S>
struct PathEnds : Numbering {
  using Cells = CellSet<S>;

  /// The edges that the rest of a tour may use, and those among them that it must.
  EdgeSet<Cells> live{};
  EdgeSet<Cells> forced{};
  Cells open;
  /// The cells with exactly one forced edge.
  Cells half_forced;

  PathEnds() = default;
  /// `prefix` is a Graph::walked_part(). The degree rule is not yet applied.
  PathEnds(const Graph& graph, const Prefix& prefix);

  /// Moves a head along one of its live edges. The degree rule is not yet applied.
  void play(const Graph& graph, Side side, int move);
  /// For a position with an open cell. Returns false if there is no tour.
  [[nodiscard]] bool apply_degree_rule(const Graph& graph);

 private:
  MKT_IN_PLACE static Cells with_image(const Graph& graph, int cell) {
    return Cells::of(cell) | Cells::of(graph.image(cell));
  }
  [[nodiscard]] Cells heads(const Graph& graph) const {
    return with_image(graph, head(kLow)) | with_image(graph, head(kHigh));
  }
};

}  // namespace mkt::weights

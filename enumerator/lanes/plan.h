// The part of the board that is still undecided below a group of nodes, as tables for the vector
// rules. Placed cells, dead edges and forced edges cost nothing there: they are left out.
//
// In a plan a node is a list of fields, each a small number:
//  - Two bounds for each cell. Side 0 is its lowest number, side 1 is `top` less its highest, so
//    both only rise, and each rule is written once for both ends of the path. Numbers are counted
//    from the gap: the two heads (the last placed cell of each end) are 1 and `top` - 1.
//  - One field for each undecided edge.
//  - The move that is still to be played on the node.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "enumerator/lanes/node.h"

namespace mkt::lanes {

inline constexpr int kMaxDegree = 8;
/// Lines of up to this many open cells are sorted in registers.
inline constexpr int kShortLine = 8;
/// In byte lanes a bound has six bits, and the sum of a short line stays under 255.
inline constexpr int kMaxByteTop = 63;
inline constexpr int kMaxShortSum = 254;

/// Where a field's vector lies, in steps of kSlotBytes: an offset that an x86 address can scale.
enum class Slot : std::uint16_t {};
inline constexpr int kSlotBytes = 8;

/// A cell that still has to choose among its candidates for path neighbours.
struct Visit {
  Slot cell;
  /// The neighbours that it has for certain.
  std::array<Slot, 2> partners;
  std::array<Slot, kMaxDegree> candidates;
  std::array<Slot, kMaxDegree> edges;
};

/// The visits of one colour, by number of partners and of candidates, so that each list runs
/// through one unrolled loop.
using Visits = std::array<std::array<std::vector<Visit>, kMaxDegree + 1>, 3>;

struct Term {
  Slot bound;
  /// Of the cell's bound on the other side.
  std::uint16_t other_parity;
};

/// The bounds of a line's open cells on one side add to at most `sum`.
struct ShortLine {
  int sum;
  std::array<Term, kShortLine> terms;
};

struct LongLine {
  int sum;
  std::vector<Term> terms;
};

struct Lines {
  std::array<std::vector<ShortLine>, kShortLine + 1> by_length;
  std::vector<LongLine> long_ones;
};

struct Plan {
  int top = 0;
  /// What to add to a bound to count it from that end of the whole path.
  std::array<int, 2> offset{};
  /// Cell i has the fields 2i and 2i + 1.
  std::vector<Cell> cells;
  /// Positions in edges_of(); their fields follow the cells'.
  std::vector<int> edges;
  std::array<Visits, 2> by_colour;
  std::array<Lines, 2> by_side;
  /// All that the group's nodes have in common. It supplies what the plan leaves out.
  Node shared;

  [[nodiscard]] int first_edge_field() const { return 2 * static_cast<int>(cells.size()); }
  [[nodiscard]] int first_move_field() const {
    return first_edge_field() + static_cast<int>(edges.size());
  }
  /// A move is a number to place on each side, and which of the cells that can take it does so.
  [[nodiscard]] int number_field(int side) const { return first_move_field() + side; }
  [[nodiscard]] int choice_field() const { return first_move_field() + 2; }
  [[nodiscard]] int fields() const { return choice_field() + 1; }
  /// Two fields of zeros after the rest: the bounds of the placed path behind a head.
  [[nodiscard]] int behind_field() const { return fields(); }

  [[nodiscard]] std::array<int, 2> bounds_of(Interval interval) const;
  [[nodiscard]] Interval interval_of(int side0, int side1) const {
    return {static_cast<std::int16_t>(side0 + offset[0]),
            static_cast<std::int16_t>(top - side1 + offset[0])};
  }
};

/// Fills `plan` for vectors of `vector_bytes`, reusing its memory. False if it is plain that the
/// nodes hold no tour. They must share both end cells, and have a cell left to place.
bool make_plan(const Constraints& constraints, std::span<const Edge> edges,
               std::span<const Node> nodes, int vector_bytes, Plan& plan);

}  // namespace mkt::lanes

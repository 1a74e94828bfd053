// The knight's graph, and the part of a tour that the kernel walks on it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/board.h"
#include "board/prefix.h"
#include "board/turn.h"
#include "enumerator/weights/sizes.h"

namespace mkt::weights {

/// Moves are numbered as in the proof format. Move 7 - k undoes move k, and 4 to 7 go down.
inline constexpr int kMoves = 8;
inline constexpr int kWays = kMoves / 2;
/// Bit k stands for move k.
using MoveSet = unsigned;

/// For each of the four moves that go down, the cells at the upper ends of such edges.
template <class Cells>
using EdgeSet = std::array<Cells, kWays>;

// Why half of a symmetric tour is enough. A half turn that maps a closed path onto itself either
// carries it along by N/2 steps, or reflects it. A reflection would fix a cell or an edge. With two
// even sides no cell is its own image, and none is a knight's move from its image, which has its
// colour. So t + N/2 stands opposite t, and the numbers 1 to N/2 decide the tour.
class Graph {
 public:
  /// Whether the kernel can make use of a half turn.
  static bool can_turn(const Board& board) {
    return board.ranks() % 2 == 0 && board.files() % 2 == 0;
  }

  /// `symmetry` is kNone, or kHalf if it can_turn().
  Graph(const Board& board, Turn symmetry);

  [[nodiscard]] int size() const { return board_.size(); }
  [[nodiscard]] int colour(int cell) const { return colours_[cell]; }
  [[nodiscard]] bool has_edge(int upper, int way) const { return edges_[way].has(upper); }
  /// Meaningful only for a move that stays on the board.
  [[nodiscard]] int target(int cell, int move) const { return cell + offsets_[move]; }

  /// Those of Board::distances(), for vectors.
  struct alignas(64) Distances : std::array<std::int32_t, kMaxCells> {};
  [[nodiscard]] const Distances& distances(int from) const { return distances_[from]; }

  [[nodiscard]] bool turns() const { return turns_; }
  /// The numbers from 1 to this are walked. The cells below it have all the others as images.
  [[nodiscard]] int span() const { return span_; }
  /// Under the half turn. Without one, the cell itself.
  [[nodiscard]] int image(int cell) const { return turns_ ? size() - 1 - cell : cell; }
  /// The two ends of the numbers up to span() in all tours below the prefix. Nothing, if it is
  /// plain that none of them has the symmetry.
  [[nodiscard]] std::optional<Prefix> walked_part(const Prefix& prefix) const;

  /// The lower ends of the edges that have these upper ends.
  template <class Cells>
  [[nodiscard]] Cells down(Cells cells, int way) const {
    return cells << offsets_[kWays + way];
  }
  /// The upper ends of the edges of one way that have an end among the cells, and some other cells.
  template <class Cells>
  [[nodiscard]] Cells touching(Cells cells, int way) const {
    return cells | cells >> offsets_[kWays + way];
  }
  template <class Cells>
  [[nodiscard]] MoveSet moves(const EdgeSet<Cells>& edges, int cell) const {
    MoveSet moves = 0;
#pragma GCC unroll 4
    for (int way = 0; way < kWays; ++way) {
      moves |= MoveSet{edges[way].has(cell)} << (kWays + way);
      moves |= MoveSet{down(edges[way], way).has(cell)} << (kWays - 1 - way);
    }
    return moves;
  }

 private:
  Board board_;
  bool turns_;
  int span_;
  /// 0 for a move that never stays on the board.
  std::array<int, kMoves> offsets_{};
  std::array<std::uint8_t, kMaxCells> colours_{};
  EdgeSet<CellSet<Widest>> edges_{};
  std::vector<Distances> distances_;
};

}  // namespace mkt::weights

// A path that grows from both ends, on a board of any size, with the rules that are cheap and
// exact.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/prefix.h"
#include "board/problem.h"

namespace mkt::sampler {

/// The knight's moves are numbered so that move 7 - m undoes move m.
inline constexpr int kMoves = 8;
/// Bit m stands for move m.
using LeapSet = std::uint8_t;

/// The end that holds the low numbers, and the other.
enum Side : std::uint8_t { kLow, kHigh };

/// What all open paths of a problem share.
struct Geometry {
  static constexpr int kOffBoard = -1;

  Geometry(const Board& whole_board, const std::vector<LineSum>& sums);

  /// Nothing, unless the cells are a knight's move apart.
  [[nodiscard]] std::optional<int> move_between(int from, int to) const;

  Board board;
  /// By cell and move.
  std::vector<std::array<int, kMoves>> targets;
  /// By cell, as indexes into the sums.
  std::vector<std::vector<int>> lines_through;
  int line_count;
};

/// Once a function has returned false, no tour lies below the path, and it is of no more use.
class OpenPath {
 public:
  struct CellState {
    /// The moves that a tour may still use here, and those that it must.
    LeapSet live = 0;
    LeapSet forced = 0;
    /// 0 while the cell is open.
    std::int16_t number = 0;
  };

  struct LineState {
    int open_cells = 0;
    /// What those must add to.
    int missing = 0;
  };

  /// The geometry must outlive the path.
  [[nodiscard]] bool start(const Geometry& geometry, const std::vector<LineSum>& sums,
                           const Prefix& prefix);
  /// Moves a head, and places its next number.
  [[nodiscard]] bool play(Side side, int move);

  [[nodiscard]] int head(Side side) const { return heads_[side]; }
  [[nodiscard]] int number(Side side) const { return cells_[heads_[side]].number; }
  [[nodiscard]] int open_cells() const { return open_cells_; }
  [[nodiscard]] const CellState& cell(int cell) const { return cells_[cell]; }
  [[nodiscard]] const LineState& line(int line) const { return lines_[line]; }

  /// The least and the most that so many open cells of one line can add to.
  [[nodiscard]] std::array<int, 2> bounds_of_sum(int cells) const;

  /// When it fills the board, its heads need not be a knight's move apart.
  [[nodiscard]] Prefix prefix() const;

 private:
  void place(Side side, int cell, int number);
  [[nodiscard]] bool kill(int cell, LeapSet moves);
  [[nodiscard]] bool settle(int cell);
  [[nodiscard]] bool keep_heads_apart();
  [[nodiscard]] bool can_lines_add_up() const;

  const Geometry* geometry_ = nullptr;
  std::vector<CellState> cells_;
  std::vector<LineState> lines_;
  std::array<int, 2> heads_{};
  int open_cells_ = 0;
};

}  // namespace mkt::sampler

#pragma once

#include <compare>
#include <span>
#include <vector>

#include "board/board.h"

namespace mkt {

/// A numbering 1..N of a board. Tours order as their numbers do, in reading order.
///
/// Nothing here checks that the numbering is a knight's path: ask is_knights_tour().
class Tour {
 public:
  /// `numbers` is in reading order, one for each cell.
  Tour(Board board, std::vector<int> numbers);
  /// `path` lists every cell once, in order of visit.
  static Tour from_path(Board board, std::span<const Cell> path);

  /// Takes other numbers for the same board, in the memory that it has.
  void renumber(std::span<const int> numbers);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }
  [[nodiscard]] int at(Cell cell) const { return numbers_[index(cell)]; }
  [[nodiscard]] int sum(const Line& line) const;
  [[nodiscard]] bool is_magic(const Line& line) const;

  /// Each of 1..N stands once, a knight's move from the one before.
  [[nodiscard]] bool is_knights_tour() const;

  // The rest needs each of 1..N to stand once.

  /// The cells in order of visit.
  [[nodiscard]] std::vector<Cell> path() const;
  [[nodiscard]] bool is_closed() const;
  /// Adds `by` (0 <= by < N) to every number, modulo N: a closed path, numbered from another cell.
  [[nodiscard]] Tour shifted(int by) const;

  friend auto operator<=>(const Tour&, const Tour&) = default;

 private:
  Board board_;
  std::vector<int> numbers_;
};

}  // namespace mkt

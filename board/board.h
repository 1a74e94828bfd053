// The geometry of a rectangular board: cells, their names, lines and the knight's graph.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mkt {

inline constexpr int kMaxCells = 256;

/// A cell, counted in reading order: on 8x8, 0 is a8 and 63 is h1.
enum class Cell : std::uint8_t {};

constexpr int index(Cell cell) { return static_cast<int>(cell); }
constexpr Cell cell_at(int position) { return static_cast<Cell>(position); }

/// The cells of one rank, file or long diagonal. No two are a knight's move apart.
using Line = std::vector<Cell>;

class Board {
 public:
  /// Throws InputError unless both sides are positive and there are at most kMaxCells cells.
  Board(int ranks, int files);
  /// Reads "RxF". Throws InputError.
  static Board parse(std::string_view text);

  [[nodiscard]] int ranks() const { return ranks_; }
  [[nodiscard]] int files() const { return files_; }
  [[nodiscard]] int size() const { return ranks_ * files_; }
  [[nodiscard]] bool is_square() const { return ranks_ == files_; }
  [[nodiscard]] std::string name() const;

  /// Rows count from 0 at the top, columns from 0 at the left.
  [[nodiscard]] Cell cell(int row, int column) const { return cell_at(row * files_ + column); }
  [[nodiscard]] int row(Cell cell) const { return index(cell) / files_; }
  [[nodiscard]] int column(Cell cell) const { return index(cell) % files_; }
  /// 0 for the colour of the top left cell, else 1. Every knight's move changes it.
  [[nodiscard]] int colour(Cell cell) const { return (row(cell) + column(cell)) % 2; }
  [[nodiscard]] std::vector<Cell> cells() const;

  /// "a1" is bottom left. Files after z go on as aa, ab, ...
  [[nodiscard]] std::string name(Cell cell) const;
  /// Reads a cell's name in either case. Throws InputError.
  [[nodiscard]] Cell parse_cell(std::string_view text) const;

  [[nodiscard]] bool is_knight_move(Cell from, Cell to) const;
  /// In ascending order.
  [[nodiscard]] std::vector<Cell> knight_moves(Cell from) const;
  /// By cell, the fewest knight's moves that lead there. Where none do, the size of the board.
  [[nodiscard]] std::vector<int> distances(Cell from) const;

  /// Top first.
  [[nodiscard]] std::vector<Line> rank_lines() const;
  /// Left first.
  [[nodiscard]] std::vector<Line> file_lines() const;
  /// The one from top left, then the one from top right. Empty unless the board is square.
  [[nodiscard]] std::vector<Line> diagonal_lines() const;

  /// Twice the magic sum of a line of `length` cells. When it is odd, no such line is magic.
  [[nodiscard]] int twice_magic_sum(int length) const { return length * (size() + 1); }

  friend auto operator<=>(const Board&, const Board&) = default;

 private:
  int ranks_;
  int files_;
};

}  // namespace mkt

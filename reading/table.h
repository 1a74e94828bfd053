// A rectangle of cells as a file prints them, and how well it fits a tour: which numbers are
// there, and which are a knight's move from the next.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/grid.h"

namespace mkt::reading {

/// What a cell holds if not a number: ".", "-", nothing, a word, or something else unreadable.
inline constexpr int kBlankCell = std::numeric_limits<int>::min();
inline constexpr int kDashCell = kBlankCell + 1;
inline constexpr int kEmptyCell = kBlankCell + 2;
inline constexpr int kWordCell = kBlankCell + 3;
inline constexpr int kBadCell = kBlankCell + 4;

constexpr bool is_number(int cell) { return cell > kBadCell; }
constexpr bool is_bad(int cell) { return cell == kWordCell || cell == kBadCell; }
/// 0 may also be the first number of a tour.
constexpr bool is_blank(int cell) { return cell < kWordCell || cell == -1 || cell == 0; }

/// The narrowest board with a tour is 3x4. Shorter rows and lists are parts of titles.
inline constexpr int kLeastSide = 3;
inline constexpr int kLeastCells = 12;

struct Table {
  int width = 0;
  /// In reading order.
  std::vector<int> cells{};

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] int height() const { return width == 0 ? 0 : size() / width; }
  [[nodiscard]] bool is_square() const { return width == height(); }
  [[nodiscard]] int at(int row, int column) const { return cells[row * width + column]; }
  [[nodiscard]] int count(int cell) const;
  [[nodiscard]] std::span<const int> row(int row) const;
  [[nodiscard]] Table part(Point corner, int rows, int columns) const;
  [[nodiscard]] Table columns(int first, int n) const { return part({0, first}, height(), n); }
  void add_row(std::span<const int> row) { cells.insert(cells.end(), row.begin(), row.end()); }

  friend bool operator==(const Table&, const Table&) = default;
};

struct Fit {
  explicit Fit(const Table& table);

  /// Each of N numbers stands once.
  [[nodiscard]] bool is_exact() const { return filled == size && repeats + outside == 0; }
  [[nodiscard]] bool is_tour() const { return is_exact() && size > 1 && moves == size - 1; }
  /// It is cut out of a tour of a larger board.
  [[nodiscard]] bool is_fragment() const;
  /// It is meant as a tour, though it may be broken or partly filled.
  [[nodiscard]] bool is_plausible() const;

  int size = 0;
  int filled = 0;
  int repeats = 0;
  int outside = 0;
  int bad = 0;
  /// Cells that are marked as blank, and cells with nothing.
  int blanks = 0;
  int empties = 0;
  /// Consecutive numbers that are a knight's move apart, and those of them that are past N.
  int moves = 0;
  int moves_outside = 0;
};

/// The numbers that a decoder has met so far. They tell it where the next tour begins.
struct NumbersMet {
  /// One that is too large for any board counts as a repeat.
  void add(std::span<const int> cells);
  [[nodiscard]] bool has(int cell) const {
    return cell > 0 && cell < std::ssize(is_met) && is_met[cell];
  }

  std::vector<bool> is_met;
  int largest = 0;
  int repeats = 0;
  int blanks = 0;
};

/// Takes out the empty rows and columns that do not belong to the board, which the user may have
/// named. If that can be done in more than one way, it returns a message that says so.
std::optional<std::string> settle_empty_lines(Table& table, const std::optional<Board>& board);

}  // namespace mkt::reading

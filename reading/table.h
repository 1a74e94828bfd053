// A rectangle of cells, and the evidence that it is meant as a tour. Every choice between two
// readings of a file rests on that evidence: which numbers are there, and which are a knight's
// move from the next.
#pragma once

#include <limits>
#include <span>
#include <vector>

namespace mkt::reading {

/// What a cell holds if not a number: ".", "-", nothing, or something unreadable.
inline constexpr int kBlankCell = std::numeric_limits<int>::min();
inline constexpr int kDashCell = kBlankCell + 1;
inline constexpr int kEmptyCell = kBlankCell + 2;
inline constexpr int kBadCell = kBlankCell + 3;

constexpr bool is_number(int cell) { return cell > kBadCell; }
/// 0 may also be the first number of a tour.
constexpr bool is_blank(int cell) { return cell < kBadCell || cell == -1 || cell == 0; }

/// The narrowest board with a tour is 3x4. Shorter rows and lists are parts of titles.
inline constexpr int kLeastSide = 3;
inline constexpr int kLeastCells = 12;

struct Table {
  int width = 0;
  /// In reading order.
  std::vector<int> cells{};

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] int height() const { return width == 0 ? 0 : size() / width; }
  [[nodiscard]] int at(int row, int column) const { return cells[row * width + column]; }
  [[nodiscard]] std::span<const int> row(int row) const {
    return std::span(cells).subspan(row * width, width);
  }
  [[nodiscard]] Table top(int height) const;
  [[nodiscard]] Table columns(int first, int count) const;
  void add_row(std::span<const int> row) { cells.insert(cells.end(), row.begin(), row.end()); }
};

struct Tally {
  explicit Tally(const Table& table);

  [[nodiscard]] int wrong() const { return repeats + outside; }
  /// Each of N numbers stands once.
  [[nodiscard]] bool is_exact() const { return filled == size && wrong() == 0; }
  [[nodiscard]] bool is_tour() const { return is_exact() && size > 1 && moves == size - 1; }
  /// It is cut out of a tour of a larger board.
  [[nodiscard]] bool is_fragment() const;
  /// It is meant as a tour, though it may be broken or partly filled.
  [[nodiscard]] bool is_plausible() const;

  int size = 0;
  int filled = 0;
  int blanks = 0;
  int repeats = 0;
  int outside = 0;
  /// Consecutive numbers that are a knight's move apart, and those of them that are past N.
  int moves = 0;
  int moves_outside = 0;
};

/// They count up or down in ones, or stand still, but for empty corners. No line of a tour does:
/// cells side by side are not a knight's move apart.
bool are_labels(std::span<const int> cells);

}  // namespace mkt::reading

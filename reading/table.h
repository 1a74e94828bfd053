// A rectangle of numbers, and how to tell the grid in it from its labels and sums.
#pragma once

#include <span>
#include <vector>

namespace mkt::reading {

struct Table {
  int width = 0;
  /// In reading order.
  std::vector<int> values{};

  [[nodiscard]] int size() const { return static_cast<int>(values.size()); }
  [[nodiscard]] int height() const { return width == 0 ? 0 : size() / width; }
  [[nodiscard]] int at(int row, int column) const { return values[row * width + column]; }
  [[nodiscard]] std::vector<int> column(int column) const;
  [[nodiscard]] Table columns(int first, int count) const;
  void add_row(std::span<const int> row);
};

/// How well N numbers serve as a numbering of N cells.
struct Fit {
  /// The first number, 0 or 1.
  int base = 1;
  /// How many of the N numbers from `base` on are there.
  int present = 0;
  int size = 0;

  [[nodiscard]] bool is_exact() const { return present == size; }
  [[nodiscard]] bool reaches(int percent) const { return 100 * present >= percent * size; }
  /// Higher for a better reading, also among tables of different sizes.
  [[nodiscard]] int score() const { return present - (size - present); }
};

Fit fit_of(std::span<const int> numbers);

/// Counts up or down in ones, or stands still. No line of a tour does: cells side by side are
/// not a knight's move apart.
bool is_label_sequence(std::span<const int> numbers);

/// Without its columns of labels, line numbers, repeated prefixes and sums, if it fits better so.
Table without_margins(Table table);

}  // namespace mkt::reading

// Where each weight stands in a vector of weights: the open cells of the prefix, then the lines.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "enumerator/engine.h"
#include "enumerator/weights/path_ends.h"

namespace mkt::weights {

/// The number t on the cell c weighs a(c) + g(c) (t - centre), where g(c) is the sum of the weights
/// of the lines through c. Under the half turn, c and its image c' share the one weight a(c), and t
/// on c also weighs g(c') (t + span - centre), for the number that it puts on c'.
class Slots {
 public:
  static constexpr int kNone = -1;

  /// `capacity` is the Size::kSlots of the nodes.
  Slots(const Graph& graph, const std::vector<LineSum>& sums, const Numbering& root, int capacity);

  [[nodiscard]] int centre() const { return centre_; }
  /// The slots below this are cells, and those from here to size() are lines.
  [[nodiscard]] int cell_count() const { return cell_count_; }
  [[nodiscard]] int size() const { return size_; }
  /// kNone for a cell of the prefix.
  [[nodiscard]] int of_cell(int cell) const { return of_cell_[cell]; }
  /// One cell for each slot of a cell.
  [[nodiscard]] const CellSet<Widest>& owners() const { return owners_; }
  /// Those that found no slot too.
  [[nodiscard]] int line_count() const { return line_count_; }
  /// The slots of the lines through a cell that has a slot.
  [[nodiscard]] const std::vector<int>& lines_through(int cell) const { return lines_[cell]; }
  /// Those cells of a line's slot that have slots.
  [[nodiscard]] const std::vector<int>& cells_on(int slot) const {
    return cells_on_[slot - cell_count_];
  }

  /// 1 for each line, else 0.
  [[nodiscard]] const BySlot<std::int32_t, Widest>& line_marks() const { return line_marks_; }
  /// The scale of lines (see tuning.h) for each line, 1 for each cell, else 0.
  [[nodiscard]] const BySlot<float, Widest>& scales() const { return scales_; }

  /// How often each weight counts in every tour below the prefix: once for an open cell, and for a
  /// line the sum of t - centre over its open cells.
  template <class S>
  [[nodiscard]] BySlot<std::int32_t, S> root_counts() const {
    BySlot<std::int32_t, S> counts;
    std::copy_n(root_counts_.begin(), counts.size(), counts.begin());
    return counts;
  }
  /// Keeps such counts true when a number is placed.
  void place(const Graph& graph, int number, int cell, std::span<std::int32_t> counts) const {
    counts[of_cell_[cell]] = 0;
    for (const int line : lines_[cell]) counts[line] -= number - centre_;
    if (!graph.turns()) return;
    const int partner = number + graph.span();
    for (const int line : lines_[graph.image(cell)]) counts[line] -= partner - centre_;
  }

 private:
  int centre_;
  int line_count_;
  int cell_count_ = 0;
  int size_ = 0;
  CellSet<Widest> owners_;
  std::array<int, kMaxCells> of_cell_{};
  std::array<std::vector<int>, kMaxCells> lines_;
  std::vector<std::vector<int>> cells_on_;
  BySlot<std::int32_t, Widest> line_marks_{};
  BySlot<float, Widest> scales_{};
  BySlot<std::int32_t, Widest> root_counts_{};
};

}  // namespace mkt::weights

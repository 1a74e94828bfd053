// Finds where a grid ends. Empty lines cannot decide that: people leave them inside a grid, and
// leave them out between two. So rows of one width are stacked, and cut where the numbers fit best.
#pragma once

#include <string>
#include <vector>

#include "reading/rows.h"
#include "reading/table.h"

namespace mkt::reading {

/// Rows of one width, without their labels and sums.
struct Stack {
  /// What comes before a row.
  enum class Break { kNone, kGap, kText };

  struct Source {
    /// For Rows::peek().
    int row = 0;
    Break before = Break::kNone;
    /// The text of each kBadCell cell. None if the row has too many or too few cells: then all are
    /// bad.
    std::vector<std::string> bad{};
  };

  /// The best reading as one grid.
  [[nodiscard]] Table grid() const { return table.top(height); }
  /// The rows up to the first empty line or text.
  [[nodiscard]] Table block() const;
  /// How many rows of the file the first `count` of the table reach over.
  [[nodiscard]] int length(int count) const { return sources[count - 1].row + 1; }

  Table table{};
  std::vector<Source> sources{};
  /// Of grid(); 0 if there is none.
  int height = 0;
  bool is_tour = false;
};

/// The stack whose first row, but for labels and padding, is rows.peek(start).
Stack read_stack(Rows& rows, int start, View view);

/// Whether the row holds the sums of the table's columns or rows, whatever stands beside them.
bool holds_sums_of(const Row* row, const Table& table);

}  // namespace mkt::reading

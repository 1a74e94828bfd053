// A decoder knows one layout, and says what the next rows hold if they are in that layout.
//
// Numbers are never a knight's tour by chance. So a decoder may try any reading, as long as it
// gives only whole tours. It gives a broken or partly filled board only where the layout is beyond
// doubt, since the faults of a wrong reading would be false.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/parts.h"
#include "reading/rows.h"
#include "reading/table.h"

namespace mkt::reading {

struct Finding {
  [[nodiscard]] bool is_tour() const { return fit.is_tour() && faults.empty(); }

  /// Its rows are the ranks.
  Table table;
  /// How many rows of the file it takes.
  int length = 0;
  /// As in FoundGrid.
  std::vector<std::string> notes{};
  std::vector<std::string> faults{};
  std::vector<std::string> bad_cells{};
  /// The user gets this in place of a grid.
  std::optional<Remark> refusal{};
  /// More grids in the same rows.
  std::vector<Table> beside{};
  /// It is a list that leaves out cells, so its board may be larger than the table.
  bool spans_only_its_cells = false;
  Fit fit{table};
};

// ranks.cpp
std::optional<Finding> plain_grid(RowSpan rows);
std::optional<Finding> ranks_among_words(RowSpan rows);
// sequences.cpp
std::optional<Finding> numbers_without_rows(RowSpan rows);
// cell_lists.cpp
std::optional<Finding> list_of_cells(RowSpan rows);
// blocks.cpp
std::optional<Finding> grids_side_by_side(RowSpan rows);
std::optional<Finding> blocks_of_columns(RowSpan rows);
std::optional<Finding> hundreds_dropped(RowSpan rows);

/// What the rows begin with: a tour, whole or broken; or nothing. `is_in_a_hurry` tries only plain
/// grids.
std::optional<Finding> decode(RowSpan rows, bool is_in_a_hurry);

/// What the user is told of a finding that starts on this line.
std::vector<Part> parts_of(Finding finding, long line, const std::optional<Board>& board);

inline Remark unreadable(long line, std::string text) {
  return {Remark::Kind::kUnreadable, line, std::move(text)};
}
Remark too_large(long line, long ranks, long files);

}  // namespace mkt::reading

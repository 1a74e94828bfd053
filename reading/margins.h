// What stands around the board in a table: labels, words, sums and padding.
#pragma once

#include <span>

#include "reading/table.h"

namespace mkt::reading {

/// They count up or down in ones, or stand still, but for empty corners. No line of a tour does:
/// cells side by side are not a knight's move apart.
bool are_labels(std::span<const int> cells);

/// The cells are the sums of nearly all the table's files, whatever stands beside them.
bool are_file_sums(std::span<const int> cells, const Table& table);

struct Columns {
  int first = 0;
  int count = 0;

  friend bool operator==(const Columns&, const Columns&) = default;
};

/// Leaves out labels and words on both sides, and then the sums of full ranks.
Columns columns_inside_margins(const Table& table);

/// Where each cell of a board is written, lines of nothing or of dashes only pad or frame it.
/// `may_be_a_rank`: one of them is a run such as "--------", which may be a blank rank as well.
Table without_padding(const Table& table, bool may_be_a_rank);

}  // namespace mkt::reading

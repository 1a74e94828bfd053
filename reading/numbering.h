// From the numbers as printed to a grid numbered from 1. Where there is a choice, the reading
// that gives a knight's tour wins, and a note says so. All throw InputError.
#pragma once

#include <vector>

#include "reading/grid_reader.h"
#include "reading/table.h"

namespace mkt::reading {

/// Refuses a board past the limit, with the line.
Board board_at(int line, int ranks, int files);

/// The table's rows are the ranks.
FoundTour from_table(const Table& table, int line);

/// The numbers come without rows, so the board's shape has to be found.
FoundTour from_sequence(const std::vector<int>& numbers, int line);

/// It has 100 cells or more, and holds the last two digits of each of their numbers.
bool lacks_hundreds(const Table& table);

}  // namespace mkt::reading

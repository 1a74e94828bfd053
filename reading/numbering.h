// From the numbers as printed to a grid numbered from 1. Where there is a choice, the reading
// that gives a knight's tour wins, and a note says so.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/parts.h"
#include "reading/table.h"

namespace mkt::reading {

/// What the next `length` rows of a file are.
struct Finding {
  std::vector<Part> parts;
  int length = 0;
};

Remark unreadable(long line, std::string text);
Remark too_large(long line, long ranks, long files);

/// The table's rows are the ranks.
Part from_table(const Table& table, long line, std::vector<std::string> notes = {});

/// A board of 100 cells or more that has only the last two digits of each number; or nothing.
std::optional<Part> with_hundreds(const Table& table, long line);

struct Shaped {
  Table table;
  Part part;
};

/// The numbers come without rows, or are not the steps of the path. Nothing unless, in some
/// reading on some board, most moves are a knight's.
std::optional<Shaped> from_sequence(const std::vector<int>& numbers, long line);

}  // namespace mkt::reading

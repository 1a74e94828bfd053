// Numbers that come without the rows of their board, or are not the steps of the path. Each
// meaning is tried on each shape of board.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "reading/decoders.h"

namespace mkt::reading {
namespace {

using Numbers = std::vector<int>;

/// The step at which each cell is visited, if the numbers are cells in order of visit.
Numbers steps_of_visits(const Numbers& cells, int first) {
  Numbers steps(cells.size(), kBlankCell);
  int step = 0;
  for (const int cell : cells) {
    ++step;
    if (cell >= first && cell - first < std::ssize(cells)) steps[cell - first] = step;
  }
  return steps;
}

/// The same if each cell names the next. A path starts where no cell points, or else at top left.
Numbers steps_of_successors(const Numbers& next, int first) {
  const Numbers pointed_at = steps_of_visits(next, first);
  Numbers steps(next.size());
  int step = 0;
  for (const bool any_start : {false, true}) {
    for (long start = 0; start < std::ssize(next); ++start) {
      if (!any_start && pointed_at[start] != kBlankCell) continue;
      for (long cell = start; cell >= 0 && cell < std::ssize(next) && steps[cell] == 0;
           cell = long{next[cell]} - first) {
        steps[cell] = ++step;
      }
    }
  }
  return steps;
}

/// The reading that makes the numbers a tour. Two different tours are refused.
std::optional<Finding> tour_of(const Numbers& numbers, RowSpan rows, int length) {
  const int size = static_cast<int>(numbers.size());
  const int first = std::ranges::count(numbers, 0) > std::ranges::count(numbers, size) ? 0 : 1;
  struct Meaning {
    Numbers steps;
    const char* note;
    int first;
  };
  constexpr const char* kSuccessors = "read as a table of successors on {}x{}, with {} at top left";
  std::optional<Finding> tour;
  for (const auto& [steps, note, least] :
       {Meaning{numbers, "read as {} rows of {}", first},
        Meaning{steps_of_visits(numbers, first),
                "read as cells of the {}x{} board in order of visit, with {} at top left", first},
        Meaning{steps_of_successors(numbers, 0), kSuccessors, 0},
        Meaning{steps_of_successors(numbers, 1), kSuccessors, 1}}) {
    for (int ranks = kLeastSide; ranks <= size / kLeastSide; ++ranks) {
      if (size % ranks != 0) continue;
      Finding finding{{size / ranks, steps}, length};
      if (!finding.is_tour() || (tour && tour->table == finding.table)) continue;
      finding.notes = {fmt::format(fmt::runtime(note), ranks, size / ranks, least)};
      if (tour) {
        finding.refusal = unreadable(
            rows[0]->line,
            fmt::format("the numbers are a tour both when {} and when {}: write them as a grid",
                        tour->notes[0], finding.notes[0]));
        return finding;
      }
      tour = std::move(finding);
    }
  }
  return tour;
}

}  // namespace

// A table of successors has a 0 or a repeat at the end of its path, and one number less.
std::optional<Finding> numbers_without_rows(RowSpan rows) {
  struct End {
    int length;
    long count;
  };
  std::vector<End> ends;
  Numbers numbers;
  NumbersMet met;
  for (int i = 0; rows[i] != nullptr && numbers.size() <= 2 * kMaxGridCells; ++i) {
    const Row& row = *rows[i];
    const bool is_whole = !ends.empty() && met.largest == std::ssize(numbers);
    met.add(row.marks);
    if (is_whole && met.repeats > 0) break;
    if (row.marks.empty() || row.is_text_beside(*rows[0]) || met.repeats + met.blanks > 2) break;
    numbers.insert(numbers.end(), row.marks.begin(), row.marks.end());
    const long count = std::ssize(numbers);
    if (count >= kLeastCells && std::abs(met.largest - count) <= 1) ends.push_back({i + 1, count});
  }
  // The longest comes first, since a tour may begin with a tour of its upper ranks. A total, a page
  // number or the start of the next tour can add two false ends, and no more.
  for (int tries = 0; tries < 4 && !ends.empty(); ++tries, ends.pop_back()) {
    numbers.resize(ends.back().count);
    if (auto tour = tour_of(numbers, rows, ends.back().length)) return tour;
  }
  // A serial number may come first or last on the line.
  const Numbers& line = rows[0]->marks;
  if (line.size() <= kLeastCells || line.size() > 2 * kMaxGridCells) return {};
  if (auto tour = tour_of({line.begin() + 1, line.end()}, rows, 1)) return tour;
  return tour_of({line.begin(), line.end() - 1}, rows, 1);
}

}  // namespace mkt::reading

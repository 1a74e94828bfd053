#include "reading/numbering.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mkt::reading {
namespace {

constexpr int kHundred = 100;

/// Whether 0 is the start of the path. Solvers also leave it in the cells that they never reached.
bool counts_from_zero(const Table& table) {
  const auto count = [&](int cell) {
    return std::count(table.cells.begin(), table.cells.end(), cell);
  };
  const auto zeros = count(0);
  if (zeros == 0 || count(table.size()) > 0) return false;
  if (std::count_if(table.cells.begin(), table.cells.end(), is_blank) > zeros) return zeros == 1;
  if (zeros > 2) return false;
  const Tally tally(table);
  const int largest = *std::max_element(table.cells.begin(), table.cells.end());
  const bool is_unfinished = largest == table.size() - zeros && tally.moves == largest - 1;
  if (!is_unfinished || zeros == 2) return !is_unfinished;
  // With one move missing, it is either the first or another one.
  return std::ssize(Grid(table.height(), table.width, table.cells).path()) < largest;
}

/// Finds up to two tours whose numbers end in the table's digits.
class HundredsSearch {
 public:
  explicit HundredsSearch(const Table& table) : table_(table), places_(kHundred) {
    for (int i = 0; i < table.size(); ++i) places_[table.cells[i]].push_back(i);
    std::fill(table_.cells.begin(), table_.cells.end(), 0);
    extend(1, 0);
  }

  [[nodiscard]] const Table* only_tour() const {
    return tours_.size() == 1 && steps_ <= kMaxSteps ? &tours_.front() : nullptr;
  }

 private:
  static constexpr int kMaxSteps = 100000;

  void extend(int number, int from) {
    if (number > table_.size()) return tours_.push_back(table_);
    const auto point = [&](int place) { return Point{place / table_.width, place % table_.width}; };
    for (const int to : places_[number % kHundred]) {
      if (tours_.size() > 1 || ++steps_ > kMaxSteps) return;
      if (table_.cells[to] != 0 || (number > 1 && !is_knight_move(point(from), point(to))))
        continue;
      table_.cells[to] = number;
      extend(number + 1, to);
      table_.cells[to] = 0;
    }
  }

  Table table_;
  std::vector<std::vector<int>> places_;
  std::vector<Table> tours_;
  int steps_ = 0;
};

/// The step at which each cell is visited, if the numbers are cells in order of visit.
std::vector<int> steps_of_visits(const std::vector<int>& cells, int first) {
  std::vector<int> steps(cells.size(), kBlankCell);
  int step = 0;
  for (const int cell : cells) {
    ++step;
    if (cell >= first && cell - first < std::ssize(cells)) steps[cell - first] = step;
  }
  return steps;
}

/// The same if each cell names the next. A path starts where no cell points, or else at top left.
std::vector<int> steps_of_successors(const std::vector<int>& next, int first) {
  const std::vector<int> pointed_at = steps_of_visits(next, first);
  std::vector<int> steps(next.size());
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

}  // namespace

Remark unreadable(long line, std::string text) {
  return {Remark::Kind::kUnreadable, line, std::move(text)};
}

Remark too_large(long line, long ranks, long files) {
  return {Remark::Kind::kTooLarge, line,
          fmt::format("a board of {}x{} is not checked: the limit is {} cells, as on 100x100",
                      ranks, files, kMaxGridCells)};
}

Part from_table(const Table& table, long line, std::vector<std::string> notes) {
  if (table.size() > kMaxGridCells) return too_large(line, table.height(), table.width);
  const int first = counts_from_zero(table) ? 0 : 1;
  if (first == 0) notes.emplace_back("numbered from 0: the grid and its sums count from 1");
  std::vector<int> numbers = table.cells;
  for (int& number : numbers) {
    number = is_number(number) && number != -1 ? number + 1 - first : Grid::kBlank;
  }
  return FoundGrid{.grid = {table.height(), table.width, std::move(numbers)},
                   .line = line,
                   .notes = std::move(notes),
                   .first = first};
}

std::optional<Part> with_hundreds(const Table& table, long line) {
  if (table.size() < kHundred || table.size() > kMaxGridCells) return {};
  std::vector<int> unmatched(kHundred);
  for (int number = 1; number <= table.size(); ++number) ++unmatched[number % kHundred];
  for (const int cell : table.cells) {
    if (cell < 0 || cell >= kHundred || unmatched[cell]-- == 0) return {};
  }
  const HundredsSearch search(table);
  if (const Table* tour = search.only_tour()) {
    return from_table(*tour, line,
                      {"the hundreds were restored, in the only way that gives a tour"});
  }
  if (table.size() == kHundred) return {};
  return unreadable(line,
                    "the grid has only the last two digits of its numbers, and they do not settle "
                    "one tour: write the hundreds too");
}

std::optional<Shaped> from_sequence(const std::vector<int>& numbers, long line) {
  const int size = static_cast<int>(numbers.size());
  const int first = std::count(numbers.begin(), numbers.end(), size) > 0 ||
                            std::count(numbers.begin(), numbers.end(), 0) == 0
                        ? 1
                        : 0;
  constexpr const char* kSuccessors = "a table of successors on {}x{}, with {} at top left";
  const std::vector<std::pair<std::vector<int>, const char*>> readings{
      {numbers, "{} rows of {}"},
      {steps_of_visits(numbers, first),
       "cells of the {}x{} board in order of visit, with {} at top left"},
      {steps_of_successors(numbers, 0), kSuccessors},
      {steps_of_successors(numbers, 1), kSuccessors}};
  std::optional<Table> best;
  std::string note;
  int most = size / 2;
  for (int ranks = kLeastSide; ranks <= size / kLeastSide; ++ranks) {
    for (int i = 0; i < std::ssize(readings) && size % ranks == 0; ++i) {
      const Table table{size / ranks, readings[i].first};
      const int moves = Tally(table).moves;
      if (moves < most || (i > 0 && 4 * moves < 3 * size) ||
          (moves == most && (moves < size - 1 || !best)))
        continue;
      const std::string own = "read as " + fmt::format(fmt::runtime(readings[i].second), ranks,
                                                       table.width, i < 2 ? first : i - 2);
      if (moves == most && (table.width != best->width || table.cells != best->cells)) {
        return Shaped{
            table,
            unreadable(
                line,
                fmt::format("the numbers are a tour both when {} and when {}: write them as a grid",
                            note, own))};
      }
      best = table;
      note = own;
      most = moves;
    }
  }
  if (!best) return {};
  return Shaped{*best, from_table(*best, line, {note})};
}

}  // namespace mkt::reading

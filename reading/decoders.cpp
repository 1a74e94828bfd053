#include "reading/decoders.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace mkt::reading {
namespace {

using Decoder = std::optional<Finding> (*)(RowSpan);

// To add a layout, write a function that turns the next rows into a Table, and name it in
// decoders.h and here. It is asked at the start of every tour that those above it cannot read, so
// it should return soon if the rows are not for it. blocks.cpp has short examples, and a line in
// tests/reading/layouts.cpp tests it on many boards.
constexpr std::array<Decoder, 7> kDecoders{
    plain_grid,            // 1 30 47 52 with any punctuation, or 1,,47,, with empty cells
    numbers_without_rows,  // all on one line, one to a line, or wrapped
    list_of_cells,         // a8 c7 b5, or (1,8) (3,7) (2,5), or row,column,step
    ranks_among_words,     // do 1 | re 30, or 107112 in columns that touch
    grids_side_by_side,    // several grids in the same rows
    blocks_of_columns,     // a wide grid as MATLAB prints it
    hundreds_dropped,      // 07 for 107
};

/// The tour covers only some of a board, whose other cells are blank or carry the path on.
bool is_part_of(const Finding& tour, const Finding& board) {
  if (board.length < tour.length || board.fit.size <= tour.fit.size) return false;
  return board.fit.blanks >= kLeastSide || board.fit.moves >= tour.fit.size;
}

/// The first whole tour. Else the last finding, as the plainest layout comes first, and a special
/// one can look like it.
std::optional<Finding> first_tour(RowSpan rows, std::size_t decoders) {
  std::optional<Finding> broken;
  if (rows[0] == nullptr || rows[0]->tokens.empty()) return broken;
  for (const Decoder decoder : std::span(kDecoders).first(decoders)) {
    std::optional<Finding> finding = decoder(rows);
    if (!finding) continue;
    if (!finding->is_tour()) {
      broken = std::move(finding);
    } else if (!broken || !finding->beside.empty() || !is_part_of(*finding, *broken)) {
      return finding;
    }
  }
  return broken;
}

/// Whether 0 is the start of the path. Solvers also leave it in the cells that they never reached.
bool counts_from_zero(const Table& table) {
  const int zeros = table.count(0);
  if (zeros == 0 || table.count(table.size()) > 0) return false;
  if (std::ranges::count_if(table.cells, is_blank) > zeros) return zeros == 1;
  if (zeros > 2) return false;
  const int largest = std::ranges::max(table.cells);
  const bool is_unfinished = largest == table.size() - zeros && Fit(table).moves == largest - 1;
  if (!is_unfinished || zeros == 2) return !is_unfinished;
  // With one move missing, it is either the first or another one.
  return std::ssize(Grid(table.height(), table.width, table.cells).path()) < largest;
}

/// Numbered from 1.
FoundGrid found_grid(Table table, const Finding& finding, long line) {
  const int first = counts_from_zero(table) ? 0 : 1;
  for (int& cell : table.cells)
    cell = is_number(cell) && cell != -1 ? cell + 1 - first : Grid::kBlank;
  const int ranks = table.height();
  Grid grid(ranks, table.width, std::move(table.cells));
  FoundGrid found{std::move(grid),   line, {}, finding.notes, finding.faults,
                  finding.bad_cells, first};
  if (first == 0) found.notes.emplace_back("numbered from 0: the grid and its sums count from 1");
  if (finding.fit.filled == finding.fit.size && 4 * finding.fit.moves < finding.fit.size) {
    found.notes.emplace_back(
        "hardly a move is a knight's: if the numbers are not the steps of a path, they are not "
        "understood");
  }
  return found;
}

}  // namespace

std::optional<Finding> decode(RowSpan rows, bool is_in_a_hurry) {
  const std::size_t decoders = is_in_a_hurry ? 1 : kDecoders.size();
  std::optional<Finding> found = first_tour(rows, decoders);
  if (!found || found->fit.size > kMaxGridCells) return found;
  // With no more than one misprint, all its rows belong to it.
  const Fit& fit = found->fit;
  if (fit.filled == fit.size && fit.repeats + fit.outside <= 1 && found->faults.empty())
    return found;
  // A caption, stray numbers or a piece of a tour must not swallow the start of a whole one.
  for (int start = 1; start < found->length; ++start) {
    const std::optional<Finding> inner = first_tour(rows.from(start), start == 1 ? decoders : 1);
    if (!inner || !inner->is_tour()) continue;
    const bool is_under_blank_ranks =
        found->fit.blanks >= kLeastSide && !rows[start]->after_gap &&
        found->table.width == inner->table.width &&
        std::ranges::any_of(cut_at_spaces(*rows[start - 1]).cells, is_blank);
    if (!is_under_blank_ranks) return first_tour(rows.first(start), decoders);
  }
  return found;
}

std::vector<Part> parts_of(Finding finding, long line, const std::optional<Board>& board) {
  Table& table = finding.table;
  if (finding.refusal) return {*finding.refusal};
  if (table.size() > kMaxGridCells) return {too_large(line, table.height(), table.width)};
  if (finding.fit.is_fragment()) {
    return {
        unreadable(line, fmt::format("{} rows of {} numbers are only part of a tour, as the "
                                     "numbers run to {}. Are rows or columns missing?",
                                     table.height(), table.width, std::ranges::max(table.cells)))};
  }
  if (finding.fit.empties > 0 && finding.bad_cells.empty()) {
    if (const auto doubt = settle_empty_lines(table, board)) return {unreadable(line, *doubt)};
    if (table.size() < finding.fit.size)
      finding.notes.emplace_back("empty rows or columns were left out, as no part of the board");
  }
  std::vector<Part> parts;
  parts.emplace_back(found_grid(std::move(table), finding, line));
  for (const Table& next : finding.beside) parts.emplace_back(found_grid(next, finding, line));
  return parts;
}

Remark too_large(long line, long ranks, long files) {
  return {Remark::Kind::kTooLarge, line,
          fmt::format("a board of {}x{} is not checked: the limit is {} cells, as on 100x100",
                      ranks, files, kMaxGridCells)};
}

}  // namespace mkt::reading

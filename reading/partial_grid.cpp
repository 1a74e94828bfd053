// A grid with blanks offers no check that it was read rightly, as a full one does by holding each
// of 1..N. So it must be the only grid of its file, and whatever is doubtful is refused.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "reading/grid_reader.h"
#include "reading/numbering.h"
#include "reading/rows.h"
#include "reading/table.h"
#include "support/error.h"

namespace mkt {
namespace reading {
namespace {

bool is_empty_cell(int value) { return value == kEmptyCell; }
bool is_blank(int value) { return value == kBlank || value == 0 || value == -1; }

bool is_all_empty(std::span<const int> values) {
  return std::all_of(values.begin(), values.end(), is_empty_cell);
}

/// Numbers that count through the line, but for corners with nothing in them; or one prefix.
bool is_labels(std::span<const int> values, std::size_t corners) {
  std::vector<int> labels(values.begin(), values.end());
  std::erase_if(labels, is_empty_cell);
  if (labels.size() < kLeastSide || labels.size() + corners < values.size()) return false;
  return is_label_sequence(labels) && std::count_if(labels.begin(), labels.end(), is_blank) <= 1;
}

/// Words and hardly anything else, as in "Puzzle 7,,,,", unless each row begins so.
bool is_heading(const Row& row, const Row* previous, const Row* next) {
  if (row.kind == Row::Kind::kText) return true;
  const auto filled =
      row.width() - std::count_if(row.values.begin(), row.values.end(), is_empty_cell);
  if (row.words.empty()) return row.width() < kLeastSide && (previous == nullptr || filled == 0);
  const auto is_alike = [&](const Row* other) {
    return other != nullptr && other->words == row.words && other->width() >= kLeastSide;
  };
  return filled < kLeastSide && !is_alike(previous) && !is_alike(next);
}

std::vector<Row> grid_rows(std::string_view text, bool comments) {
  Rows rows(text, {.blanks = true, .comments = comments});
  std::vector<Row> kept;
  bool is_spaced = true;
  for (; rows.peek() != nullptr; rows.drop(1)) {
    const Row& row = *rows.peek();
    if (is_heading(row, kept.empty() ? nullptr : &kept.back(), rows.peek(1))) continue;
    if (is_labels(row.values, 2)) continue;
    if (kept.size() > kMaxCells) {
      refuse(row.line, fmt::format("the grid has more than {} cells, the limit", kMaxCells));
    }
    if (row.after_gap && !is_spaced && std::ssize(kept) == row.width()) {
      refuse(row.line, "a second grid seems to start here, and the file must hold just one");
    }
    is_spaced = is_spaced && (kept.empty() || row.after_gap);
    kept.push_back(row);
  }
  return kept;
}

Table table_from(const std::vector<Row>& rows) {
  Table table{rows.front().width()};
  for (const Row& row : rows) {
    if (row.width() != table.width) {
      refuse(row.line, fmt::format("this row has {} cells, but line {} has {}. Write . in each "
                                   "blank cell",
                                   row.width(), rows.front().line, table.width));
    }
    table.add_row(row.values);
  }
  const int side = static_cast<int>(std::lround(std::sqrt(table.size())));
  if (rows.size() == 1 && side * side == table.size()) table.width = side;
  return table;
}

/// Where every cell of the board has a mark, empty cells around it are only padding.
void strip_padding(std::vector<Row>& rows) {
  const auto has_hole = [](const Row& row) {
    const auto first = std::find_if_not(row.values.begin(), row.values.end(), is_empty_cell);
    const auto hole = std::find_if(first, row.values.end(), is_empty_cell);
    return first != row.values.end() &&
           (hole - first < kLeastSide || !is_all_empty({hole, row.values.end()}));
  };
  const auto has_blank = [](const Row& row) {
    return std::any_of(row.values.begin(), row.values.end(), is_blank);
  };
  if (std::any_of(rows.begin(), rows.end(), has_hole)) return;
  std::vector<int> numbers;
  for (const Row& row : rows) numbers.insert(numbers.end(), row.values.begin(), row.values.end());
  std::erase_if(numbers, is_empty_cell);
  if (std::none_of(rows.begin(), rows.end(), has_blank) && !fit_of(numbers).is_exact()) return;
  for (Row& row : rows) std::erase_if(row.values, is_empty_cell);
  std::erase_if(rows, [](const Row& row) { return row.values.empty(); });
}

/// Spreadsheets and Markdown add empty rows and columns that look just like blank ones.
void refuse_doubtful_edges(const Table& table, int line) {
  const bool tall = table.height() > table.width;
  const int lines = tall ? table.height() : table.width;
  int empty = 0;
  for (int i = 0; i < lines; ++i) {
    const bool is_empty =
        tall ? is_all_empty(std::span(table.values).subspan(i * table.width, table.width))
             : is_all_empty(table.column(i));
    if (is_empty) ++empty;
  }
  const int excess = std::abs(table.height() - table.width);
  if (excess == 0 || empty < excess) return;
  refuse(line, fmt::format("the table is {}x{}, but its empty {} may not all belong to the board. "
                           "Write . in each blank cell",
                           table.height(), table.width, tall ? "rows" : "columns"));
}

}  // namespace
}  // namespace reading

PartialGrid read_partial_grid(std::string_view bytes) {
  using namespace reading;
  const std::string text = plain_text(bytes);
  std::vector<Row> rows = grid_rows(text, false);
  if (rows.empty()) rows = grid_rows(text, true);
  strip_padding(rows);
  if (rows.empty()) throw InputError("no grid found. Write a row on each line, with . for a blank");

  const int line = rows.front().line;
  Table table = table_from(rows);
  while (table.width > 1 && is_labels(table.column(0), 0))
    table = table.columns(1, table.width - 1);
  while (table.width > 1 && is_labels(table.column(table.width - 1), 0)) {
    table = table.columns(0, table.width - 1);
  }
  refuse_doubtful_edges(table, line);

  PartialGrid grid{board_at(line, table.height(), table.width)};
  const Board& board = grid.board;
  if (const Fit fit = fit_of(table.values); fit.base == 0 && fit.is_exact()) {
    const Tour from_zero = from_table(table, line).grid;
    if (from_zero.is_knights_tour() && !from_zero.is_closed()) {
      refuse(line, "the grid is a whole tour numbered from 0. Number from 1: here 0 is a blank");
    }
  }
  for (const Cell cell : board.cells()) {
    const int number = table.values[index(cell)];
    if (is_blank(number) || is_empty_cell(number)) continue;
    const int at = rows[rows.size() == 1 ? 0 : board.row(cell)].line;
    if (number < 1 || number > board.size()) {
      refuse(at, fmt::format("{} is outside 1 to {}, the numbers of the {} board", number,
                             board.size(), board.name()));
    }
    for (const Given& given : grid.givens) {
      if (given.number != number) continue;
      refuse(at, fmt::format("{} appears twice, on {} and {}", number, board.name(given.cell),
                             board.name(cell)));
    }
    grid.givens.push_back({cell, number});
  }
  return grid;
}

}  // namespace mkt

// Spreadsheets and Markdown add empty rows and columns that look just like blank ranks and files.
// A guess could have another board searched, and report that a puzzle has no solution. So a line
// is kept or dropped only where the numbers, or the user, leave one reading.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "reading/table.h"
#include "support/text.h"

namespace mkt::reading {
namespace {

/// How many rows or columns are empty at each edge.
struct EmptyEdges {
  explicit EmptyEdges(const Table& table)
      : top(table.height()), bottom(top), left(table.width), right(left) {
    for (int i = 0; i < table.size(); ++i) {
      if (table.cells[i] == kEmptyCell) continue;
      top = std::min(top, i / table.width);
      bottom = table.height() - 1 - i / table.width;
      left = std::min(left, i % table.width);
      right = std::min(right, table.width - 1 - i % table.width);
    }
  }

  int top;
  int bottom;
  int left;
  int right;
};

/// Odd numbers lie on one colour and even ones on the other, and a stray row swaps the colours of
/// all that is below it. Returns the table without such rows, if that mends its colours.
Table without_stray_rows(const Table& table) {
  Table mended{table.width};
  std::optional<int> colour_of_even;
  int empty_rows_above = 0;
  for (int row = 0; row < table.height(); ++row) {
    const std::span<const int> cells = table.row(row);
    for (int column = 0; column < table.width; ++column) {
      if (cells[column] <= 0) continue;
      const int colour = (mended.height() + column + cells[column]) % 2;
      if (colour != colour_of_even.value_or(colour)) {
        if (empty_rows_above == 0) return table;
        mended.cells.resize(mended.size() - table.width);
      }
      colour_of_even = colour_of_even.value_or(colour);
      empty_rows_above = 0;
    }
    mended.add_row(cells);
    empty_rows_above = std::ranges::count(cells, kEmptyCell) == table.width ? 1 : 0;
  }
  return mended;
}

/// A board that the table may hold.
struct Cutout {
  const Table* table;
  Point corner;
  int ranks;
  int files;

  [[nodiscard]] std::string shape() const { return fmt::format("{}x{}", ranks, files); }
};

/// Adds those that have room for the largest number. Of each shape, only the outermost.
void add_cutouts(const Table& table, std::vector<Cutout>& cutouts) {
  const auto [top, bottom, left, right] = EmptyEdges(table);
  const int largest = std::ranges::max(table.cells);
  for (int rows = top + bottom; rows >= 0; --rows) {
    for (int columns = left + right; columns >= 0; --columns) {
      const int ranks = table.height() - rows;
      const int files = table.width - columns;
      if (std::min(ranks, files) < kLeastSide || ranks * files < largest) continue;
      const Point nearest{std::max(rows - bottom, 0), std::max(columns - right, 0)};
      const Point farthest{std::min(rows, top), std::min(columns, left)};
      for (const Point corner : std::set{nearest, farthest})
        cutouts.push_back({&table, corner, ranks, files});
    }
  }
}

/// Such as "the first row, the last 2 columns".
std::string doubtful_lines(const Table& table, bool has_stray_rows) {
  const EmptyEdges edges(table);
  std::vector<std::string> names;
  const auto name = [&](int count, const char* end, const char* line) {
    if (count == 1) names.push_back(fmt::format("the {} {}", end, line));
    if (count > 1) names.push_back(fmt::format("the {} {} {}s", end, count, line));
  };
  name(edges.top, "first", "row");
  name(has_stray_rows ? 1 : 0, "inner", "row");
  name(edges.bottom, "last", "row");
  name(edges.left, "first", "column");
  name(edges.right, "last", "column");
  return joined(names, ", ");
}

}  // namespace

std::optional<std::string> settle_empty_lines(Table& table, const std::optional<Board>& board) {
  // With so few numbers, empty lines are to be expected, and a wrong colour may be a mistake.
  const bool is_sparse = Fit(table).filled <= std::max(table.height(), table.width);
  if (is_sparse && !board && table.is_square()) return {};
  const Table mended = without_stray_rows(table);
  std::vector<Cutout> cutouts;
  add_cutouts(mended, cutouts);
  if (mended != table && is_sparse) add_cutouts(table, cutouts);
  std::erase_if(cutouts, [&](const Cutout& cut) { return board && cut.shape() != board->name(); });
  if (cutouts.size() <= 1) {
    for (const Cutout& cut : cutouts) table = cut.table->part(cut.corner, cut.ranks, cut.files);
    return {};
  }
  const std::string least = cutouts.front().shape();
  const std::string most = cutouts.back().shape();
  return fmt::format(
      "the table is {}x{}, but its empty rows or columns ({}) may belong to the board or not. {}",
      table.height(), table.width, doubtful_lines(table, mended != table),
      least == most ? "To say which do, write . in each blank cell of the board"
                    : fmt::format("It may be {} {} {}. To say which, write . in each blank cell of "
                                  "the board, or add --board to --given",
                                  least, cutouts.size() == 2 ? "or" : "up to", most));
}

}  // namespace mkt::reading

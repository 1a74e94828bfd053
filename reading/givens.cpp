// A grid with blanks offers no check that it was read rightly, as a full one does by its moves. A
// rank too few means another board, and a false count. So it must be the only grid of its file, and
// each row around it is either plainly text, or refused.
#include "reading/givens.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "reading/decoders.h"
#include "reading/margins.h"

namespace mkt::reading {
namespace {

/// A row that is no rank of the grid.
struct Aside {
  enum class Kind {
    kText,
    kNumbers,     ///< one or two, which may be the size of the board
    kCells,       ///< what a rank would hold
    kRun,         ///< such as "........", which is a blank rank or a rule
    kEmptyCells,  ///< such as ",,,,,,,"
  };

  Kind kind;
  long line;
  std::string text;
  std::vector<int> cells;
};

Aside aside_of(const Row& row) {
  using Kind = Aside::Kind;
  const auto aside = [&](Kind kind, std::vector<int> cells = {}) {
    return Aside{kind, row.line, printable(row.text), std::move(cells)};
  };
  if (row.tokens.empty() || are_labels(row.marks)) return aside(Kind::kText);
  if (row.rule > 0) return aside(Kind::kRun, std::vector(row.rule, kBlankCell));
  if (row.is_dotted_line() && row.words.empty()) return aside(Kind::kRun, row.marks);
  const std::vector<int> fields = cut_at_dividers(row).cells;
  if (fields.size() >= kLeastSide) {
    if (std::ranges::count(fields, kEmptyCell) == std::ssize(fields))
      return aside(Kind::kEmptyCells);
    if (std::ranges::any_of(fields, is_number)) return aside(Kind::kCells);
  }
  // In a line of text, dashes are punctuation.
  const std::vector<int> cells = row.words.empty() ? cut_at_spaces(row).cells : row.marks;
  if (std::ranges::count_if(cells, is_blank) > 1) return aside(Kind::kCells);
  if (!row.words.empty() || row.marks.empty()) return aside(Kind::kText);
  return aside(row.marks.size() < kLeastSide ? Kind::kNumbers : Kind::kCells, row.marks);
}

/// The grid of a file, and all that stands around it.
struct Contents {
  std::optional<FoundGrid> found;
  /// Its blanks are empty cells of a table.
  bool has_empty_cells = false;
  std::vector<Aside> asides;
};

FoundGrid grid_of(Finding finding, long line, const std::optional<Board>& board) {
  const bool is_open = finding.spans_only_its_cells;
  std::vector<Part> parts = parts_of(std::move(finding), line, board);
  if (const auto* remark = std::get_if<Remark>(&parts.front())) refuse(remark->line, remark->text);
  auto& found = std::get<FoundGrid>(parts.front());
  if (parts.size() > 1)
    refuse(line, "grids stand side by side here, and the file must hold just one");
  require_searchable(found);
  if (!found.faults.empty()) refuse(line, found.faults.front());
  if (is_open && !board) {
    refuse(line, fmt::format("these cells span {}, but their board may be larger. Add --board, or "
                             "write them as a grid",
                             found.grid.shape()));
  }
  return std::move(found);
}

bool has_numbers_outside_its_list(const Row& row) {
  return std::ranges::count_if(row.tokens, &Token::has_value) >
         std::ranges::count_if(row.listed(), &Token::has_value);
}

Contents contents_of(Rows& rows, const std::optional<Board>& board) {
  constexpr std::size_t kMostAsides = 1000;
  Contents contents;
  for (const Row* row = rows.peek(); row != nullptr; row = rows.peek()) {
    std::optional<Finding> finding = decode({&rows}, false);
    if (!finding) {
      contents.asides.push_back(aside_of(*row));
      if (contents.asides.size() > kMostAsides)
        refuse(row->line, fmt::format("more than {} lines are no part of a grid", kMostAsides));
      rows.drop(1);
      continue;
    }
    if (contents.found)
      refuse(row->line,
             "a second grid seems to start here, and the file must hold just one. Between "
             "the ranks of one grid, leave out headings and comments");
    const int length = finding->length;
    contents.has_empty_cells = finding->fit.empties > 0;
    contents.found = grid_of(std::move(*finding), row->line, board);
    for (int i = 0; i < length; ++i) {
      const Row& inner = *rows.peek(i);
      const bool is_rule = inner.rule > 0 && inner.rule != contents.found->grid.files();
      if (inner.tokens.empty() || is_rule) contents.asides.push_back(aside_of(inner));
      if (!has_numbers_outside_its_list(inner)) continue;
      contents.found->notes.push_back(
          fmt::format("line {}: the numbers outside its brackets are no givens", inner.line));
    }
    rows.drop(length);
  }
  return contents;
}

/// It may have been meant as a rank.
bool is_doubtful(const Aside& aside, const Contents& contents, bool is_board_named) {
  if (aside.kind == Aside::Kind::kText) return false;
  if (aside.kind == Aside::Kind::kCells || !contents.found) return true;
  const Grid& grid = contents.found->grid;
  if (aside.kind == Aside::Kind::kNumbers) {
    // A lone number may be a rank whose empty cells were trimmed.
    const bool is_size = aside.cells.size() == 2 || aside.cells[0] == grid.ranks();
    return !is_size || aside.line > contents.found->line;
  }
  if (is_board_named) return false;
  return aside.kind == Aside::Kind::kRun ? std::ssize(aside.cells) == grid.files()
                                         : contents.has_empty_cells;
}

bool ends_in_sums(const Grid& grid) {
  const auto last = std::span(grid.numbers()).last(grid.files());
  std::vector<long> sums(grid.files());
  for (int i = 0; i + grid.files() < grid.size(); ++i) sums[i % grid.files()] += grid.numbers()[i];
  return std::ranges::max(last) > 0 && std::ranges::equal(sums, last);
}

bool may_have_sums(const Grid& grid) {
  std::vector<int> by_files;
  for (int column = 0; column < grid.files(); ++column) {
    for (int row = 0; row < grid.ranks(); ++row) by_files.push_back(grid.at({row, column}));
  }
  return ends_in_sums(grid) || ends_in_sums({grid.files(), grid.ranks(), by_files});
}

PartialGrid givens_of(const FoundGrid& found) {
  const Tour tour = found.grid.to_tour();
  if (found.first == 0 && found.grid.blanks() > 0) {
    refuse(found.line,
           "the grid has one 0 among other blanks, such as -1 or ., so it seems to count from 0. "
           "Number it from 1, and write all blanks alike");
  }
  if (found.first == 0 && tour.is_knights_tour() && !tour.is_closed()) {
    refuse(found.line,
           "the grid is a whole tour numbered from 0. Number from 1: here 0 is a blank");
  }
  const Board& board = tour.board();
  PartialGrid grid{board};
  for (const Cell cell : board.cells()) {
    const int number = tour.at(cell) - 1 + found.first;
    if (number == 0) continue;
    if (number < 1 || number > board.size()) {
      refuse(found.line, fmt::format("{} is outside 1 to {}, the numbers of the {} board", number,
                                     board.size(), board.name()));
    }
    for (const Given& given : grid.givens) {
      if (given.number != number) continue;
      refuse(found.line, fmt::format("{} appears twice, on {} and {}", number,
                                     board.name(given.cell), board.name(cell)));
    }
    grid.givens.push_back({cell, number});
  }
  if (may_have_sums(found.grid)) {
    refuse(found.line,
           "the last row or column holds the sums of the others, and so may be no part "
           "of the board. Leave sums out");
  }
  // A lone 0 is a blank here, whatever the note on it says.
  if (found.first == 1) grid.notes = found.notes;
  return grid;
}

}  // namespace

PartialGrid read_givens(std::istream& bytes, const std::optional<Board>& board) {
  Text text(bytes, {.most_bytes = kMaxTourFileBytes});
  Rows rows(text);
  Contents contents = contents_of(rows, board);
  const auto is_text = [](const Aside& aside) { return aside.kind == Aside::Kind::kText; };
  // With nothing else in the file, "#" may be a prefix on each line of a grid.
  if (!contents.found && std::ranges::all_of(contents.asides, is_text) &&
      rows.rewind_without_comments()) {
    contents = contents_of(rows, board);
  }
  for (const Aside& aside : contents.asides) {
    if (!is_doubtful(aside, contents, board.has_value())) continue;
    refuse(aside.line,
           fmt::format("'{}' is not understood as part of a partly filled grid. Write a rank on "
                       "each line, with . in each blank cell, and begin other lines with #. Leave "
                       "out sums, and headings between the ranks",
                       aside.text));
  }
  if (!contents.found)
    throw InputError("no grid found. Write a row on each line, with . for a blank");
  PartialGrid grid = givens_of(*contents.found);
  for (const Aside& aside : contents.asides) {
    const bool is_comment =
        aside.text.starts_with('#') && std::ranges::any_of(aside.text, is_ascii_letter);
    const bool is_title = is_comment || std::ranges::none_of(aside.text, is_digit);
    if (is_title && aside.line < contents.found->line) continue;
    grid.notes.push_back(fmt::format("line {} gives no cells: '{}'", aside.line, aside.text));
  }
  return grid;
}

}  // namespace mkt::reading

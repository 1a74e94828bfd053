#include "reading/grid_finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "reading/cell_list.h"
#include "reading/stack.h"

namespace mkt::reading {
namespace {

constexpr const char* kHardlyAMove =
    "hardly a move is a knight's: if the numbers are not the steps of a path, they are not "
    "understood";

/// A misprint or two leave no doubt of the reading.
bool is_nearly_tour(const Table& table) {
  const Tally tally(table);
  return tally.size - tally.filled + tally.wrong() <= 2 && 4 * tally.moves > 3 * tally.size &&
         !tally.is_fragment();
}

/// Keeps the best of the findings that it is offered, and of equal ones the first.
struct Choice {
  /// Where moves cannot tell, as on a nearly empty board, a square is the likelier shape.
  void offer(const Table& table, int handicap, Finding offered) {
    const Tally tally(table);
    const int own = 4 * (tally.moves - tally.wrong() - (tally.size - tally.filled - tally.blanks)) +
                    (table.width == table.height() ? 8 : 0) - handicap;
    if (finding && own <= merit) return;
    finding = std::move(offered);
    merit = own;
  }

  std::optional<Finding> finding;
  int merit = 0;
};

void name_bad_cells(Rows& rows, const Stack& stack, FoundGrid& found) {
  const Table table = stack.grid();
  bool has_all_rows = true;
  for (int row = 0; row < stack.height; ++row) {
    const auto& [at, before, texts] = stack.sources[row];
    auto text = texts.begin();
    for (int column = 0; column < table.width && text != texts.end(); ++column) {
      if (table.at(row, column) != kBadCell) continue;
      found.bad_cells.push_back(fmt::format("{} on line {} is '{}'", found.grid.name({row, column}),
                                            rows.peek(at)->line, printable(*text++)));
    }
    if (!texts.empty() || table.at(row, 0) != kBadCell) continue;
    has_all_rows = false;
    found.bad_cells.push_back(fmt::format("line {} has {} cells where the other rows have {}",
                                          rows.peek(at)->line, rows.peek(at)->marks.size(),
                                          table.width));
  }
  if (found.bad_cells.empty() || !has_all_rows || Tally(table).blanks > 0) return;
  std::vector<bool> seen(table.size() + 1);
  for (const int number : found.grid.numbers())
    seen[number > 0 && number <= table.size() ? number : 0] = true;
  for (int number = 1; number <= table.size(); ++number) {
    if (!seen[number])
      found.bad_cells.push_back(fmt::format("{} is missing", number - 1 + found.first));
  }
}

/// Spreadsheets and Markdown add empty rows and columns that look just like blank ones.
bool has_doubtful_edges(const Table& table) {
  const bool is_tall = table.height() > table.width;
  int empty = 0;
  for (int i = 0; i < std::max(table.height(), table.width); ++i) {
    const Table line =
        is_tall ? Table{1, {table.row(i).begin(), table.row(i).end()}} : table.columns(i, 1);
    empty += std::count(line.cells.begin(), line.cells.end(), kEmptyCell) == line.size() ? 1 : 0;
  }
  return table.height() != table.width && empty >= std::abs(table.height() - table.width);
}

Finding as_grid(Rows& rows, const Stack& stack) {
  const Table table = stack.grid();
  const long line = rows.peek(stack.sources.front().row)->line;
  Finding finding{{from_table(table, line)}, stack.length(stack.height)};
  while (holds_sums_of(rows.peek(finding.length), table)) ++finding.length;
  auto* found = std::get_if<FoundGrid>(&finding.parts.front());
  if (found == nullptr || stack.is_tour) return finding;
  if (found->grid.blanks() == 0 && 4 * Tally(table).moves < table.size())
    found->notes.emplace_back(kHardlyAMove);
  name_bad_cells(rows, stack, *found);
  if (has_doubtful_edges(table)) {
    finding.parts = {
        unreadable(line, fmt::format("the table is {}, but its empty rows or columns may not all "
                                     "belong to the board. Write . in each blank cell",
                                     found->grid.shape()))};
  }
  return finding;
}

std::vector<Part> side_by_side(const Table& table, long line) {
  if (3 * Tally(table).repeats < table.size() || table.height() < kLeastSide) return {};
  for (int width = kLeastSide; 2 * width <= table.width; ++width) {
    std::vector<Part> parts;
    for (int first = 0; first < table.width && table.width % width == 0; first += width) {
      const Table part = table.columns(first, width);
      if (const Tally tally(part);
          10 * tally.wrong() > tally.filled || 3 * tally.moves < tally.size)
        break;
      parts.push_back(from_table(part, line));
    }
    if (std::ssize(parts) * width == table.width) return parts;
  }
  return {};
}

/// MATLAB, R and pandas print a wide grid in blocks of columns, one below another.
void offer_column_blocks(Rows& rows, const Stack& stack, long line, Choice& choice) {
  Table whole = stack.block();
  const int height = whole.height();
  int next = stack.length(height);
  const auto is_caption = [](const Row* row) {
    return row != nullptr && (!row->words.empty() || row->marks.empty() || are_labels(row->marks));
  };
  while (Tally(whole).is_fragment() && whole.size() <= kMaxGridCells) {
    for (int skipped = 0; skipped < 3 && is_caption(rows.peek(next)); ++skipped) ++next;
    Table block;
    for (int i = 0; i < height; ++i) {
      const Row* row = rows.peek(next++);
      if (row == nullptr || row->marks.empty() || (i > 0 && std::ssize(row->marks) != block.width))
        return;
      block.width = static_cast<int>(row->marks.size());
      block.add_row(row->marks);
    }
    const int labels = block.width > 1 && are_labels(block.columns(0, 1).cells) ? 1 : 0;
    Table wider{whole.width + block.width - labels};
    for (int i = 0; i < height; ++i) {
      wider.add_row(whole.row(i));
      wider.add_row(block.row(i).subspan(labels));
    }
    whole = std::move(wider);
  }
  if (next == stack.length(height) || 10 * Tally(whole).moves < 9 * whole.size()) return;
  choice.offer(whole, 0,
               {{from_table(whole, line, {"its blocks of columns were put side by side"})}, next});
}

/// Numbers on one line, one to a line, or wrapped at any width.
struct Sequence {
  Sequence(Rows& rows, int start) {
    constexpr int kMost = 10 * kMaxGridCells;
    const Row& first = *rows.peek(start);
    std::vector<bool> seen;
    int wrong = 0;
    struct {
      int size = 0;
      int length = 0;
    } whole;
    const auto is_wrong = [&](int cell) {
      return cell > kMost || (cell > 0 && cell < std::ssize(seen) && seen[cell]);
    };
    for (const Row* row = &first; row != nullptr && !row->marks.empty();
         row = rows.peek(start + ++length)) {
      const auto count = std::ssize(row->marks);
      const bool starts_anew =
          2 * std::count_if(row->marks.begin(), row->marks.end(), is_wrong) > count &&
          (count >= kLeastCells || (wrong == 0 && std::ssize(seen) <= size() + 1));
      if (size() >= kLeastCells && (row->after_gap || starts_anew)) break;
      if ((!row->words.empty() && row->words != first.words) || wrong > 3 + size() / 4 ||
          size() > kMost)
        break;
      if (length == 1 && size() < kLeastSide && count >= kLeastSide) break;  // A size or a caption.
      if (length == 1) width = count == size() ? size() : 0;
      for (const int cell : row->marks) {
        numbers.push_back(cell);
        wrong += is_wrong(cell) || cell <= 0 ? 1 : 0;
        if (cell <= 0 || cell > kMost) continue;
        seen.resize(std::max<std::size_t>(seen.size(), cell + 1));
        seen[cell] = true;
      }
      if (wrong <= 1 && std::ssize(seen) - 1 + wrong == size() &&
          row->marks.back() >= (size() == whole.size + 1 ? 1 : 0))
        whole = {size(), length + 1};
    }
    // A few numbers after a whole numbering are a total or a page number.
    if (whole.size >= kLeastCells && size() - whole.size <= whole.size / 4) {
      numbers.resize(whole.size);
      length = whole.length;
    }
    if (length == 1) width = size();
    const bool may_have_serial = size() > kLeastCells && (length == 1 || length == size());
    if (may_have_serial && !Tally({1, numbers}).is_exact() &&
        Tally({1, {numbers.begin() + 1, numbers.end()}}).is_exact()) {
      numbers.erase(numbers.begin());
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(numbers.size()); }

  std::vector<int> numbers;
  int length = 0;
  /// Of its first two rows, or 0 if they differ.
  int width = 0;
};

/// What is left to say of numbers that no reading makes a knight's path.
std::optional<Finding> as_misfit(const Sequence& sequence, long line) {
  const int size = sequence.size();
  const Tally tally({1, sequence.numbers});
  const auto only = [&](Part part) { return Finding{{std::move(part)}, sequence.length}; };
  const bool is_sorted = std::is_sorted(sequence.numbers.begin(), sequence.numbers.end());
  if (size > kMaxGridCells) {
    Remark remark = unreadable(
        line, fmt::format("{} numbers are more than the limit of {} cells", size, kMaxGridCells));
    if (is_sorted || 2 * tally.blanks > size) remark.kind = Remark::Kind::kPassedOver;
    return only(remark);
  }
  if (size < kLeastCells || sequence.width == 0) return {};
  const int side = static_cast<int>(std::lround(std::sqrt(size)));
  if (sequence.length == 1 && side * side == size && tally.blanks > 1 && tally.wrong() == 0) {
    return only(
        from_table({side, sequence.numbers}, line, {fmt::format("read as {0} rows of {0}", side)}));
  }
  if (tally.is_exact() && std::min(sequence.width, sequence.length) >= kLeastSide &&
      sequence.width * sequence.length == size) {
    return only(from_table({sequence.width, sequence.numbers}, line, {kHardlyAMove}));
  }
  if (is_sorted || 5 * (tally.wrong() + tally.blanks) > size) return {};
  return only(
      unreadable(line, fmt::format("these {} numbers are not understood: they are a tour on no "
                                   "shape of board. Check their count, or write them as a grid",
                                   size)));
}

Finding as_fragment(Rows& rows, const Stack& stack, int height) {
  const Table table = stack.table.top(height);
  const long line = rows.peek(stack.sources.front().row)->line;
  int length = stack.length(height);
  if (table.size() > kMaxGridCells) {
    const std::size_t width = rows.peek(length - 1)->marks.size();
    for (; rows.peek(length) != nullptr && rows.peek(length)->marks.size() == width &&
           !rows.peek(length)->after_gap;
         ++length)
      ++height;
    return {{too_large(line, height, table.width)}, length};
  }
  return {
      {unreadable(line, fmt::format("{} rows of {} numbers are only part of a tour, as the numbers "
                                    "run to {}. Are rows or columns missing?",
                                    height, table.width,
                                    *std::max_element(table.cells.begin(), table.cells.end())))},
      length};
}

/// The readings of rows that are not simply a tour.
std::optional<Finding> best_reading(Rows& rows, const Stack& plain) {
  Choice choice;
  const int start =
      plain.sources.empty() || !rows.peek()->marks.empty() ? 0 : plain.sources.front().row;
  const long line = rows.peek(start)->line;
  const Table block = plain.block();
  if (block.size() > 0) {
    if (auto part = with_hundreds(block, line))
      return Finding{{*part}, plain.length(block.height())};
    if (auto parts = side_by_side(block, line); !parts.empty())
      return Finding{parts, plain.length(block.height())};
  }

  if (plain.height == block.height() && is_nearly_tour(block)) return as_grid(rows, plain);
  int digits = 0;
  for (int i = 0; i < 16 && rows.peek(i) != nullptr && !rows.peek(i)->marks.empty(); ++i) {
    for (const Token& token : rows.peek(i)->tokens)
      digits = std::max(digits, token.has_value() ? static_cast<int>(token.text.size()) : 0);
  }
  for (const View view :
       {View{}, {.dashes = true}, {true, true}, {.digits = 2}, {.digits = 3}, {.digits = 4}}) {
    if (view.digits > 0 && static_cast<int>(view.digits) >= digits) break;
    const Stack stack = view.dashes || view.digits > 0 ? read_stack(rows, 0, view) : plain;
    const Table table = stack.grid();
    const Tally tally(table);
    const auto empty = std::count(table.cells.begin(), table.cells.end(), kEmptyCell);
    // Only its numbers can show that a table of empty cells or dashes is a board.
    const bool is_sure = view.empties      ? tally.filled > 0
                         : view.digits > 0 ? 2 * tally.moves > tally.size
                                           : 4 * empty <= tally.size;
    if (is_sure && tally.is_plausible())
      choice.offer(table, view.empties ? 6 : view.dashes ? 5 : 0, as_grid(rows, stack));
  }
  if (block.size() > 0) offer_column_blocks(rows, plain, line, choice);

  const Sequence sequence(rows, start);
  if (sequence.size() >= kLeastCells && sequence.size() <= kMaxGridCells &&
      5 * Tally({1, sequence.numbers}).wrong() <= sequence.size()) {
    if (auto shaped = from_sequence(sequence.numbers, line);
        shaped && Tally(shaped->table).is_plausible()) {
      choice.offer(shaped->table, 0, {{std::move(shaped->part)}, start + sequence.length});
    }
  }
  if (choice.finding) return choice.finding;
  for (const int height : {std::max(block.height(), plain.height), block.height()}) {
    if (Tally(plain.table.top(height)).is_fragment()) return as_fragment(rows, plain, height);
  }
  return start > 0 ? std::nullopt : as_misfit(sequence, line);
}

/// The row at which a whole tour begins that the finding would swallow; or 0. Some tours hold a
/// tour of a smaller board, and so do some partly filled boards, so a small one does not count.
int start_of_hidden_tour(Rows& rows, const Finding& finding) {
  int height = 0;
  for (int i = 0; i < finding.length; ++i) {
    const Row& row = *rows.peek(i);
    height += std::ssize(row.marks) + row.dashes >= kLeastSide && !are_labels(row.marks) ? 1 : 0;
  }
  const auto* found = std::get_if<FoundGrid>(&finding.parts.front());
  const bool is_remark = found == nullptr;
  if (!is_remark && is_nearly_tour({found->grid.files(), found->grid.numbers()})) return 0;
  for (int start = 1; start < finding.length && height <= 1000; ++start) {
    if (rows.peek(start)->marks.size() < kLeastSide) continue;
    const Stack stack = read_stack(rows, start, {});
    if (!stack.is_tour) continue;
    if (is_remark || 3 * stack.height >= 2 * height || stack.length(stack.height) > finding.length)
      return start;
  }
  return 0;
}

}  // namespace

std::optional<Finding> find_whole_grid(Rows& rows) {
  const Stack plain = read_stack(rows, 0, {});
  if (!plain.is_tour) return {};
  // Dashes beside a tour only separate, unless they make it part of a square board.
  const Row* after = rows.peek(plain.length(plain.height));
  if (rows.peek()->dashes > 1 || (after != nullptr && after->dashes > 1)) {
    const Stack dashed = read_stack(rows, 0, {.dashes = true});
    const Tally tally(dashed.grid());
    if (dashed.height == dashed.table.width && tally.filled + tally.blanks == tally.size &&
        tally.moves == plain.grid().size() - 1)
      return as_grid(rows, dashed);
  }
  return as_grid(rows, plain);
}

std::optional<Finding> find_grids(Rows& rows) {
  const Row& first = *rows.peek();
  if (first.tokens.empty()) return {};
  // No rank of a tour holds all the numbers up to its length.
  if (first.marks.size() >= kLeastCells && first.marks.size() <= kMaxGridCells &&
      Tally({1, first.marks}).is_exact()) {
    std::optional<Shaped> shaped = from_sequence(first.marks, first.line);
    if (shaped && Tally(shaped->table).is_tour()) return Finding{{std::move(shaped->part)}, 1};
  }
  if (std::optional<Finding> tour = find_whole_grid(rows)) return tour;
  const Stack plain = read_stack(rows, 0, {});
  if (std::optional<Finding> list = find_cell_list(rows)) return list;
  std::optional<Finding> finding = best_reading(rows, plain);
  const int start = finding ? start_of_hidden_tour(rows, *finding) : 0;
  if (start == 0) return finding;
  const auto is_above = [&](const Stack::Source& source) { return source.row < start; };
  const int height =
      static_cast<int>(std::count_if(plain.sources.begin(), plain.sources.end(), is_above));
  if (Tally(plain.table.top(height)).is_fragment()) return as_fragment(rows, plain, height);
  return {};
}

}  // namespace mkt::reading

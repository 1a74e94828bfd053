#include "reading/table.h"

#include <algorithm>
#include <utility>

#include "reading/rows.h"

namespace mkt::reading {
namespace {

/// In most rows: a misprint in the grid must not hide its sums.
bool holds_sums(const Table& table, int first, int column) {
  int matches = 0;
  for (int row = 0; row < table.height(); ++row) {
    long sum = 0;
    for (int i = first; i < column; ++i) sum += table.at(row, i);
    if (sum == table.at(row, column)) ++matches;
  }
  return 2 * matches > table.height();
}

}  // namespace

std::vector<int> Table::column(int column) const { return columns(column, 1).values; }

Table Table::columns(int first, int count) const {
  Table part{count};
  part.values.reserve(static_cast<std::size_t>(count) * height());
  for (int row = 0; row < height(); ++row) {
    part.add_row(std::span(values).subspan(row * width + first, count));
  }
  return part;
}

void Table::add_row(std::span<const int> row) {
  values.insert(values.end(), row.begin(), row.end());
}

Fit fit_of(std::span<const int> numbers) {
  const int size = static_cast<int>(numbers.size());
  std::vector<char> seen(size + 1);
  for (const int number : numbers) {
    if (number >= 0 && number <= size) seen[number] = 1;
  }
  const int base = seen.front() > seen.back() ? 0 : 1;
  const auto first = seen.begin() + base;
  return {base, static_cast<int>(std::count(first, first + size, 1)), size};
}

bool is_label_sequence(std::span<const int> numbers) {
  bool rises = true;
  bool falls = true;
  for (std::size_t i = 1; i < numbers.size() && (rises || falls); ++i) {
    const long step = static_cast<long>(numbers[i]) - numbers[i - 1];
    rises = rises && (step == 0 || step == 1);
    falls = falls && (step == 0 || step == -1);
  }
  return rises || falls;
}

Table without_margins(Table table) {
  const Fit whole = fit_of(table.values);
  if (whole.is_exact()) return table;
  int first = 0;
  int end = table.width;
  while (end - first > kLeastSide && is_label_sequence(table.column(first))) ++first;
  while (end - first > kLeastSide &&
         (is_label_sequence(table.column(end - 1)) || holds_sums(table, first, end - 1))) {
    --end;
  }
  if (end - first == table.width) return table;
  Table inner = table.columns(first, end - first);
  // Labels up to N count as present in the whole, so give the inner table the benefit of a tie.
  return fit_of(inner.values).score() >= whole.score() ? std::move(inner) : std::move(table);
}

}  // namespace mkt::reading

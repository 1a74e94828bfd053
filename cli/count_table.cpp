#include "cli/count_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "board/problem_spelling.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt::cli {
namespace {

using Count = std::optional<std::uint64_t>;
/// The heading, and a cell for each row.
using Column = std::vector<std::string>;

std::string column_of(MagicKind kind) {
  std::string name(name_of(kind));
  std::ranges::replace(name, ' ', '-');
  return name;
}

Count count_in(const Survey& row, std::string_view column) {
  if (!row.complete() || (row.only_counted && needs_tours(column))) return {};
  if (column == "numbered") return row.numbered;
  if (column == "frenicle") return row.frenicle();
  if (column == "arithmetic") return row.counts.arithmetic;
  if (column == "geometric") return row.counts.geometric;
  const std::optional<KindCounts> kinds = row.frenicle_kinds();
  return kinds ? Count((*kinds)[*std::ranges::find(kMagicKinds, column, column_of)]) : Count();
}

/// Without the classes and kinds of which no board is known to have any.
std::vector<std::string> columns_in_use(const std::vector<Survey>& rows) {
  std::vector<std::string> names = count_columns();
  std::erase_if(names, [&](const std::string& name) {
    const auto has_any = [&](const Survey& row) { return count_in(row, name).value_or(0) > 0; };
    return name != "numbered" && name != "frenicle" && std::ranges::none_of(rows, has_any);
  });
  return names;
}

std::vector<Column> columns_of(const std::vector<Survey>& rows,
                               const std::vector<std::string>& names, const std::string& unknown) {
  std::vector<Column> columns;
  const auto add = [&](const std::string& heading, const auto& cell_of) {
    Column& column = columns.emplace_back(1, heading);
    for (const Survey& row : rows) column.push_back(cell_of(row));
  };
  add("board", [](const Survey& row) { return row.problem.board.name(); });
  add("complete", [](const Survey& row) { return row.complete() ? "yes" : "no"; });
  for (const std::string& name : names) {
    add(name, [&](const Survey& row) {
      const Count count = count_in(row, name);
      return count ? std::to_string(*count) : unknown;
    });
  }
  add("cpu_seconds", [](const Survey& row) { return fmt::format("{:.2f}", row.cost.cpu_seconds); });
  return columns;
}

std::string lines_of(const std::vector<Column>& columns, std::string_view separator) {
  std::string text;
  for (std::size_t line = 0; line < columns.front().size(); ++line) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const Column& column : columns) cells.push_back(column[line]);
    text += joined(cells, separator) + '\n';
  }
  return text;
}

std::string latex_heading(std::string column) {
  if (column == "frenicle") return "Fr\\'enicle";
  if (column == column_of(MagicKind::kNone) || column == column_of(MagicKind::kDiagonal)) {
    std::ranges::replace(column, '-', ' ');
  }
  column.front() = std::toupper(column.front());
  return column;
}

std::string latex_count(Count count) { return count ? with_commas(*count) : "--"; }

}  // namespace

std::vector<std::string> count_columns() {
  std::vector<std::string> names{"numbered", "frenicle", "arithmetic", "geometric"};
  for (const MagicKind kind : kMagicKinds) names.push_back(column_of(kind));
  return names;
}

bool needs_tours(std::string_view column) {
  return column == "arithmetic" || column == "geometric";
}

std::string table_text(const std::vector<Survey>& rows) {
  std::vector<Column> columns = columns_of(rows, columns_in_use(rows), "-");
  for (Column& column : columns) {
    const std::size_t width = std::ranges::max(column, {}, &std::string::size).size();
    for (std::string& cell : column) cell.insert(0, width - cell.size(), ' ');
  }
  return lines_of(columns, "  ");
}

std::string table_csv(const std::vector<Survey>& rows) {
  return lines_of(columns_of(rows, count_columns(), ""), ",");
}

std::string table_latex(const std::vector<Survey>& rows) {
  const std::vector<std::string> names = columns_in_use(rows);
  std::string text = fmt::format(
      "% Made by mkt. The first row counts the {}.\n\\begin{{tabular}}{{l{}}}\n\\hline\nBoard",
      describe(rows.front().problem), std::string(names.size(), 'r'));
  for (const std::string& name : names) text += " & " + latex_heading(name);
  text += " \\\\\n\\hline\n";
  for (const Survey& row : rows) {
    text += fmt::format("${} \\times {}$", row.problem.board.ranks(), row.problem.board.files());
    for (const std::string& name : names) text += " & " + latex_count(count_in(row, name));
    text += " \\\\\n";
  }
  return text + "\\hline\n\\end{tabular}\n";
}

std::string b_file(const std::vector<Survey>& rows, const std::vector<std::string>& columns,
                   int first_index) {
  std::string text = fmt::format("# Term {} counts the {} ({}).\n", first_index,
                                 describe(rows.front().problem), joined(columns, " + "));
  std::int64_t index = first_index;
  for (const Survey& row : rows) {
    if (!row.complete()) break;
    std::uint64_t term = 0;
    for (const std::string& column : columns) {
      const Count count = count_in(row, column);
      if (!count) {
        throw InputError(
            fmt::format("the journal of {} holds only counts, and they do not tell '{}'",
                        row.problem.board.name(), column));
      }
      term += *count;
    }
    text += fmt::format("{} {}\n", index++, term);
  }
  return text;
}

}  // namespace mkt::cli

#include "catalogue/grid_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace mkt {

std::string format_grid(const Grid& grid) {
  const std::size_t width = std::to_string(grid.size()).size();
  std::string text;
  int column = 0;
  for (const int number : grid.numbers()) {
    const std::string digits = number == Grid::kBlank ? "." : std::to_string(number);
    text.append(width - std::min(width, digits.size()), ' ');
    text += digits;
    text += ++column % grid.files() == 0 ? '\n' : ' ';
  }
  return text;
}

std::string format_comment(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    lines.append("# ").append(line).append("\n");
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return lines;
}

std::string join_numbers(std::span<const int> numbers, std::string_view separator) {
  return fmt::to_string(fmt::join(numbers, separator));
}

std::string file_letters(const Board& /*board*/, int column) { return file_letters(column); }

std::vector<std::vector<int>> rows_of(const Grid& grid) {
  const int files = grid.files();
  std::vector<std::vector<int>> rows;
  for (auto first = grid.numbers().begin(); first != grid.numbers().end(); first += files) {
    rows.emplace_back(first, first + files);
  }
  return rows;
}

}  // namespace mkt

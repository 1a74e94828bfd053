// The reader is a pipeline, with a file in reading/ for each stage: decode the bytes,
// flatten markup, split rows into tokens, then find lists of cells and grids among the rows.
#include "reading/grid_reader.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "reading/cell_list.h"
#include "reading/grid_finder.h"
#include "reading/rows.h"
#include "support/error.h"

namespace mkt {
namespace {

void check_size(std::size_t bytes) {
  if (bytes <= kMaxTourFileBytes) return;
  throw InputError(fmt::format("it is larger than {} MiB, the limit", kMaxTourFileBytes >> 20));
}

/// A row's text without the marks of a comment or a spreadsheet. Keys of JSON are no title.
std::string title_from(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  if (text.find("\":") != std::string_view::npos && text.find('#') > text.find('"')) return {};
  std::string title;
  for (const char byte : text.substr(std::min(text.find_first_not_of("#| \t,;"), text.size()))) {
    const bool starts_character = (byte & 0xC0) != 0x80;
    if (title.size() >= kLongest && starts_character) break;
    const bool is_space = byte >= 0 && byte <= ' ';
    if (!is_space || (!title.empty() && title.back() != ' ')) title += is_space ? ' ' : byte;
  }
  title.erase(title.find_last_not_of("| ,;") + 1);
  const bool is_quoted =
      title.size() > 1 && title.front() == '"' && title.find('"', 1) == title.size() - 1;
  return is_quoted ? title.substr(1, title.size() - 2) : title;
}

std::vector<FoundTour> find_tours(std::string_view text, reading::RowOptions options) {
  reading::Rows rows(text, options);
  std::vector<FoundTour> tours;
  std::string_view heading;
  while (rows.peek() != nullptr) {
    std::vector<FoundTour> found;
    if (std::optional<FoundTour> list = reading::take_cell_list(rows)) {
      found.push_back(std::move(*list));
    } else {
      found = reading::take_grids(rows);
    }
    if (found.empty()) {
      if (!rows.peek()->words.empty()) heading = rows.peek()->text;
      rows.drop(1);
      continue;
    }
    for (FoundTour& tour : found) {
      tour.title = title_from(heading);
      tours.push_back(std::move(tour));
    }
    heading = {};
  }
  return tours;
}

/// The tour of the 1x1 board is too short for the other rules: a 1, and otherwise only text.
std::optional<int> line_of_lone_one(std::string_view text) {
  std::optional<int> line;
  for (reading::Rows rows(text, {}); rows.peek() != nullptr; rows.drop(1)) {
    const reading::Row& row = *rows.peek();
    if (row.kind == reading::Row::Kind::kText) continue;
    if (line || !row.words.empty() || row.values != std::vector{1}) return {};
    line = row.line;
  }
  return line;
}

std::string load(const std::string& path) {
  std::error_code unknown;
  const std::uintmax_t size =
      std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, unknown);
  if (!unknown) check_size(size);
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  if (!file) throw InputError(std::strerror(errno));
  std::string bytes;
  if (!unknown) bytes.reserve(size);
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    check_size(bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  if (std::ferror(file.get()) != 0) throw InputError(std::strerror(errno));
  return bytes;
}

template <typename Read>
auto read_file_with(Read read, const std::string& path) {
  try {
    return read(load(path));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path == "-" ? "standard input" : path, error.what()));
  }
}

}  // namespace

std::vector<FoundTour> read_tours(std::string_view bytes) {
  check_size(bytes.size());
  const std::string text = reading::plain_text(bytes);
  std::vector<FoundTour> tours = find_tours(text, {});
  if (!tours.empty()) return tours;
  if (const std::optional<int> line = line_of_lone_one(text)) return {{{Board(1, 1), {1}}, *line}};
  // With nothing else in the file, "#" may be a prefix on each line of a grid.
  try {
    return find_tours(text, {.comments = true});
  } catch (const InputError&) {
    return {};
  }
}

std::vector<FoundTour> read_tour_file(const std::string& path) {
  return read_file_with(read_tours, path);
}

PartialGrid read_partial_grid_file(const std::string& path) {
  return read_file_with(read_partial_grid, path);
}

}  // namespace mkt

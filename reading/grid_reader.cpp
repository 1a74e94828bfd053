// The searches take a file whole or not at all, so here a part that cannot be read is an error.
#include "reading/grid_reader.h"

#include <fmt/core.h>

#include <optional>
#include <sstream>
#include <utility>

#include "reading/givens.h"
#include "reading/parts.h"
#include "reading/text.h"

namespace mkt {
namespace {

/// A note goes with the next tour, or else with the last.
std::vector<FoundTour> tours_in(std::istream& bytes) {
  std::vector<FoundTour> tours;
  std::vector<std::string> notes;
  const auto attach_notes = [&] {
    for (std::string& note : std::exchange(notes, {}))
      tours.back().notes.push_back(std::move(note));
  };
  read_parts(bytes, {.most_bytes = kMaxTourFileBytes}, [&](Part part) {
    if (const auto* remark = std::get_if<Remark>(&part)) {
      if (remark->kind == Remark::Kind::kHeading) return;
      if (remark->kind != Remark::Kind::kPassedOver) refuse(remark->line, remark->text);
      return notes.push_back(fmt::format("line {}: {}", remark->line, remark->text));
    }
    auto& found = std::get<FoundGrid>(part);
    require_searchable(found);
    if (found.grid.blanks() == found.grid.size()) return;
    tours.push_back({found.grid.to_tour(),
                     found.line,
                     std::move(found.title),
                     std::move(found.notes),
                     std::move(found.faults),
                     {},
                     found.first});
    attach_notes();
  });
  if (!tours.empty()) attach_notes();
  return tours;
}

std::istringstream stream_of(std::string_view bytes) {
  reading::check_size(bytes.size(), kMaxTourFileBytes);
  return std::istringstream(std::string(bytes));
}

void with_named_errors(const std::string& path,
                       const std::function<void(std::istream&)>& read) try {
  with_file(path, {.most_bytes = kMaxTourFileBytes}, read);
} catch (const UnreadableFile&) {
  throw;
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", name_of_file(path), error.what()));
}

}  // namespace

std::vector<FoundTour> read_tours(std::string_view bytes) {
  std::istringstream stream = stream_of(bytes);
  return tours_in(stream);
}

PartialGrid read_partial_grid(std::string_view bytes, const std::optional<Board>& board) {
  std::istringstream stream = stream_of(bytes);
  return reading::read_givens(stream, board);
}

std::vector<FoundTour> read_tour_file(const std::string& path) {
  std::vector<FoundTour> tours;
  with_named_errors(path, [&](std::istream& bytes) { tours = tours_in(bytes); });
  return tours;
}

PartialGrid read_partial_grid_file(const std::string& path, const std::optional<Board>& board) {
  std::optional<PartialGrid> grid;
  with_named_errors(path, [&](std::istream& bytes) { grid = reading::read_givens(bytes, board); });
  return std::move(*grid);
}

}  // namespace mkt

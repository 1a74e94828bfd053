// The searches take a file whole or not at all, so here a part that cannot be read is an error.
#include "reading/grid_reader.h"

#include <fmt/core.h>

#include <filesystem>
#include <optional>
#include <sstream>
#include <utility>

#include "reading/parts.h"

namespace mkt {
namespace {

[[noreturn]] void refuse(long line, const std::string& message) {
  throw InputError(fmt::format("line {}: {}", line, message));
}

void check_size(std::uintmax_t bytes) {
  if (bytes <= kMaxTourFileBytes) return;
  throw InputError(fmt::format("it is larger than {} MiB, the limit", kMaxTourFileBytes >> 20));
}

/// The part's grid, or null for a remark that is no error.
FoundGrid* grid_in(Part& part) {
  if (const auto* remark = std::get_if<Remark>(&part)) {
    if (remark->kind == Remark::Kind::kUnreadable) refuse(remark->line, remark->text);
    return nullptr;
  }
  auto& found = std::get<FoundGrid>(part);
  if (!found.bad_cells.empty()) {
    refuse(found.line, "this grid has unreadable cells: " + found.bad_cells.front());
  }
  if (found.grid.size() > kMaxCells) {
    refuse(found.line, fmt::format("a board of {} has more than {} cells, the limit",
                                   found.grid.shape(), kMaxCells));
  }
  return &found;
}

const Remark* passed_over_in(const Part& part) {
  const auto* remark = std::get_if<Remark>(&part);
  return remark != nullptr && remark->kind == Remark::Kind::kPassedOver ? remark : nullptr;
}

struct TourCollector {
  using Result = std::vector<FoundTour>;

  void add(Part part) {
    if (const Remark* remark = passed_over_in(part)) {
      notes.push_back(fmt::format("line {}: {}", remark->line, remark->text));
    }
    FoundGrid* found = grid_in(part);
    if (found == nullptr || found->grid.blanks() == found->grid.size()) return;
    tours.push_back({found->grid.to_tour(), static_cast<int>(found->line), std::move(found->title),
                     std::move(found->notes), std::move(found->faults)});
    attach_notes();
  }

  void attach_notes() {
    for (std::string& note : std::exchange(notes, {}))
      tours.back().notes.push_back(std::move(note));
  }

  Result result() {
    if (!tours.empty()) attach_notes();
    return std::move(tours);
  }

  Result tours;
  std::vector<std::string> notes;
};

/// A grid with blanks offers no check that it was read rightly, as a full one does by holding each
/// of 1..N. So it must be the only grid of its file, and whatever is doubtful is refused.
struct GivenCollector {
  using Result = PartialGrid;

  void add(Part part) {
    if (const Remark* remark = passed_over_in(part)) {
      refuse(remark->line,
             "these numbers are not understood as a partly filled grid. Write a row on each line, "
             "with . in each blank cell, and begin other lines with #");
    }
    FoundGrid* next = grid_in(part);
    if (next == nullptr) return;
    if (found)
      refuse(next->line, "a second grid seems to start here, and the file must hold just one");
    if (!next->faults.empty()) refuse(next->line, next->faults.front());
    found = std::move(*next);
  }

  [[nodiscard]] Result result() const {
    if (!found) throw InputError("no grid found. Write a row on each line, with . for a blank");
    const Tour tour = found->grid.to_tour();
    if (found->first == 0 && found->grid.blanks() > 0) {
      refuse(found->line,
             "the grid has one 0 among other blanks, such as -1 or ., so it seems to count from 0. "
             "Number it from 1, and write all blanks alike");
    }
    if (found->first == 0 && tour.is_knights_tour() && !tour.is_closed()) {
      refuse(found->line,
             "the grid is a whole tour numbered from 0. Number from 1: here 0 is a blank");
    }
    const Board& board = tour.board();
    PartialGrid grid{board};
    for (const Cell cell : board.cells()) {
      const int number = tour.at(cell) - 1 + found->first;
      if (number == 0) continue;
      if (number < 1 || number > board.size()) {
        refuse(found->line, fmt::format("{} is outside 1 to {}, the numbers of the {} board",
                                        number, board.size(), board.name()));
      }
      for (const Given& given : grid.givens) {
        if (given.number != number) continue;
        refuse(found->line, fmt::format("{} appears twice, on {} and {}", number,
                                        board.name(given.cell), board.name(cell)));
      }
      grid.givens.push_back({cell, number});
    }
    return grid;
  }

  std::optional<FoundGrid> found;
};

template <typename Collector>
typename Collector::Result collect(std::string_view bytes) {
  check_size(bytes.size());
  Collector collector;
  std::istringstream stream{std::string(bytes)};
  read_parts(stream, kDefaultEncoding, [&](Part part) { collector.add(std::move(part)); });
  return collector.result();
}

template <typename Collector>
typename Collector::Result collect_file(const std::string& path) try {
  std::error_code unknown;
  const auto size = std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, unknown);
  if (!unknown) check_size(size);
  Collector collector;
  read_file_parts(path, kDefaultEncoding, [&](Part part) { collector.add(std::move(part)); });
  return collector.result();
} catch (const UnreadableFile&) {
  throw;
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", name_of_file(path), error.what()));
}

}  // namespace

std::vector<FoundTour> read_tours(std::string_view bytes) { return collect<TourCollector>(bytes); }

PartialGrid read_partial_grid(std::string_view bytes) { return collect<GivenCollector>(bytes); }

std::vector<FoundTour> read_tour_file(const std::string& path) {
  return collect_file<TourCollector>(path);
}

PartialGrid read_partial_grid_file(const std::string& path) {
  return collect_file<GivenCollector>(path);
}

}  // namespace mkt

#include "cli/tour_files.h"

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <utility>

#include "catalogue/verifier.h"
#include "cli/wording.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr const char* kLayouts =
    "mkt reads a grid with a row on each line and . for a blank (also as CSV, Markdown, HTML, "
    "LaTeX or JSON); the cells in order of visit, such as a8 c7 b5 or (1,8) (3,7) (2,5); and rows "
    "of row,column,step. From a spreadsheet, save the grid as CSV.";

bool is_folder(const std::string& path) {
  std::error_code unreadable;
  return path != "-" && std::filesystem::is_directory(path, unreadable);
}

/// A catalogue may well be empty, and then no other layout would help.
std::string why_no_tour(const std::string& path) {
  const std::filesystem::path file(path);
  if (file.filename() == "tours.txt" && file.parent_path().filename() == "catalogue") {
    return "no tour found, as this catalogue is empty. `mkt status` says whether its run is "
           "complete.";
  }
  return fmt::format("no tour found. {}", kLayouts);
}

/// After the report so far, where both go to one terminal or file.
void tell(const std::string& message) {
  std::fflush(stdout);
  log(message);
}

std::vector<std::string> wrong_in(const FoundGrid& found) {
  if (!found.faults.empty()) return found.faults;
  std::vector<std::string> faults = found.bad_cells;
  for (std::string& fault : path_faults(found.grid, found.first)) {
    faults.push_back(std::move(fault));
  }
  return faults;
}

std::string progress_of(const FoundGrid& found) {
  const Grid& grid = found.grid;
  const int filled = grid.size() - grid.blanks();
  const int length = static_cast<int>(grid.path().size());
  const std::string path = "a legal path of " + count_of(length, "cell");
  if (length == filled) return fmt::format("{}, {} blank", path, grid.blanks());
  return fmt::format("{} of {} cells are filled{}", filled, grid.size(),
                     length < 2 ? "" : fmt::format("; from {} they make {}", found.first, path));
}

}  // namespace

Option encoding_option(std::string& encoding) {
  encoding = kDefaultEncoding;
  return {"--encoding", "NAME",
          "Of files with no byte-order mark, such as windows-1252 (default: UTF-8)", &encoding};
}

std::string file_of_tours(const std::string& path) {
  if (!is_folder(path)) return path;
  for (const char* name : {"catalogue/tours.txt", "tours.txt"}) {
    const std::filesystem::path file = std::filesystem::path(path) / name;
    std::error_code unreadable;
    if (std::filesystem::exists(file, unreadable)) return file.string();
  }
  return path;
}

FileReport read_grids(const std::string& path, const std::string& encoding,
                      const std::function<void(FoundGrid)>& take) {
  if (is_folder(path)) {
    tell(
        fmt::format("mkt: {}: this folder has no catalogue/tours.txt. A run writes that when it "
                    "ends, unless it only counts.",
                    path));
    return {.all_read = false};
  }
  constexpr long kMostNotes = 20;
  FileReport report;
  bool has_grid = false;
  long notes = 0;
  const auto remark_on = [&](const Remark& remark) {
    if (remark.kind == Remark::Kind::kHeading) return report.heading.push_back(remark.text);
    const bool is_note = remark.kind == Remark::Kind::kPassedOver;
    report.all_read = report.all_read && is_note;
    has_grid = has_grid || remark.kind == Remark::Kind::kTooLarge;
    if (is_note && ++notes > kMostNotes) return;
    tell(fmt::format("{}{}: line {}: {}", is_note ? "note: " : "mkt: ", name_of_file(path),
                     remark.line, remark.text));
  };
  const auto judge = [&](Part part) {
    if (const auto* remark = std::get_if<Remark>(&part)) return remark_on(*remark);
    auto& found = std::get<FoundGrid>(part);
    if (found.grid.blanks() == found.grid.size() && found.bad_cells.empty()) {
      return remark_on({Remark::Kind::kPassedOver, found.line,
                        fmt::format("an empty {} board was passed over", found.grid.shape())});
    }
    has_grid = true;
    report.all_read = report.all_read && found.bad_cells.empty();
    take(std::move(found));
  };
  try {
    const ReadOptions options{encoding};
    with_file(path, options, [&](std::istream& bytes) { read_parts(bytes, options, judge); });
  } catch (const UnreadableFile& error) {
    tell(std::string("mkt: ") + error.what());
    return {.all_read = false};
  }
  if (notes > kMostNotes) {
    tell(fmt::format("note: {}: {} passed over", name_of_file(path),
                     count_of(notes - kMostNotes, "more part was", "more parts were")));
  }
  if (!has_grid) tell(fmt::format("mkt: {}: {}", name_of_file(path), why_no_tour(path)));
  report.all_read = report.all_read && has_grid;
  return report;
}

std::vector<std::string> faults_of(const FoundGrid& found) {
  std::vector<std::string> faults = wrong_in(found);
  if (faults.empty() && found.grid.blanks() > 0) faults.push_back(progress_of(found));
  return faults;
}

bool is_partly_filled(const FoundGrid& found) {
  return found.grid.blanks() > 0 && wrong_in(found).empty();
}

std::string verdict_on(const FoundGrid& found) {
  const char* kind = !found.bad_cells.empty()  ? "grid with unreadable cells"
                     : is_partly_filled(found) ? "board, partly filled"
                                               : "grid, not a tour";
  const bool has_blanks = found.grid.blanks() > 0 && found.bad_cells.empty() &&
                          found.faults.empty() && !is_partly_filled(found);
  return fmt::format("{} {}: {}{}", found.grid.shape(), kind, join_faults(faults_of(found)),
                     has_blanks ? "; " + progress_of(found) : "");
}

std::string advice_on(const std::string& path, const FoundGrid& found) {
  if (!is_partly_filled(found)) return {};
  if (found.grid.size() > kMaxCells) {
    return fmt::format("mkt run --given completes boards of up to {} cells only", kMaxCells);
  }
  return fmt::format("to complete it{}: mkt run --given {} (add --sums none for any knight's tour)",
                     found.first == 0 ? ", number it from 1, and then" : "",
                     path == "-" ? "FILE" : shell_word(path));
}

std::vector<FoundTour> require_tours(const std::string& path) {
  std::vector<FoundTour> tours = read_tour_file(path);
  if (!tours.empty()) return tours;
  throw InputError(fmt::format("{}: no tour found. {}", name_of_file(path), kLayouts));
}

std::vector<std::string> faults_of(const FoundTour& found) {
  return found.faults.empty() ? tour_faults(found.grid) : found.faults;
}

}  // namespace mkt::cli

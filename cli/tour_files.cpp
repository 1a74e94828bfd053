#include "cli/tour_files.h"

#include <fmt/core.h>

#include "catalogue/verifier.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

std::string name_of_file(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace

std::vector<FoundTour> require_tours(const std::string& path) {
  std::vector<FoundTour> tours = read_tour_file(path);
  if (!tours.empty()) return tours;
  throw InputError(fmt::format(
      "{}: no tour found. Give a grid of numbers with a row on each line, or the cells in order of "
      "visit, such as a8 c7 b5 ...",
      name_of_file(path)));
}

std::vector<std::string> faults_of(const FoundTour& found) {
  return found.faults.empty() ? tour_faults(found.grid) : found.faults;
}

std::string place_of(const std::string& path, const FoundTour& found) {
  return fmt::format("{}:{}", name_of_file(path), found.line);
}

}  // namespace mkt::cli

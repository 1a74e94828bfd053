#include "reading/parts.h"

#include "reading/grid_reader.h"

namespace mkt {

void read_file_parts(const std::string& path, const std::string& /*encoding*/,
                     const std::function<void(Part)>& take) {
  for (const FoundTour& found : read_tour_file(path)) {
    take(FoundGrid{found.grid, found.line, found.title, found.notes, found.faults});
  }
}

std::string name_of_file(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace mkt

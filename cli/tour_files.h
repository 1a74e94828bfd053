// What verify and show share: reading a file that must hold grids, and judging each.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "reading/grid_reader.h"
#include "reading/parts.h"

namespace mkt::cli {

/// --encoding. It sets the variable to its default.
Option encoding_option(std::string& encoding);

/// The tours of the catalogue, for a run directory or its folder `catalogue`. Else the path itself.
std::string file_of_tours(const std::string& path);

struct FileReport {
  /// False if the file or a part of it is unreadable, or it holds no grid: ExitCode::kBadInput.
  bool all_read = true;
  /// The lines of text that open the file, above the first grid's own title.
  std::vector<std::string> heading{};
};

/// Gives each grid as soon as it is read, and logs what is passed over or unreadable.
FileReport read_grids(const std::string& path, const std::string& encoding,
                      const std::function<void(FoundGrid)>& take);

/// Why it is no knight's tour, in the terms of the file. Empty just when it is one.
std::vector<std::string> faults_of(const FoundGrid& found);

/// It has blanks, and nothing in it is wrong.
bool is_partly_filled(const FoundGrid& found);

/// For what is no tour, such as "8x8 grid, not a tour: 53 is missing, 35 appears twice".
std::string verdict_on(const FoundGrid& found);

/// How to complete a partly filled board. Empty for other grids.
std::string advice_on(const std::string& path, const FoundGrid& found);

/// Such as "tours.txt:12".
template <typename Numbering>
std::string place_of(const std::string& path, const Found<Numbering>& found) {
  return name_of_file(path) + ':' + std::to_string(found.line);
}

/// For the searches. Throws InputError if the file is unreadable or holds no tour.
std::vector<FoundTour> require_tours(const std::string& path);
std::vector<std::string> faults_of(const FoundTour& found);

}  // namespace mkt::cli

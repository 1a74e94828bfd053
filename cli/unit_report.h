// The map of a problem's end pairs, in words and as a picture.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "runner/unit_map.h"
#include "support/json.h"

namespace mkt::cli {

/// Such as "Of 650 units: 640 with a tour, 0 proved to have none, 10 undecided."
std::string verdicts_text(const UnitMap& map, std::span<const int> units);

Json unit_json(const UnitMap& map, int unit);

/// The `mkt show` that draws the unit's tours from a file or a run directory.
std::string command_to_show(const UnitMap& map, int unit, const std::string& path);

/// An SVG file with a board for each first cell, up to symmetry. Each last cell shows its verdict.
/// `sources` are the files and run directories that hold the map's tours.
std::string unit_picture(const UnitMap& map, const std::vector<std::string>& sources);

}  // namespace mkt::cli

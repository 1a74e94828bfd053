// What verify and show share: reading a file that must hold tours, and judging each.
#pragma once

#include <string>
#include <vector>

#include "reading/grid_reader.h"

namespace mkt::cli {

/// Throws InputError if the file is unreadable or holds no tour.
std::vector<FoundTour> require_tours(const std::string& path);

/// Why it is no knight's tour, in the terms of the file: cells for a list, else numbers.
std::vector<std::string> faults_of(const FoundTour& found);

/// Such as "tours.txt:12".
std::string place_of(const std::string& path, const FoundTour& found);

}  // namespace mkt::cli

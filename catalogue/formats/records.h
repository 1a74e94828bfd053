// Listings as JSON and CSV, written straight to text: a catalogue may have a million of them.
// Their keys and columns are a stored format. Add to them, and never rename one.
#pragma once

#include <string>
#include <string_view>

#include "catalogue/listing.h"

namespace mkt {

/// The members of a JSON object, on one line and without the braces.
std::string json_members(const Listing& listing);

/// `"grid":[[1,30,...],...]`. The grid need not be a tour.
std::string json_grid_member(const Grid& grid);

/// These have no line ending, so that more columns can follow.
std::string_view csv_header();
std::string csv_fields(const Listing& listing);
/// As many fields, for a grid that is no tour.
std::string csv_fields(const Grid& grid, std::string_view title);

/// One field. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_text(std::string_view text);

}  // namespace mkt

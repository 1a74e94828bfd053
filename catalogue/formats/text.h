// Listings in words, for the terminal and the comments of tours.txt.
#pragma once

#include <string>

#include "catalogue/listing.h"

namespace mkt {

/// Such as "magic, open, code 27; 27a (William Beverley, 1848)".
std::string summary_of(const Listing& listing);

/// Whole lines, indented: the sums of the ranks, files and diagonals.
std::string sums_of(const Classification& facts);

/// Whole lines, indented: the sums, the shape of the path and the quartes.
std::string details_of(const Listing& listing);

/// The grid in a frame, with the names and sums of its ranks and files. It need not be a tour. One
/// with blanks gets no sums.
std::string framed_grid(const Grid& grid);

}  // namespace mkt

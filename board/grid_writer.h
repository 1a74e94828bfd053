// The plain form of a tour, as in tours.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/tour.h"

namespace mkt {

/// Numbers and spaces in aligned columns, with a line for each rank, top first.
std::string format_grid(const Tour& tour);

/// The text as whole lines that each begin with "# ". Nothing for an empty text.
std::string format_comment(std::string_view text);

/// The ranks, top first, as JSON's `grid` holds them.
std::vector<std::vector<int>> rows_of(const Tour& tour);

}  // namespace mkt

// Pictures of tours: a row of panels for each tour.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalogue/listing.h"

namespace mkt {

enum class Panel {
  kNumbers,  ///< the arithmetical form, with its sums
  kPath,     ///< the geometrical form
  kQuartes,  ///< each quarte in the colour of its kind
  kJelliss,  ///< the numbers 4k+2 and 4k+3 in colour
};

/// Reads "numbers", "path", "quartes" or "jelliss". Throws InputError.
Panel parse_panel(std::string_view name);

/// A whole SVG file.
std::string draw_svg(std::span<const Listing> listings, std::span<const Panel> panels);

/// Safe between tags and inside quoted attributes, in XML and in HTML.
std::string escape_markup(std::string_view text);

}  // namespace mkt

#pragma once

#include <span>
#include <string>

#include "catalogue/formats/figure.h"

namespace mkt::figure {

/// A whole SVG file, with the rows one below another.
std::string as_svg(std::span<const Row> rows);

}  // namespace mkt::figure

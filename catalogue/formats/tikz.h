#pragma once

#include <span>
#include <string>

#include "catalogue/formats/figure.h"

namespace mkt::figure {

/// LaTeX with a picture for each row. It compiles alone, to a page for each, and can also be input
/// into a document. Throws InputError for a row that is larger than TeX can measure.
std::string as_tikz(std::span<const Row> rows);

}  // namespace mkt::figure

// What a run shows, in sentences for a reader who has only the page.
#pragma once

#include <string>

#include "board/problem.h"
#include "catalogue/catalogue.h"

namespace mkt {

/// A paragraph to a line, the main result first. It says only what follows from a theorem of
/// theory.h, or from these counts; and that a tour does not exist only if `complete`.
std::string result_in_words(const Problem& problem, const ClassCounts& counts, bool complete);

}  // namespace mkt

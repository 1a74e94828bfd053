// Mistakes in a partly filled grid that can be named without a search.
#pragma once

#include <string>
#include <vector>

#include "board/problem.h"

namespace mkt {

/// Each is a sentence, without a full stop, that names givens which no solution has together.
/// Empty does not mean that there is a solution.
std::vector<std::string> given_conflicts(const Problem& problem);

}  // namespace mkt

// What `mkt find` says when it stops short of its limit.
#pragma once

#include <cstdint>
#include <string>

#include "board/problem.h"
#include "enumerator/finder/approach.h"

namespace mkt::cli {

/// Whole lines that say how near the search came, and what to try next. `solutions` counts those
/// met, new or not.
std::string shortfall_text(const Problem& problem, const Approach& approach,
                           std::uint64_t solutions);

}  // namespace mkt::cli

#pragma once

#include <string>

#include "board/problem.h"

namespace mkt {

/// Such as "closed knight's tours of the 8x8 board with magic ranks and files".
std::string describe(const Problem& problem);

}  // namespace mkt

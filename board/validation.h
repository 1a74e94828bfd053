// The one check of a problem, whether it comes from the command line, a journal or a program.
#pragma once

#include <string_view>

#include "board/problem.h"

namespace mkt {

/// The problem in the standard form that problem.h describes. Throws InputError if it makes no
/// sense, or if its givens contradict it; the message then names `givens_file`, if there is one.
Problem validated(Problem problem, std::string_view givens_file = {});

}  // namespace mkt

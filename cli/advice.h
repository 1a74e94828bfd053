// What else the user could do. Advice is given only where it can help.
#pragma once

#include <string>

#include "board/problem.h"
#include "board/theory.h"
#include "runner/run.h"

namespace mkt::cli {

/// The argument, and where to read which boards have tours, in whole lines.
std::string impossibility_text(const Impossibility& proof);

/// --symmetry asks for closed tours. Where open ones can be symmetric too, this says so and how to
/// get them, in whole lines. Else it is empty.
std::string open_symmetry_text(const Problem& problem);

// The rest warn, on standard error, of work that takes longer or more room than the user may think.

/// If the kernels would go without vectors, though --isa did not ask for that.
void warn_if_portable(const std::string& isa);

/// If a search takes more than 30 days. It lists what can be done instead.
void warn_if_too_long(const Problem& problem, double seconds);

void warn_of_many_tours(const ForeseenSize& size);

}  // namespace mkt::cli

// Warnings, on standard error, of work that will take longer or more room than the user may think.
#pragma once

#include "board/problem.h"
#include "enumerator/searcher.h"

namespace mkt::cli {

/// If the kernel would go without vectors, though --isa did not ask for that.
void warn_if_portable(const Problem& problem, const SearchOptions& options);

/// If a search takes more than 30 days. It lists what can be done instead.
void warn_if_too_long(const Problem& problem, double seconds);

void warn_of_many_tours(double classes, double bytes);

}  // namespace mkt::cli

#include "cli/advice.h"

#include <fmt/core.h>

#include "board/problem_spelling.h"
#include "cli/wording.h"

namespace mkt::cli {

void warn_if_portable(const Problem& problem, const SearchOptions& options) {
  if (!options.isa.empty()) return;
  if (make_searcher(problem, options)->name().find("portable") == std::string::npos) return;
  log("warning: this build has no vector target for this CPU, so it searches with the portable "
      "kernel, which is some tens of times slower. Another compiler may have one; `--isa portable` "
      "silences this.");
}

void warn_if_too_long(const Problem& problem, double seconds) {
  constexpr double kTooLongSeconds = 30 * 86400.0;
  if (seconds < kTooLongSeconds) return;
  log(
      fmt::format("warning: this search is too long to finish here. What can be done:\n"
                  "  examples, quickly:    mkt find {0}\n"
                  "  a smaller problem:    add --symmetry, --quartes or --given\n"
                  "  a closer estimate:    mkt estimate {0} --time-limit 1m\n"
                  "  many machines:        mpirun, or --slice K/M",
                  problem_flags(problem)));
}

void warn_of_many_tours(double classes, double bytes) {
  log(fmt::format(
      "warning: this run will keep roughly {} classes of tours, and write {} by its end. "
      "--count-only counts them without keeping them.",
      format_amount(classes), format_bytes(bytes)));
}

}  // namespace mkt::cli

#include "cli/find_report.h"

#include <fmt/core.h>

#include "board/problem_spelling.h"
#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

std::string nearness_text(const Problem& problem, const Approach& approach) {
  if (!approach.nearest) {
    return fmt::format("The nearest it came was {} of the {} numbers in place.\n",
                       approach.most_placed, problem.board.size());
  }
  const std::vector<std::string> faults = solution_faults(*approach.nearest, problem);
  if (faults.empty()) return "It met only solutions that it was given to start from.\n";
  return fmt::format("It met {} that came close. In the nearest, {}:\n{}",
                     count_of(approach.tours_met, "tour"), join_faults(faults),
                     format_grid(*approach.nearest));
}

}  // namespace

std::optional<std::string> proof_pointer(const Problem& problem) {
  if (problem.board != Board(8, 8) || problem.sums != Sums{.diagonals = MagicDiagonals::kBoth}) {
    return {};
  }
  return "No 8x8 tour is diagonally magic, so more time will not find one. `scripts/certify` makes "
         "and checks the proof, and docs/trust.md explains it. This search can only show how near "
         "a tour comes.";
}

std::string shortfall_text(const Problem& problem, const Approach& approach,
                           std::uint64_t solutions) {
  const std::string nearness = solutions == 0 ? nearness_text(problem, approach) : "";
  if (const auto pointer = proof_pointer(problem)) return nearness + *pointer;
  if (approach.exhausted) {
    return fmt::format(
        "{}The finder has nothing left to try. It does not check its coverage; for an answer that "
        "is checked:\n  mkt run {}",
        nearness, problem_flags(problem));
  }
  return nearness +
         "The search stopped early, which proves nothing. Try a longer --time-limit or another "
         "--seed.";
}

}  // namespace mkt::cli

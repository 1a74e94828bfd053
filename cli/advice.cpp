#include "cli/advice.h"

#include <fmt/core.h>

#include "board/problem_spelling.h"
#include "cli/wording.h"

namespace mkt::cli {

std::string impossibility_text(const Impossibility& proof) {
  return fmt::format(
      "There is no such tour. {}\nThe manual's docs/known.md tells which boards have which "
      "tours.\n{}",
      proof.argument, open_symmetry_text(proof.problem));
}

// A turn reverses an open path, so it fixes its middle: a cell, or a move. Only a half turn of a
// board with an odd side can do that.
std::string open_symmetry_text(const Problem& problem) {
  const Board& board = problem.board;
  const bool has_odd_side = board.ranks() % 2 == 1 || board.files() % 2 == 1;
  Problem any_shape = problem;
  any_shape.symmetry = Turn::kNone;
  if (problem.symmetry != Turn::kHalf || problem.closed || !has_odd_side || rule_out(any_shape)) {
    return {};
  }
  return fmt::format(
      "--symmetry asks for closed tours, but on this board an open tour can be symmetric too. To "
      "list those, if the board is small enough:\n"
      "  mkt run {0} --dir all-{1}\n"
      "  mkt verify all-{1} --where open,half-turn\n",
      problem_flags(any_shape), board.name());
}

void warn_if_portable(const std::string& isa) {
  if (!isa.empty() || available_isas().front() != "portable") return;
  log("warning: this build has no vector target for this CPU, so it searches with the portable "
      "kernel, which is some tens of times slower. Another compiler may have one; `--isa portable` "
      "silences this.");
}

void warn_if_too_long(const Problem& problem, double seconds) {
  constexpr double kTooLongSeconds = 30 * 86400.0;
  /// Even so many times this machine would take too long beyond that.
  constexpr double kLargestCluster = 1e5;
  if (seconds < kTooLongSeconds) return;
  const std::string flags = problem_flags(problem);
  const bool is_hopeless = seconds > kLargestCluster * kTooLongSeconds;
  std::string text = fmt::format(
      "warning: this search is too long to finish {1}. What can be done:\n"
      "  examples, quickly:    mkt find {0}\n"
      "  about how many:       mkt estimate {0} --count-for 1m\n"
      "  a smaller problem:    add --symmetry, --quartes or --given",
      flags, is_hopeless ? "on any cluster" : "here");
  if (!is_hopeless) {
    text += fmt::format(
        "\n  a closer estimate:    mkt estimate {} --time-limit 1m\n"
        "  many machines:        mpirun, or --slice K/M",
        flags);
  }
  log(text);
}

void warn_of_many_tours(const ForeseenSize& size) {
  log(fmt::format(
      "warning: this run will keep {0} {1} classes of tours, and write {0} {2} by its end. "
      "--count-only counts them without keeping them.",
      size.is_lower_bound ? "at least" : "roughly", format_amount(size.classes),
      format_bytes(size.bytes)));
}

}  // namespace mkt::cli

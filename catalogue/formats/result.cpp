// What a run shows, in sentences for a reader who has only the page.
#include <fmt/core.h>

#include <algorithm>

#include "board/symmetry.h"
#include "board/theory.h"
#include "catalogue/formats/page.h"
#include "catalogue/known_tours.h"
#include "support/text.h"

namespace mkt {
namespace {

/// Whether every diagonally magic tour of the board solves the problem. It does if the problem
/// asks for magic lines and for nothing else.
bool includes_all_diagonally_magic(const Problem& problem) {
  return problem.board.is_square() &&
         problem == Problem{.board = problem.board, .sums = problem.sums};
}

std::string how_they_are_counted(const Problem& problem, const ClassCounts& counts) {
  const bool keeps_all = group_of(problem).size() == symmetries_of(problem.board).size();
  return fmt::format(
      "A tour counts once with its rotations, reflections and reversals{}. Counted apart, they "
      "make {}. As drawings, they make {}.",
      keeps_all ? "" : ", as far as these keep the conditions above",
      count_of(counts.numbered, "numbered grid"), count_of(counts.geometric, "path"));
}

std::string on_diagonals(const Problem& problem, const ClassCounts& counts) {
  if (!problem.board.is_square() || problem.sums.diagonals == MagicDiagonals::kBoth) return {};
  if (counts.diagonal == 0) return " No tour here has both diagonals magic.";
  return fmt::format(" Both diagonals are magic in {}.", count_of(counts.diagonal, "tour"));
}

std::string on_their_history(const Problem& problem) {
  if (!is_stored_in_full(problem)) return {};
  const std::string_view history = stored_catalogue_for(problem.board.name())->history;
  return history.empty() ? "" : fmt::format("\nNone of these is new: {}.", history);
}

/// For a board that has no diagonally magic tour.
std::string on_tours_that_are_only_magic(const Problem& problem) {
  if (!is_stored_in_full({.board = problem.board})) return {};
  const std::string_view history = stored_catalogue_for(problem.board.name())->history;
  if (history.empty()) return {};
  return fmt::format("\nWithout the diagonals there are such tours: {}.", history);
}

std::string on_the_checkers(const std::vector<std::string>& checkers) {
  const bool is_verified = std::ranges::count(checkers, "mkt-check-lean") > 0;
  return fmt::format(
      "\nYou need not trust this search. It wrote a proof of its result, and {} has accepted all "
      "of "
      "it. The file docs/trust.md, in the source of mkt, tells how to check it again.",
      is_verified ? "mkt-check-lean, a checker that is formally verified in Lean,"
                  : "a separate checker, " + checkers.front() + ",");
}

/// The chessboard's question is the famous one, and has a proof that does not rest on the search.
std::string on_the_proof(const Problem& problem) {
  if (problem.board != Board(8, 8)) return {};
  return "\nYou need not trust this search: docs/trust.md, in the source of mkt, tells how to "
         "check a separate proof that no tour is diagonally magic.";
}

}  // namespace

std::string result_in_words(const Problem& problem, const ClassCounts& counts, bool complete,
                            const std::vector<std::string>& checkers) {
  if (const auto proof = rule_out(problem)) {
    return "There is no such tour.\nThis is a theorem, and needs no search. " + proof->argument;
  }
  if (!complete && counts.arithmetic == 0) {
    return "Not complete: tours may be missing.\n"
           "None has been found so far, which does not show that there is none.";
  }
  if (!complete) {
    return fmt::format(
        "Not complete: tours may be missing.\nThe search has found {} so far.{} {}{}",
        count_of(counts.arithmetic, "tour"), on_diagonals(problem, counts),
        how_they_are_counted(problem, counts), on_their_history(problem));
  }

  const bool excludes_diagonal = counts.diagonal == 0 && includes_all_diagonally_magic(problem);
  const std::string corollary =
      excludes_diagonal ? fmt::format(" No knight's tour of the {} board is diagonally magic.",
                                      problem.board.name())
                        : "";
  const std::string pointer = !checkers.empty()   ? on_the_checkers(checkers)
                              : excludes_diagonal ? on_the_proof(problem)
                                                  : "";
  if (counts.arithmetic == 0) {
    return fmt::format(
        "There is no such tour.{}\nThe search is complete: it covered every case, and found "
        "none.{}{}",
        corollary, excludes_diagonal ? on_tours_that_are_only_magic(problem) : "", pointer);
  }
  return fmt::format(
      "There {} exactly {}, up to symmetry.{}\nThe search is complete: it covered every case, so "
      "no tour is missing.{} {}{}{}",
      counts.arithmetic == 1 ? "is" : "are", count_of(counts.arithmetic, "such tour"), corollary,
      on_diagonals(problem, counts), how_they_are_counted(problem, counts),
      on_their_history(problem), pointer);
}

}  // namespace mkt

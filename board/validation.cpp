#include "board/validation.h"

#include <fmt/core.h>

#include <algorithm>

#include "board/givens.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt {
namespace {

void check_diagonals(Problem& problem) {
  const Board& board = problem.board;
  if (!problem.diagonal_sums && problem.sums.diagonals == MagicDiagonals::kFree) return;
  if (!board.is_square()) {
    throw InputError(fmt::format("diagonals need a square board, not {}", board.name()));
  }
  if (!problem.diagonal_sums) return;
  problem.sums.diagonals = MagicDiagonals::kFree;
  auto& [low, high] = *problem.diagonal_sums;
  if (low > high) std::swap(low, high);
  if (low < 0) throw InputError(fmt::format("--diagonal-sums: no diagonal adds to {}", low));
  if (const int most = board.files() * board.size(); high > most) {
    throw InputError(fmt::format(
        "--diagonal-sums: no diagonal of the {} board adds to more than {}", board.name(), most));
  }
}

void check_symmetry(const Problem& problem) {
  if (problem.symmetry != Turn::kQuarter || problem.board.is_square()) return;
  throw InputError(
      fmt::format("a quarter turn needs a square board, not {}", problem.board.name()));
}

void check_givens(Problem& problem) {
  const Board& board = problem.board;
  std::ranges::sort(problem.givens);
  for (const Given& given : problem.givens) {
    if (index(given.cell) >= board.size()) {
      throw InputError(
          fmt::format("the given number {} lies outside the {} board", given.number, board.name()));
    }
    if (given.number < 1 || given.number > board.size()) {
      throw InputError(fmt::format("the given number on {} must be from 1 to {}, not {}",
                                   board.name(given.cell), board.size(), given.number));
    }
    if (std::ranges::count(problem.givens, given.number, &Given::number) > 1) {
      throw InputError(fmt::format("the number {} is given twice", given.number));
    }
    if (std::ranges::count(problem.givens, given.cell, &Given::cell) > 1) {
      throw InputError(fmt::format("the cell {} is given twice", board.name(given.cell)));
    }
  }
}

}  // namespace

Problem validated(Problem problem, std::string_view givens_file) {
  check_diagonals(problem);
  check_symmetry(problem);
  check_givens(problem);
  if (const auto conflicts = given_conflicts(problem); !conflicts.empty()) {
    throw InputError(fmt::format("the givens{}{} contradict the problem or each other:\n  {}",
                                 givens_file.empty() ? "" : " in ", givens_file,
                                 joined(conflicts, "\n  ")));
  }
  return problem;
}

}  // namespace mkt

// Tours for tests to work on.
#pragma once

#include <vector>

#include "board/problem.h"
#include "board/tour.h"

namespace mkt::test {

/// The tours of data/published.txt, in its order.
const std::vector<Tour>& published_tours();

/// The first published tour on the board. On 8x8 it is Beverley's.
const Tour& published_on(const Board& board);

/// Every solution, by a search from each ordered pair of end cells. It uses no symmetry.
std::vector<Tour> all_solutions(const Problem& problem);

/// The problem that every knight's tour of the board solves.
inline Problem any_tour(const Board& board) {
  return {.board = board, .sums = {.ranks = false, .files = false}};
}

/// Problems with one or two restrictions. They reach every argument of theory.h.
std::vector<Problem> restrictions_on(const Board& board);

/// The definitions of catalogue/families.h, on one board. They ask of each move of each image
/// whether the other tour has it.
int shared_moves(const Tour& one, const Tour& other);
bool are_relatives(const Tour& one, const Tour& other);

}  // namespace mkt::test

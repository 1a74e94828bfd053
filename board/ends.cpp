#include "board/ends.h"

#include <algorithm>
#include <utility>

#include "board/givens.h"

namespace mkt {

Ends ends_of(const Tour& tour) {
  const std::vector<Cell> path = tour.path();
  return {path.front(), path.back()};
}

Ends image_of(Ends ends, const Board& board, const Symmetry& symmetry) {
  if (symmetry.reverses) std::swap(ends.first, ends.last);
  return {symmetry.apply(board, ends.first), symmetry.apply(board, ends.last)};
}

Ends least_image(Ends ends, const Board& board, std::span<const Symmetry> group) {
  Ends least = ends;
  for (const Symmetry& symmetry : group) least = std::min(least, image_of(ends, board, symmetry));
  return least;
}

std::vector<Ends> least_ends(const Problem& problem) {
  const Board& board = problem.board;
  const std::vector<Symmetry> group = group_of(problem);
  std::vector<Ends> all;
  for (const Cell first : board.cells()) {
    for (const Cell last : board.cells()) {
      const bool fit =
          first != last && (board.colour(first) + board.size() - 1) % 2 == board.colour(last);
      if (fit && least_image({first, last}, board, group) == Ends{first, last})
        all.push_back({first, last});
    }
  }
  return all;
}

std::optional<Ends> given_ends(const Problem& problem) {
  const auto first = std::ranges::find(problem.givens, 1, &Given::number);
  const auto last = std::ranges::find(problem.givens, problem.board.size(), &Given::number);
  if (first == problem.givens.end() || last == problem.givens.end()) return std::nullopt;
  return Ends{first->cell, last->cell};
}

std::optional<Problem> with_ends(Problem problem, Ends ends) {
  for (const Given end : {Given{ends.first, 1}, Given{ends.last, problem.board.size()}}) {
    const auto rival = std::ranges::find_if(problem.givens, [&](const Given& given) {
      return given.cell == end.cell || given.number == end.number;
    });
    if (rival == problem.givens.end()) {
      problem.givens.push_back(end);
    } else if (*rival != end) {
      return std::nullopt;
    }
  }
  std::ranges::sort(problem.givens);
  if (!given_conflicts(problem).empty()) return std::nullopt;
  return problem;
}

}  // namespace mkt

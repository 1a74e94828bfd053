#include "board/givens.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/finder/examples.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> conflicts_of(Problem problem,
                                      const std::vector<std::pair<int, const char*>>& givens) {
  for (const auto& [number, cell] : givens) {
    problem.givens.push_back({problem.board.parse_cell(cell), number});
  }
  std::ranges::sort(problem.givens);
  return given_conflicts(problem);
}

TEST(Givens, ConflictsAreNamed) {
  const auto says = [](const char* text) { return ElementsAre(HasSubstr(text)); };
  EXPECT_THAT(conflicts_of({}, {{1, "a1"}, {2, "a2"}}),
              says("1 on a1 and 2 on a2 are not a knight"));
  EXPECT_THAT(conflicts_of({}, {{1, "a1"}, {9, "a2"}}), says("must be on the same colour"));
  EXPECT_THAT(conflicts_of({}, {{1, "a1"}, {5, "h8"}}), says("more than 4 moves apart"));
  EXPECT_THAT(conflicts_of({.closed = true}, {{1, "a1"}, {64, "a8"}}),
              says("64 on a8 and 1 on a1"));
  EXPECT_THAT(conflicts_of(any_tour(Board(5, 5)), {{2, "a1"}}), says("2 on a1 is on the wrong"));
  EXPECT_THAT(conflicts_of({}, {{1, "a1"}, {5, "c1"}, {7, "e1"}, {9, "g1"}, {12, "h1"}}),
              says("and 12 on h1 make the line a1 to h1 add to at most 223, not 260"));
  EXPECT_THAT(conflicts_of({.symmetry = Turn::kHalf}, {{1, "a1"}, {21, "h8"}}),
              says("1 on a1 and 21 on h8 break the symmetry"));
  EXPECT_THAT(conflicts_of({.quartes = Quartes::kRegular}, {{1, "d1"}, {2, "f2"}}),
              says("fit no quarte"));
}

TEST(Givens, NoPartOfASolutionIsRefused) {
  Random random(4);
  for (Problem problem :
       {Problem{.symmetry = Turn::kHalf, .quartes = Quartes::kRegular},
        Problem{.board = Board(3, 10), .sums = kNoSums, .symmetry = Turn::kHalf},
        Problem{.board = Board(6, 6), .sums = kNoSums, .symmetry = Turn::kQuarter},
        Problem{.diagonal_sums = {{256, 264}}}, any_tour(Board(5, 5))}) {
    const auto published = std::ranges::find_if(published_tours(), [&](const Tour& tour) {
      return tour.board() == problem.board && solves(tour, problem);
    });
    const Tour tour =
        published == published_tours().end() ? examples_of(problem, 1).at(0) : *published;
    for (int tenths = 1; tenths <= 10; ++tenths) {
      problem.givens.clear();
      for (const Cell cell : problem.board.cells()) {
        if (random.below(10) < tenths) problem.givens.push_back({cell, tour.at(cell)});
      }
      EXPECT_THAT(given_conflicts(problem), IsEmpty());
    }
  }
}

}  // namespace
}  // namespace mkt::test

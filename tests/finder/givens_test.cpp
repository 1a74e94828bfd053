// The finder completes partly filled grids.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "reading/grid_reader.h"
#include "tests/finder/examples.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

TEST(Givens, ARankTypedAsDotsIsFilled) {
  const PartialGrid grid = read_partial_grid(
      " 1 30 47 52  5 28 43 54\n"
      "48 51  2 29 44 53  6 27\n"
      "31 46 49  4 25  8 55 42\n"
      "........\n"
      "33  . 15 20  9 24 39  .\n"
      "16 19 34  . 40  . 10 23\n"
      " . 14 17 36 21 12  . 38\n"
      "18 35  . 13  . 37 22 11\n");
  const auto tours =
      examples_of({.board = grid.board, .sums = kNoSums, .givens = grid.givens}, kEndless);
  EXPECT_EQ(tours.size(), 4U);
  EXPECT_THAT(tours, testing::Contains(published_on(Board(8, 8))));
}

TEST(Givens, KumarsTourComesBackWithAnyThreeRanksBlanked) {
  const Tour& kumar = published_on(Board(12, 12));
  const Board& board = kumar.board();
  for (unsigned blanked = 0; blanked < 1U << board.ranks(); ++blanked) {
    if (std::popcount(blanked) != 3) continue;
    Problem problem{.board = board, .sums = kDiagonallyMagic};
    for (const Cell cell : board.cells()) {
      if ((blanked >> board.row(cell) & 1) == 0) problem.givens.push_back({cell, kumar.at(cell)});
    }
    ASSERT_EQ(std::ranges::count(examples_of(problem, kEndless), kumar), 1) << blanked;
  }
}

}  // namespace
}  // namespace mkt::test

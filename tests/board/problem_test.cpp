// Tours, their symmetries, and the problems that they solve.
#include "board/problem.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/support/tours.h"

namespace mkt::test {
namespace {

const Board kChessboard(8, 8);

TEST(Tour, KnowsItsPathAndSums) {
  const Tour& tour = published_on(kChessboard);
  EXPECT_EQ(kChessboard.name(tour.path().front()), "a8");
  EXPECT_EQ(kChessboard.name(tour.path().back()), "c1");
  EXPECT_EQ(Tour::from_path(kChessboard, tour.path()), tour);
  EXPECT_FALSE(tour.is_closed());
  EXPECT_TRUE(tour.is_magic(kChessboard.file_lines()[3]));
  EXPECT_EQ(tour.sum(kChessboard.diagonal_lines()[0]), 282);
}

TEST(Tour, OnlyAClosedTourCanBeShifted) {
  for (const Tour& tour : published_tours()) {
    const int size = tour.board().size();
    EXPECT_TRUE(tour.is_knights_tour());
    EXPECT_EQ(tour.shifted(5).is_knights_tour(), tour.is_closed());
    EXPECT_EQ(tour.shifted(5).shifted(size - 5), tour);
  }
}

TEST(Tour, AWrongNumberIsNoTour) {
  for (const int wrong : {-1, 0, 2, 65}) {
    std::vector<int> numbers = published_on(kChessboard).numbers();
    numbers[0] = wrong;
    EXPECT_FALSE(Tour(kChessboard, numbers).is_knights_tour()) << wrong;
  }
}

TEST(Symmetry, MovesEachNumberWithItsCell) {
  for (const Tour& tour : published_tours()) {
    const Board& board = tour.board();
    EXPECT_EQ(symmetries_of(board).size(), board.is_square() ? 16U : 8U);
    for (const Symmetry& symmetry : symmetries_of(board)) {
      const Tour image = symmetry.apply(tour);
      for (const Cell cell : board.cells()) {
        ASSERT_EQ(image.at(symmetry.apply(board, cell)),
                  symmetry.reverses ? board.size() + 1 - tour.at(cell) : tour.at(cell));
      }
    }
  }
}

TEST(Symmetry, AllImagesHaveOneFormOfEachKind) {
  for (const Tour& tour : published_tours()) {
    const std::vector<Symmetry> group = symmetries_of(tour.board());
    for (const Symmetry& symmetry : group) {
      const Tour image = symmetry.apply(tour);
      EXPECT_EQ(arithmetic_form(image, group), arithmetic_form(tour, group));
      EXPECT_EQ(geometric_form(tour.is_closed() ? image.shifted(7) : image, group),
                geometric_form(tour, group));
    }
  }
}

TEST(Symmetry, ADrawingHasNoDirectionEvenInATrivialGroup) {
  const Tour& tour = published_on(kChessboard);
  const Tour reversed = Symmetry{.reverses = true}.apply(tour);
  const std::vector<Symmetry> identity(1);
  EXPECT_NE(arithmetic_form(reversed, identity), arithmetic_form(tour, identity));
  EXPECT_EQ(geometric_form(reversed, identity), geometric_form(tour, identity));
}

TEST(Problem, EachRestrictionCanFail) {
  const Tour& tour = published_on(kChessboard);
  EXPECT_TRUE(solves(tour, {}));
  EXPECT_TRUE(solves(tour, {.diagonal_sums = {{210, 282}}, .strict = true}));
  EXPECT_TRUE(solves(tour, {.givens = {{cell_at(1), 30}}}));
  EXPECT_FALSE(solves(tour, {.board = Board(4, 16)}));
  EXPECT_FALSE(solves(tour, {.sums = {.diagonals = MagicDiagonals::kAtLeastOne}}));
  EXPECT_FALSE(solves(tour, {.sums = {.files = false}, .strict = true}));
  EXPECT_FALSE(solves(tour, {.diagonal_sums = {{256, 264}}}));
  EXPECT_FALSE(solves(tour, {.closed = true}));
  EXPECT_FALSE(solves(tour, {.givens = {{cell_at(1), 31}}}));
}

TEST(Problem, ItsGroupShrinksWithWhatItFixes) {
  EXPECT_EQ(group_of({}).size(), 16U);
  EXPECT_EQ(group_of({.sums = {.files = false}}).size(), 8U);
  EXPECT_EQ(group_of({.diagonal_sums = {{256, 264}}}).size(), 16U);
  EXPECT_EQ(group_of({.diagonal_sums = {{210, 282}}}).size(), 8U);
  EXPECT_EQ(group_of({.givens = {{cell_at(0), 1}}}).size(), 2U);
  EXPECT_EQ(group_of({.givens = {{cell_at(1), 1}}}).size(), 1U);
}

TEST(Problem, ItsGroupMapsSolutionsToSolutions) {
  Problem problem = any_tour(Board(5, 5));
  problem.givens = {{cell_at(12), 13}};
  const std::vector<Tour> tours = all_solutions(problem);
  ASSERT_FALSE(tours.empty());
  const std::set<Tour> solutions(tours.begin(), tours.end());
  for (const Symmetry& symmetry : group_of(problem)) {
    for (const Tour& tour : tours) ASSERT_TRUE(solutions.contains(symmetry.apply(tour)));
  }
}

TEST(Problem, HasACaseForEachOrderOfItsDiagonals) {
  EXPECT_EQ(sum_cases({}).at(0).size(), 16U);
  EXPECT_EQ(sum_cases({.diagonal_sums = {{256, 264}}}).size(), 2U);
  EXPECT_EQ(sum_cases({.diagonal_sums = {{260, 260}}}).size(), 1U);
  EXPECT_TRUE(sum_cases({.board = Board(4, 7)}).empty());
}

}  // namespace
}  // namespace mkt::test

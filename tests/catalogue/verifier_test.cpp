#include "catalogue/verifier.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <utility>

#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;

Tour beverley_with(std::initializer_list<std::pair<int, int>> misprints) {
  const Tour& tour = published_on(Board(8, 8));
  std::vector<int> numbers = tour.numbers();
  for (const auto& [right, wrong] : misprints) numbers[index(tour.path()[right - 1])] = wrong;
  return {tour.board(), numbers};
}

TEST(Verifier, NamesTheExactFault) {
  EXPECT_THAT(tour_faults(beverley_with({})), ElementsAre());
  EXPECT_EQ(join_faults(tour_faults(beverley_with({{53, 35}}))), "53 is missing, 35 appears twice");
  EXPECT_THAT(tour_faults(beverley_with({{64, 640}})),
              ElementsAre("64 is missing", "640 is outside 1 to 64"));
  EXPECT_THAT(tour_faults(beverley_with({{63, 64}, {64, 63}})),
              ElementsAre("62 to 63 is not a knight's move"));
}

TEST(Verifier, NamesTheLineThatIsNotMagic) {
  const Tour& tour = published_on(Board(4, 14));
  EXPECT_EQ(solution_faults(tour, {.board = tour.board()}).at(0), "rank 4 adds to 397, not 399");
  EXPECT_THAT(solution_faults(tour, {}), ElementsAre("the board is 4x14, not 8x8"));
}

/// Its restrictions are often, but not always, those that the tour meets.
Problem random_problem(const Tour& tour, std::mt19937& random) {
  const Board& board = tour.board();
  const auto one_in = [&](unsigned odds) { return random() % odds == 0; };
  Problem problem{
      .board = board, .sums = {one_in(2), one_in(2)}, .strict = one_in(3), .closed = one_in(4)};
  if (board.is_square() && one_in(4)) {
    const int first = tour.sum(board.diagonal_lines()[0]);
    const int second = tour.sum(board.diagonal_lines()[1]) + (one_in(3) ? 2 : 0);
    problem.diagonal_sums = {{std::min(first, second), std::max(first, second)}};
  } else if (board.is_square() && one_in(3)) {
    problem.sums.diagonals = one_in(2) ? MagicDiagonals::kBoth : MagicDiagonals::kAtLeastOne;
  }
  if (one_in(4)) problem.symmetry = one_in(2) ? Turn::kHalf : Turn::kQuarter;
  if (one_in(4)) problem.quartes = one_in(2) ? Quartes::kRegular : Quartes::kSquaresDiamonds;
  if (one_in(4)) problem.givens = {{cell_at(3), tour.at(cell_at(one_in(3) ? 4 : 3))}};
  return problem;
}

TEST(Verifier, AgreesWithTheDefinitionOfASolution) {
  std::mt19937 random(2003);
  const std::vector<Tour> small = all_solutions(any_tour(Board(5, 5)));
  int solved = 0;
  constexpr int kRounds = 20000;
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Tour>& pool = round % 4 == 0 ? small : published_tours();
    Tour tour = pool[random() % pool.size()];
    const std::vector<Symmetry> group = symmetries_of(tour.board());
    tour = group[random() % group.size()].apply(tour);
    if (tour.is_closed() && round % 3 == 0) tour = tour.shifted(static_cast<int>(random() % 64));
    const Problem problem = random_problem(tour, random);
    const std::vector<std::string> faults = solution_faults(tour, problem);
    ASSERT_EQ(faults.empty(), solves(tour, problem))
        << "round " << round << ": " << join_faults(faults);
    solved += faults.empty() ? 1 : 0;
  }
  EXPECT_GT(solved, kRounds / 10);
  EXPECT_LT(solved, kRounds / 2);
}

}  // namespace
}  // namespace mkt::test

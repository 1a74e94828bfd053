#include "catalogue/known_tours.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "catalogue/names.h"
#include "catalogue/verifier.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

TEST(KnownTours, TheStoredCataloguesHoldWhatTheySay) {
  const Problem diagonal{.board = {12, 12}, .sums = {.diagonals = MagicDiagonals::kBoth}};
  for (const auto& [problem, classes] : {std::pair(Problem{}, 140U), std::pair(diagonal, 670U)}) {
    const std::vector<Tour> tours = stored_solutions(problem);
    EXPECT_EQ(tours.size(), classes);
    for (const Tour& tour : tours) EXPECT_EQ(join_faults(solution_faults(tour, problem)), "");
  }
}

TEST(KnownTours, APublishedTourIsKnownInEveryOrientation) {
  for (const Tour& tour : published_tours()) {
    const Tour image = symmetries_of(tour.board()).back().apply(tour);
    EXPECT_EQ(known_name(image), class_name(tour));
    const bool has_catalogue = tour.board() == Board(8, 8) || tour.board() == Board(12, 12);
    EXPECT_EQ(is_in_stored_catalogue(class_name(tour)), has_catalogue);
    EXPECT_EQ(nearest_known(image, class_name(image)).has_value(), has_catalogue);
  }
}

TEST(KnownTours, TheNearestSharesTheMostMoves) {
  for (const Board& board : {Board(8, 8), Board(12, 12)}) {
    const Tour& known = published_on(board);
    EXPECT_EQ(nearest_known(known, class_name(known)).value().name, class_name(known));
    EXPECT_EQ(nearest_known(known, class_name(known)).value().shared_moves, board.size() - 1);

    std::vector<Cell> path = known.path();
    for (int step = 0; step < 12; ++step) {
      std::ranges::reverse(path);
      const std::vector<Cell> moves = board.knight_moves(path.back());
      std::reverse(std::ranges::find(path, moves[step % moves.size()]) + 1, path.end());
    }
    const Tour changed = Tour::from_path(board, path);
    EXPECT_EQ(known_name(changed), std::nullopt);
    const NearestKnown nearest = nearest_known(changed, class_name(changed)).value();
    int most = 0;
    for (const Tour& tour : stored_solutions({.board = board})) {
      const int shared = shared_moves(changed, tour);
      most = std::max(most, shared);
      if (class_name(tour) == nearest.name) {
        EXPECT_EQ(shared, nearest.shared_moves);
      }
    }
    EXPECT_EQ(nearest.shared_moves, most);
    EXPECT_LT(most, board.size() - 1);
  }
}

TEST(KnownTours, OnlyTheMagicToursOfTheChessboardAreStoredInFull) {
  const Problem two_sums{.diagonal_sums = {{168, 348}}};
  EXPECT_TRUE(is_stored_in_full(two_sums));
  EXPECT_EQ(stored_solutions(two_sums).size(), 2U);
  EXPECT_TRUE(is_stored_in_full({.sums = {false, false}, .magic_lines = 15}));
  EXPECT_FALSE(is_stored_in_full({.sums = {false, false}, .magic_lines = 14}));
  EXPECT_FALSE(is_stored_in_full({.sums = {.files = false}}));
  EXPECT_FALSE(
      is_stored_in_full({.board = {12, 12}, .sums = {.diagonals = MagicDiagonals::kBoth}}));
  EXPECT_FALSE(is_stored_in_full({.board = {8, 10}}));
}

}  // namespace
}  // namespace mkt::test

#include "board/theory.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "reading/grid_reader.h"
#include "tests/support/temp_dir.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;

/// Each argument needs at most two restrictions, so these reach all of them.
std::vector<Problem> restrictions_on(const Board& board) {
  std::vector<Problem> problems;
  const auto add = [&]() -> Problem& { return problems.emplace_back(any_tour(board)); };
  add();
  add().sums.ranks = true;
  add().sums.files = true;
  add().sums = {};
  add().closed = true;
  add().symmetry = Turn::kHalf;
  add().quartes = Quartes::kRegular;
  for (int lines = 1; lines <= board.ranks() + board.files(); ++lines) {
    add().magic_lines = lines;
    Problem& strict = add();
    strict.strict = true;
    strict.magic_lines = lines;
  }
  for (const SemiMagicKind kind : {SemiMagicKind::kQuasi, SemiMagicKind::kNear}) {
    for (const int lines : {0, board.ranks() + 1, board.ranks() + board.files() - 1}) {
      problems.push_back(
          {.board = board, .sums = {.files = false}, .kind = kind, .magic_lines = lines});
    }
  }
  if (!board.is_square()) return problems;
  add().symmetry = Turn::kQuarter;
  add().sums.diagonals = MagicDiagonals::kAtLeastOne;
  add().sums.diagonals = MagicDiagonals::kBoth;
  for (int sum = 55; sum < 76; ++sum) add().diagonal_sums = {{sum, 75}};
  return problems;
}

TEST(Theory, AgreesWithSearchOnSmallBoards) {
  int ruled_out = 0;
  for (const char* name : {"1x4", "2x6", "3x3", "3x4", "4x3", "3x6", "3x7", "3x8", "4x4", "4x5",
                           "6x4", "5x5", "3x10"}) {
    const Board board = Board::parse(name);
    const std::vector<Tour> tours = all_solutions(any_tour(board));
    const auto has_solution = [&](const Problem& problem) {
      return std::any_of(tours.begin(), tours.end(),
                         [&](const Tour& tour) { return solves(tour, problem); });
    };
    for (const Problem& problem : restrictions_on(board)) {
      const auto proof = rule_out(problem);
      if (!proof) continue;
      ++ruled_out;
      EXPECT_FALSE(has_solution(problem)) << name << ": " << proof->argument;
      EXPECT_TRUE(proof->nearest.board != board || has_solution(proof->nearest)) << proof->command;
    }
  }
  EXPECT_GT(ruled_out, 80);
}

TEST(Theory, LetsEveryPublishedTourThrough) {
  std::vector<Tour> tours = published_tours();
  tours.push_back({Board(1, 1), {1}});
  for (const Tour& tour : tours) {
    for (const Problem& problem : restrictions_on(tour.board())) {
      EXPECT_FALSE(solves(tour, problem) && rule_out(problem)) << tour.board().name();
    }
  }
}

TEST(Theory, NoTourOf10x10IsMagic) {
  const auto proof = rule_out({.board = Board(10, 10)});
  ASSERT_TRUE(proof);
  EXPECT_THAT(proof->argument, HasSubstr("4k+2"));
  EXPECT_EQ(proof->command, "mkt find --board 10x10 --sums ranks");
}

TEST(Theory, NoDiagonalOf10x10IsMagic) {
  const auto proof =
      rule_out({.board = Board(10, 10), .sums = {true, false, MagicDiagonals::kAtLeastOne}});
  ASSERT_TRUE(proof);
  EXPECT_THAT(proof->argument, HasSubstr("cannot be 505"));
}

TEST(Theory, AtMost18LinesOf10x10AreMagic) {
  Problem problem = any_tour(Board(10, 10));
  problem.magic_lines = 18;
  EXPECT_FALSE(rule_out(problem));
  problem.magic_lines = 19;
  const auto proof = rule_out(problem);
  ASSERT_TRUE(proof);
  EXPECT_THAT(proof->argument, HasSubstr("at most 18 of the 20"));
  EXPECT_EQ(proof->command, "mkt find --board 10x10 --magic-lines 18");
}

TEST(Theory, HalfTurnsAndDiamondsMakeDiagonalsMultiplesOfFour) {
  for (const int side : {8, 12, 16}) {
    const Sums sums{.diagonals = MagicDiagonals::kAtLeastOne};
    const Board board(side, side);
    EXPECT_EQ(rule_out({.board = board, .sums = sums, .symmetry = Turn::kHalf}).has_value(),
              side == 12);
    EXPECT_EQ(
        rule_out({.board = board, .sums = sums, .quartes = Quartes::kSquaresDiamonds}).has_value(),
        side == 12);
  }
  int covered = 0;
  for (const FoundTour& found : read_tour_file(source_path("results/8x8/catalogue/tours.txt"))) {
    const Tour& tour = found.grid;
    if (!has_symmetry(tour, Turn::kHalf) && !is_built_from(tour, Quartes::kSquaresDiamonds))
      continue;
    ++covered;
    for (const Line& line : tour.board().diagonal_lines()) EXPECT_EQ(tour.sum(line) % 4, 0);
  }
  EXPECT_GE(covered, 45);
}

TEST(Theory, LeavesTheOpenAndTheHardQuestionsToSearch) {
  EXPECT_FALSE(rule_out({.sums = {.diagonals = MagicDiagonals::kBoth}}));
  for (const char* name : {"4x8", "4x18", "6x12", "8x10"}) {
    EXPECT_FALSE(rule_out({.board = Board::parse(name)})) << name;
  }
}

TEST(Theory, ItsAdviceKeepsTheMagicLinesThatArePossible) {
  for (const char* name : {"4x6", "6x4", "4x7", "7x4", "4x8", "5x6"}) {
    const auto proof = rule_out({.board = Board::parse(name), .closed = true});
    ASSERT_TRUE(proof) << name;
    EXPECT_NE(proof->nearest.sums.ranks, proof->nearest.sums.files) << name;
    EXPECT_FALSE(all_solutions(proof->nearest).empty()) << proof->command;
  }
}

TEST(Theory, NeverAdvisesWhatItRulesOut) {
  for (int ranks = 1; ranks <= 16; ++ranks) {
    for (int files = 1; files <= 16; ++files) {
      for (const Problem& problem : restrictions_on(Board(ranks, files))) {
        const auto proof = rule_out(problem);
        ASSERT_FALSE(proof && rule_out(proof->nearest)) << proof->command;
      }
    }
  }
}

}  // namespace
}  // namespace mkt::test

// The engine for four ranks, against the reference search and the interval kernel.
#include <gtest/gtest.h>

#include <limits>

#include "enumerator/searcher.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt {
namespace {

constexpr std::uint64_t kWholeBudget = std::numeric_limits<std::uint64_t>::max() / 2;

std::vector<Tour> tours_by(Kernel kernel, const Problem& problem,
                           std::span<const Prefix> prefixes) {
  const auto searcher = make_searcher(problem, {.kernel = kernel});
  EXPECT_EQ(searcher->name().starts_with("ladders"), kernel == Kernel::kTuned);
  const BatchResult batch = searcher->search(prefixes, kWholeBudget);
  EXPECT_EQ(batch.finished.size(), prefixes.size());
  std::vector<Tour> tours;
  for (const PrefixResult& result : batch.finished) {
    tours.insert(tours.end(), result.tours.begin(), result.tours.end());
  }
  return tours;
}

/// Inner cells and cells of one colour too.
Problem with_magic_short_lines(const Board& board) {
  return {.board = board, .sums = {.ranks = board.ranks() != 4, .files = board.ranks() == 4}};
}

TEST(Ladders, AgreeWithTheReferenceSearchOnAllEnds) {
  std::size_t tours = 0;
  for (const Board board : {Board(4, 1), Board(4, 2), Board(4, 3), Board(4, 4), Board(5, 4),
                            Board(4, 6), Board(4, 7), Board(7, 4)}) {
    const Problem problem = with_magic_short_lines(board);
    const std::vector<Prefix> ends = samples::all_ends(board);
    const std::vector<Tour> expected = tours_by(Kernel::kReference, problem, ends);
    EXPECT_TRUE(tours_by(Kernel::kTuned, problem, ends) == expected) << board.name();
    tours += expected.size();
  }
  EXPECT_EQ(tours, 2 * 36U);
}

TEST(Ladders, AgreeWithTheIntervalKernelOnLongerBoards) {
  for (const Board board : {Board(4, 12), Board(13, 4)}) {
    const Problem problem = with_magic_short_lines(board);
    const std::vector<Prefix> ends = samples::all_ends(board);
    EXPECT_TRUE(tours_by(Kernel::kTuned, problem, ends) ==
                tours_by(Kernel::kIntervals, problem, ends));
  }
}

// The count is Kumar's (OEIS A309271), times 4.
TEST(Ladders, KeepJustTheMagicToursAmongThoseWithMagicShortLines) {
  for (const Board board : {Board(4, 20), Board(20, 4)}) {
    const Problem magic{.board = board};
    const std::vector<Tour> tours = tours_by(Kernel::kTuned, magic, samples::all_ends(board));
    ASSERT_EQ(tours.size(), 4 * 88U);
    const std::vector<Prefix> ends{samples::cut(tours.front(), 1, 1),
                                   samples::cut(tours[99], 1, 1)};
    std::vector<Tour> expected = tours_by(Kernel::kTuned, with_magic_short_lines(board), ends);
    std::erase_if(expected, [&](const Tour& tour) { return !solves(tour, magic); });
    EXPECT_TRUE(tours_by(Kernel::kTuned, magic, ends) == expected);
  }
}

TEST(Ladders, AgreeOnPrefixesAndGivens) {
  samples::Dice dice(1);
  const Board board(4, 14);
  Problem problem = with_magic_short_lines(board);
  const std::vector<Tour> tours = tours_by(Kernel::kTuned, problem, samples::all_ends(board));
  const auto any_tour = [&] { return tours[dice.roll(0, static_cast<int>(tours.size()) - 1)]; };
  for (int job = 0; job < 100; ++job) {
    const Tour tour = any_tour();
    const Cell cell = cell_at(dice.roll(0, board.size() - 1));
    problem.givens.assign(job % 3 == 0 ? 0 : 1,
                          {cell, (job % 3 == 1 ? tour : any_tour()).at(cell)});
    const Prefix ends = samples::cut(tour, 1, 1);
    const std::vector<Prefix> prefixes{samples::random_cut(tour, dice.roll(0, 54), dice),
                                       samples::random_walk(board, ends, 6, dice)};
    EXPECT_TRUE(tours_by(Kernel::kTuned, problem, prefixes) ==
                tours_by(Kernel::kIntervals, problem, prefixes))
        << job;
  }
}

TEST(Ladders, StopAtTheirBudgetUnlessTheBoardIsFull) {
  const Problem problem = with_magic_short_lines({4, 12});
  const Tour tour = tours_by(Kernel::kTuned, problem, samples::all_ends(problem.board)).at(0);
  const auto searcher = make_searcher(problem);
  EXPECT_TRUE(searcher->search(std::vector{samples::cut(tour, 1, 1)}, 5).finished.empty());
  EXPECT_EQ(searcher->search(std::vector{samples::cut(tour, 30, 18)}, 0).finished.at(0).count, 1U);
}

}  // namespace
}  // namespace mkt

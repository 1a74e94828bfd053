// Both kernels against the reference search, on every vector target that this CPU has.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <string>

#include "board/symmetry.h"
#include "enumerator/intervals/interval_engine.h"
#include "enumerator/intervals/plan.h"
#include "enumerator/intervals/sorting_network.h"
#include "enumerator/reference.h"
#include "enumerator/searcher.h"
#include "enumerator/weights/weight_engine.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt::intervals {
namespace {

using samples::Dice;
using testing::Contains;

constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

std::vector<Tour> tours_below(Engine& engine, const Prefix& prefix) {
  std::vector<Tour> tours;
  EXPECT_TRUE(
      engine.search(prefix, kNoLimit, [&](const Tour& tour) { tours.push_back(tour); }).finished);
  std::sort(tours.begin(), tours.end());
  return tours;
}

/// The weights kernel takes minutes where only givens or long lines keep a job small.
enum class Kernels { kBoth, kIntervalsOnly };

/// By name, each kernel that can take the board, on each target.
std::map<std::string, std::unique_ptr<Engine>> engines_for(const Constraints& constraints,
                                                           Kernels kernels, RuleSet rules = {}) {
  std::map<std::string, std::unique_ptr<Engine>> engines;
  for (const std::string& isa : available_isas()) {
    engines["intervals/" + isa] = make_interval_engine(constraints, isa, rules);
    if (kernels == Kernels::kBoth) {
      engines["weights/" + isa] = weights::make_weight_engine(constraints, isa);
    }
  }
  return engines;
}

/// Every engine must find just what the reference search finds, which is returned.
std::vector<Tour> agreed_tours(const Constraints& constraints, const Prefix& prefix,
                               Kernels kernels = Kernels::kBoth, RuleSet rules = {}) {
  std::vector<Tour> expected = tours_below(*make_reference_engine(constraints), prefix);
  for (const auto& [name, engine] : engines_for(constraints, kernels, rules)) {
    EXPECT_TRUE(tours_below(*engine, prefix) == expected)
        << name << " on " << constraints.board.name();
  }
  return expected;
}

/// For jobs that are too large for the reference search.
void expect_found(const Tour& tour, const Constraints& constraints, const Prefix& prefix,
                  Kernels kernels = Kernels::kBoth) {
  for (const auto& [name, engine] : engines_for(constraints, kernels)) {
    EXPECT_THAT(tours_below(*engine, prefix), Contains(tour))
        << name << " on " << constraints.board.name();
  }
}

Constraints magic_chessboard() { return {Board(8, 8), sum_cases(Problem{}).at(0)}; }

Tour random_magic_tour(Dice& dice) {
  const Tour tour = dice.roll(0, 1) == 0 ? samples::beverley() : samples::dudeney();
  return symmetries_of(tour.board())[dice.roll(0, 15)].apply(tour);
}

/// Each of the tour's line sums, or a random half of them, so that other tours fit too.
Constraints some_own_sums(const Tour& tour, Dice& dice) {
  std::vector<LineSum> sums = samples::own_sums(tour);
  if (dice.roll(0, 1) == 0)
    std::erase_if(sums, [&](const LineSum&) { return dice.roll(0, 1) == 0; });
  return {tour.board(), sums};
}

TEST(Kernel, AgreesOnJobsCutFromMagicTours) {
  Dice dice(1);
  for (int job = 0; job < 100; ++job) {
    const Tour tour = random_magic_tour(dice);
    const Prefix prefix = samples::random_cut(tour, dice.roll(0, 34), dice);
    EXPECT_THAT(agreed_tours(magic_chessboard(), prefix), Contains(tour)) << "job " << job;
  }
}

TEST(Kernel, FindsMagicToursFromShortPrefixes) {
  Dice dice(2);
  for (int job = 0; job < 6; ++job) {
    const Tour tour = random_magic_tour(dice);
    const int low = dice.roll(7, 9);
    expect_found(tour, magic_chessboard(), samples::cut(tour, low, 16 - low));
  }
}

TEST(Kernel, AgreesOnRandomChessboardJobs) {
  Dice dice(3);
  const Board board(8, 8);
  for (int job = 0; job < 150;) {
    // Half of them begin as a magic tour does, so that they are not refuted at once.
    const Prefix start = job % 2 == 0 ? samples::random_ends(board, dice)
                                      : samples::cut(random_magic_tour(dice), 10, 10);
    const Prefix prefix = samples::random_walk(board, start, 26, dice);
    if (prefix.low.size() + prefix.high.size() < 26) continue;
    agreed_tours(magic_chessboard(), prefix);
    ++job;
  }
}

TEST(Kernel, AgreesOnEveryEndPairOfSmallBoards) {
  const std::vector<std::pair<Board, std::size_t>> numbered_tours{
      {{1, 2}, 0}, {{2, 3}, 0},   {{3, 3}, 0},  {{3, 4}, 16},
      {{4, 4}, 0}, {{5, 4}, 164}, {{3, 7}, 104}};
  for (const auto& [board, expected] : numbered_tours) {
    std::size_t found = 0;
    for (const Cell first : board.cells()) {
      for (const Cell last : board.cells()) {
        if (first != last) found += agreed_tours({board}, {{first}, {last}}).size();
      }
    }
    EXPECT_EQ(found, expected) << board.name();
  }
  EXPECT_EQ(agreed_tours({Board(1, 1)}, {{Cell{}}, {Cell{}}}).size(), 1U);
}

TEST(Kernel, ReturnsOrdinaryToursUnderTheirOwnSums) {
  Dice dice(4);
  for (const Board board : {Board(3, 8), Board(4, 7), Board(9, 4), Board(5, 5), Board(6, 6),
                            Board(7, 7), Board(5, 13), Board(7, 9), Board(3, 21), Board(16, 4),
                            Board(8, 8), Board(6, 12), Board(9, 9), Board(12, 12), Board(16, 16)}) {
    for (int job = 0; job < 20; ++job) {
      const Tour tour = samples::random_tour(board, dice);
      const Prefix prefix =
          samples::random_cut(tour, dice.roll(0, std::min(26, board.size() - 2)), dice);
      EXPECT_THAT(agreed_tours(some_own_sums(tour, dice), prefix), Contains(tour));
    }
  }
}

// On 3x32 a move shifts a set of cells by more than a word.
TEST(Kernel, ReturnsOrdinaryToursFromLongGapsPast64Cells) {
  Dice dice(9);
  for (const Board board : {Board(6, 12), Board(8, 10), Board(3, 32), Board(12, 12)}) {
    for (int job = 0; job < 3; ++job) {
      const Tour tour = samples::random_tour(board, dice);
      expect_found(tour, {board, samples::own_sums(tour)}, samples::random_cut(tour, 50, dice));
    }
  }
}

// A window is tightest where the cells of a line are visited soon after each other, or near a head.
TEST(Kernel, WindowsLoseNoTourWhereverTheGapLies) {
  Dice dice(10);
  for (const Board board : {Board(6, 12), Board(14, 5), Board(3, 24), Board(9, 9)}) {
    const Tour tour = samples::random_tour(board, dice);
    const Constraints constraints = some_own_sums(tour, dice);
    const auto reference = make_reference_engine(constraints);
    const auto kernel = weights::make_weight_engine(constraints, available_isas().front());
    for (const int gap : {3, 7, 12, 20}) {
      for (int low = 1; low + gap < board.size(); ++low) {
        const Prefix prefix = samples::cut(tour, low, board.size() - low - gap);
        ASSERT_TRUE(tours_below(*kernel, prefix) == tours_below(*reference, prefix))
            << board.name() << ", after " << low;
      }
    }
  }
}

/// The reference search knows no symmetry. It is given the images of the prefix, and then finds the
/// symmetric tours among others.
std::vector<Tour> agreed_symmetric_tours(Constraints constraints, const Prefix& prefix) {
  const Board& board = constraints.board;
  Constraints plain = constraints;
  const auto give_image = [&](Cell cell, int number) {
    plain.givens.push_back({symmetry_of(Turn::kHalf).apply(board, cell),
                            (number - 1 + board.size() / 2) % board.size() + 1});
  };
  for (int i = 0; i < std::ssize(prefix.low); ++i) give_image(prefix.low[i], 1 + i);
  for (int i = 0; i < std::ssize(prefix.high); ++i) give_image(prefix.high[i], board.size() - i);
  std::vector<Tour> expected = tours_below(*make_reference_engine(plain), prefix);
  std::erase_if(expected, [](const Tour& tour) { return !has_symmetry(tour, Turn::kHalf); });

  constraints.symmetry = Turn::kHalf;
  for (const std::string& isa : available_isas()) {
    EXPECT_TRUE(tours_below(*weights::make_weight_engine(constraints, isa), prefix) == expected)
        << isa << " on " << board.name();
  }
  return expected;
}

TEST(Kernel, AgreesUnderTheHalfTurn) {
  Dice dice(10);
  std::size_t others = 0;
  for (const Board board :
       {Board(6, 6), Board(8, 8), Board(6, 12), Board(10, 8), Board(10, 10), Board(12, 12)}) {
    for (int job = 0; job < 12; ++job) {
      const Tour tour = samples::random_symmetric_tour(board, dice);
      Constraints constraints = job % 3 == 0 ? Constraints{board} : some_own_sums(tour, dice);
      const Cell cell = cell_at(dice.roll(0, board.size() - 1));
      if (job % 2 == 0) constraints.givens = {{cell, tour.at(cell)}};
      const int gap = board.size() / 2 + dice.roll(8, 13);
      const auto tours = agreed_symmetric_tours(constraints, samples::random_cut(tour, gap, dice));
      EXPECT_THAT(tours, Contains(tour));
      others += tours.size() - 1;
    }
  }
  EXPECT_GT(others, 10U);
}

// Such a prefix is longer than the half that is walked, and its rest may break the symmetry.
TEST(Kernel, AgreesUnderTheHalfTurnOnLongAndBrokenPrefixes) {
  Dice dice(11);
  std::size_t found = 0;
  for (const Board board : {Board(6, 6), Board(6, 12)}) {
    for (int job = 0; job < 40; ++job) {
      const Tour tour = samples::random_symmetric_tour(board, dice);
      const Prefix start = samples::random_cut(tour, dice.roll(0, board.size() / 2 + 6), dice);
      const int depth = static_cast<int>(start.low.size() + start.high.size()) + dice.roll(0, 2);
      found +=
          agreed_symmetric_tours({board}, samples::random_walk(board, start, depth, dice)).size();
    }
  }
  EXPECT_GT(found, 20U);
  EXPECT_LT(found, 80U);
}

TEST(Kernel, ReturnsSymmetricToursFromLongGaps) {
  Dice dice(12);
  for (const Board board : {Board(8, 8), Board(8, 10), Board(10, 12), Board(12, 12)}) {
    const Tour tour = samples::random_symmetric_tour(board, dice);
    const Constraints constraints{
        .board = board, .sums = samples::own_sums(tour), .symmetry = Turn::kHalf};
    const Prefix prefix = samples::random_cut(tour, board.size() / 2 + 30, dice);
    for (const std::string& isa : available_isas()) {
      EXPECT_THAT(tours_below(*weights::make_weight_engine(constraints, isa), prefix),
                  Contains(tour));
    }
  }
}

// A long gap needs 16-bit lanes, and long lines. Givens keep such a job small.
TEST(Kernel, ReturnsOrdinaryToursFromLongGapsWithGivens) {
  Dice dice(5);
  for (const Board board :
       {Board(8, 8), Board(9, 9), Board(5, 20), Board(12, 12), Board(16, 16), Board(5, 51)}) {
    for (int job = 0; job < 10; ++job) {
      const Tour tour = samples::random_tour(board, dice);
      Constraints constraints{board, samples::own_sums(tour)};
      for (const Cell cell : board.cells()) {
        if (dice.roll(0, 9) < 7) constraints.givens.push_back({cell, tour.at(cell)});
      }
      expect_found(tour, constraints,
                   samples::random_cut(tour, dice.roll(58, board.size() - 2), dice),
                   Kernels::kIntervalsOnly);
    }
  }
}

TEST(Kernel, ReturnsOrdinaryToursWhoseOpenLinesAreLong) {
  Dice dice(6);
  for (const Board board : {Board(3, 14), Board(3, 20), Board(4, 12), Board(3, 24)}) {
    for (int job = 0; job < 5; ++job) {
      const Tour tour = samples::random_tour(board, dice);
      expect_found(tour, {board, samples::own_sums(tour)},
                   samples::random_cut(tour, board.size() - 4, dice), Kernels::kIntervalsOnly);
    }
  }
}

TEST(Kernel, AgreesOnGivensThatMayContradict) {
  Dice dice(7);
  const Board board(5, 6);
  std::size_t found = 0;
  for (int job = 0; job < 200; ++job) {
    const Tour tour = samples::random_tour(board, dice);
    Constraints constraints{board};
    for (int i = dice.roll(1, 3); i > 0; --i) {
      const Cell cell = cell_at(dice.roll(0, board.size() - 1));
      constraints.givens.push_back(
          {cell, dice.roll(0, 1) == 0 ? tour.at(cell) : dice.roll(1, board.size())});
    }
    found += agreed_tours(constraints, samples::random_cut(tour, dice.roll(0, 26), dice)).size();
  }
  EXPECT_GT(found, 50U);
}

TEST(Kernel, AgreesWithAnyRulesSwitchedOff) {
  Dice dice(8);
  std::vector<Tour> tours;
  for (const Board board : {Board(4, 6), Board(5, 5), Board(8, 8)}) {
    for (int i = 0; i < 10; ++i) tours.push_back(samples::random_tour(board, dice));
  }
  // These constraints have no pattern.
  for (std::size_t off = 1; off < 1U << static_cast<int>(Rule::kPattern); ++off) {
    RuleSet rules;
    for (std::size_t i = 0; i < kRuleNames.size(); ++i) {
      if ((off >> i & 1) != 0) rules.switch_off(static_cast<Rule>(i));
    }
    SCOPED_TRACE(off);
    for (const Tour& tour : tours) {
      const Prefix prefix = samples::random_cut(tour, dice.roll(6, 12), dice);
      EXPECT_THAT(agreed_tours(some_own_sums(tour, dice), prefix, Kernels::kIntervalsOnly, rules),
                  Contains(tour));
    }
  }
}

TEST(Kernel, AnAbandonedSearchLeavesNothingBehind) {
  const Prefix prefix = samples::cut(samples::beverley(), 8, 8);
  for (const auto& [name, engine] : engines_for(magic_chessboard(), Kernels::kBoth)) {
    SCOPED_TRACE(name);
    const std::vector<Tour> expected = tours_below(*engine, prefix);
    const auto cost = [&, &searched = *engine] {
      return searched.search(prefix, kNoLimit, [](const Tour&) {}).nodes;
    };
    const std::uint64_t first_cost = cost();
    for (const std::uint64_t budget : {0, 1, 100, 1000}) {
      const Effort effort =
          engine->search(samples::cut(samples::dudeney(), 2, 1), budget, [](const Tour&) {});
      EXPECT_FALSE(effort.finished);
      EXPECT_LE(effort.nodes, budget + 64);
      EXPECT_EQ(tours_below(*engine, prefix), expected);
    }
    EXPECT_EQ(cost(), first_cost);
  }
}

// Branching on a number that stands outside the plan would lose the tours below the node.
TEST(Plan, NoBoundNamesANumberBehindAHead) {
  const Constraints constraints{Board(8, 8)};
  const std::vector<Edge> edges = edges_of(constraints.board);
  for (const int high : {5, 6}) {
    const Prefix prefix = samples::cut(samples::beverley(), 5, high);
    const std::vector<IntervalNode> roots{
        root_node(constraints, edges.size(), prefix, {}).value_or(IntervalNode{})};
    Plan plan;
    ASSERT_TRUE(make_plan(constraints, edges, roots, 16, plan));
    for (const Interval wide : {Interval{1, 63}, Interval{2, 64}}) {
      const auto [from_low, from_high] = plan.bounds_of(wide);
      const Interval kept = plan.interval_of(from_low, from_high);
      EXPECT_EQ(kept.low, 5 + (5 - wide.low) % 2);
      EXPECT_EQ(kept.high, 65 - high - (wide.high - 65 + high) % 2);
    }
  }
}

// A network that sorts every list of zeros and ones sorts every list.
TEST(SortingNetwork, SortsAllListsOfBits) {
  for (int length = 1; length <= 13; ++length) {
    for (unsigned list = 0; list < 1U << length; ++list) {
      unsigned bits = list;
      for (const auto& [low, high] : sorting_network(length)) {
        if ((bits >> low & 1) > (bits >> high & 1)) bits ^= 1U << low | 1U << high;
      }
      ASSERT_EQ(bits, (1U << length) - (1U << (length - std::popcount(list))));
    }
  }
}

}  // namespace
}  // namespace mkt::intervals

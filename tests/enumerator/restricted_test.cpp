// The searches with a symmetry or quartes, against the reference search and published counts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "board/line_sums.h"
#include "board/prefix.h"
#include "enumerator/restricted/domain_engine.h"
#include "enumerator/searcher.h"
#include "tests/enumerator/sample_jobs.h"
#include "tests/finder/examples.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::StartsWith;

std::vector<Tour> below(const Problem& problem, const Prefix& prefix, bool reference) {
  return make_searcher(problem, {.kernel = reference ? Kernel::kReference : Kernel::kTuned})
      ->search({&prefix, 1}, kEndless)
      .finished.at(0)
      .tours;
}

/// Cuts jobs from solutions of `source`, and gives them to the engine named for `problem`.
void expect_agreement(const Problem& source, Problem problem, const char* engine, int most_gap) {
  samples::Dice dice(5);
  const std::vector<Tour> tours = examples_of(source, 4);
  ASSERT_EQ(tours.size(), 4U);
  const bool with_given = !problem.givens.empty();
  for (const Tour& tour : tours) {
    for (const int gap : {0, dice.roll(1, most_gap), most_gap}) {
      const Cell cell = cell_at(dice.roll(0, problem.board.size() - 1));
      if (with_given) problem.givens = {{cell, tour.at(cell)}};
      const Prefix prefix = samples::random_cut(
          is_searched_by_cycle(problem) ? numbered_from_corner(tour) : tour, gap, dice);
      const std::vector<Tour> found = below(problem, prefix, false);
      EXPECT_TRUE(found == below(problem, prefix, true)) << engine << ", gap " << gap;
      EXPECT_EQ(std::ranges::count(found, tour), 1) << engine << ", gap " << gap;

      const auto searcher = make_searcher(problem);
      EXPECT_THAT(searcher->name(), StartsWith(engine));
      const BatchResult starved = searcher->search({&prefix, 1}, 0);
      EXPECT_TRUE(starved.finished.empty() ? gap > 0 : starved.finished[0].tours == found);
    }
  }
}

const std::vector<Given> kSomeGiven{{}};

TEST(Quartes, ABlockHas16DirectedQuartesOfEachKind) {
  const Board block(4, 4);
  std::array<int, 4> counts{};
  for (const Quarte& quarte : allowed_quartes(block, Quartes::kRegular)) {
    ++counts.at(static_cast<std::size_t>(kind_of(block, quarte)));
  }
  EXPECT_EQ(counts, (std::array{16, 16, 16, 0}));
  EXPECT_TRUE(is_built_from(samples::beverley(), Quartes::kRegular));
  EXPECT_FALSE(is_built_from(samples::beverley(), Quartes::kSquaresDiamonds));
}

TEST(Quartes, EnginesAgreeWithTheReference) {
  for (const Problem& source :
       {Problem{.quartes = Quartes::kRegular}, Problem{.quartes = Quartes::kSquaresDiamonds},
        Problem{.board = Board(8, 12), .quartes = Quartes::kRegular},
        Problem{.board = Board(12, 12), .quartes = Quartes::kRegular}}) {
    for (const Sums& sums : {Sums{}, kRanks, kFiles, kNoSums}) {
      Problem problem = source;
      problem.sums = sums;
      const int gap = sums == kNoSums ? 24 : 30;
      expect_agreement(source, problem, "quartes", gap);
      problem.givens = kSomeGiven;
      expect_agreement(source, problem, "domains", gap);
    }
  }
}

TEST(Turns, EnginesAgreeWithTheReferenceOnMagicTours) {
  const Problem source{.symmetry = Turn::kHalf, .quartes = Quartes::kRegular};
  for (const Sums& sums : {Sums{}, kRanks, kFiles}) {
    Problem regular = source;
    regular.sums = sums;
    expect_agreement(source, regular, "quartes", 34);
    expect_agreement(source, {.sums = sums, .symmetry = Turn::kHalf}, "cycles", 34);
    expect_agreement(source, {.sums = sums, .givens = kSomeGiven, .symmetry = Turn::kHalf},
                     "domains", 34);
  }
}

// A row of three blocks has a band that is its own image, and 12x12 has such a block too.
TEST(Turns, TheFoldedQuarteEngineAgreesWithTheDomainEngine) {
  for (const Problem& source : {Problem{.board = Board(8, 12), .sums = kRanks},
                                Problem{.board = Board(8, 12), .sums = kFiles},
                                Problem{.board = Board(12, 12), .sums = kRanks},
                                Problem{.board = Board(12, 12), .sums = kNoSums}}) {
    Problem problem = source;
    problem.symmetry = Turn::kHalf;
    problem.quartes = Quartes::kRegular;
    const std::vector<Tour> tours = examples_of(problem, 2);
    ASSERT_EQ(tours.size(), 2U);
    for (const Tour& tour : tours) {
      const std::vector<Cell> path = tour.path();
      const int kept = problem.board.size() / 4 - (problem.sums == kNoSums ? 12 : 22);
      const Prefix prefix{{path.begin(), path.begin() + kept + 1},
                          {path.rbegin(), path.rbegin() + kept}};
      std::vector<Tour> expected;
      make_domain_engine(problem)->search(prefix, kEndless, [&](const Tour& each) {
        if (solves(each, problem)) expected.push_back(each);
      });
      std::ranges::sort(expected);
      EXPECT_EQ(std::ranges::count(expected, tour), 1);
      EXPECT_TRUE(below(problem, prefix, false) == expected) << problem.board.name();
    }
  }
}

TEST(Turns, EnginesAgreeWithTheReferenceOnOrdinaryTours) {
  for (const auto& [board, turn] : {std::pair{Board(6, 6), Turn::kQuarter},
                                    {Board(6, 6), Turn::kHalf},
                                    {Board(6, 8), Turn::kHalf}}) {
    Problem problem{.board = board, .sums = kNoSums, .symmetry = turn};
    const Problem source = problem;
    expect_agreement(source, problem, "cycles", 30);
    problem.givens = kSomeGiven;
    expect_agreement(source, problem, "domains", 30);
  }
}

TEST(Turns, ACountHasTheKindsOfTheToursThemselves) {
  const Problem problem{.board = Board(6, 6), .sums = kNoSums, .symmetry = Turn::kHalf};
  const Prefix root = corner_prefix(problem.board);
  KindCounts kinds;
  for (const Tour& tour : below(problem, root, false)) ++kinds[kind_of(tour)];
  ASSERT_GT(kinds.total(), kinds[MagicKind::kNone]);
  const PrefixResult counted =
      make_searcher(problem, {.count_only = true})->search({&root, 1}, kEndless).finished.at(0);
  EXPECT_EQ(counted.count, kinds.total());
  EXPECT_TRUE(counted.kinds == kinds);
}

// With one side odd, the turn may reverse the path. Both kinds occur on 3x10.
TEST(Turns, AWholeRunOnAnOddSideHasEverySymmetricTour) {
  for (const Board& board : {Board(3, 10), Board(14, 3)}) {
    const auto paths =
        std::ranges::count_if(below(any_tour(board), corner_prefix(board), true),
                              [](const Tour& tour) { return has_symmetry(tour, Turn::kHalf); });
    ASSERT_GT(paths, 0);
    const Outcome run = run_mkt(
        {"run", "--board", board.name(), "--sums", "none", "--symmetry", "half-turn", "--json"});
    EXPECT_EQ(run.json().at("numbered").get<std::int64_t>(), paths * 2 * board.size());
  }
}

void expect_classes(std::vector<std::string> problem, int arithmetic, int geometric) {
  problem.insert(problem.begin(), {"run", "--json"});
  const Outcome run = run_mkt(problem);
  ASSERT_EQ(run.exit_code, 0) << run.err;
  EXPECT_TRUE(run.json().at("complete").get<bool>());
  EXPECT_EQ(run.json().at("arithmetic").get<std::int64_t>(), arithmetic);
  EXPECT_EQ(run.json().at("geometric").get<std::int64_t>(), geometric);
}

TEST(PublishedCounts, Marlows78RegularTours) { expect_classes({"--quartes", "regular"}, 105, 78); }

TEST(PublishedCounts, The16SymmetricMagicPaths) {
  expect_classes({"--symmetry", "half-turn"}, 17, 16);
}

TEST(PublishedCounts, MarlowsOneSemiMagic10x10) {
  expect_classes({"--board", "10x10", "--sums", "ranks", "--symmetry", "quarter-turn"}, 1, 1);
}

TEST(PublishedCounts, JellissFiveQuarterTurn6x6) {
  expect_classes({"--board", "6x6", "--sums", "none", "--symmetry", "quarter-turn"}, 45, 5);
}

TEST(Turns, BothTreesGiveTheSameTours) {
  const TempDir dir;
  for (const auto& [kernel, tree] : {std::pair{"weights", "ends1"}, {"intervals", "cycles1"}}) {
    const Outcome run = run_mkt({"run", "--board", "6x10", "--sums", "files", "--symmetry",
                                 "half-turn", "--kernel", kernel, "--dir", dir / kernel, "--json"});
    EXPECT_EQ(run.json().at("numbered").get<std::int64_t>(), 104);
    EXPECT_THAT(read_file(dir / kernel + "/problem.mkt"), testing::HasSubstr(tree));
  }
  EXPECT_EQ(read_file(dir / "weights/catalogue/tours.txt"),
            read_file(dir / "intervals/catalogue/tours.txt"));
}

TEST(Turns, ARunByEndsPassesAnAuditAndMapsItsUnits) {
  const TempDir dir;
  ASSERT_EQ(run_mkt({"run", "--board", "6x6", "--sums", "ranks", "--symmetry", "half-turn",
                     "--kernel", "weights", "--dir", dir / "run"})
                .exit_code,
            0);
  const Outcome audit = run_mkt({"audit", dir / "run", "--all"});
  EXPECT_EQ(audit.exit_code, 0) << audit.err;
  EXPECT_THAT(run_mkt({"units", dir / "run"}).out, testing::HasSubstr("\ttour\t1\n"));
}

TEST(CycleTree, SlicesMergeToTheWholeAndPassAnAudit) {
  const TempDir dir;
  const auto run = [&](const std::string& name, const std::string& slice) {
    return run_mkt({"run", "--board", "6x6", "--sums", "none", "--symmetry", "half-turn", "--slice",
                    slice, "--dir", dir / name});
  };
  ASSERT_EQ(run("whole", "0/1").exit_code, 0);
  ASSERT_EQ(run("first", "0/2").exit_code, 0);
  ASSERT_EQ(run("second", "1/2").exit_code, 0);
  EXPECT_EQ(run_mkt({"merge", dir / "first", "--out", dir / "joined"}).exit_code, 3);
  EXPECT_EQ(run_mkt({"merge", dir / "first", dir / "second", "--out", dir / "joined"}).exit_code,
            0);
  EXPECT_EQ(read_file(dir / "joined/catalogue/tours.txt"),
            read_file(dir / "whole/catalogue/tours.txt"));

  const Outcome audit =
      run_mkt({"audit", dir / "whole", "--all", "--way", "mirrored,reference", "--json"});
  ASSERT_EQ(audit.exit_code, 0) << audit.err;
  EXPECT_EQ(audit.json().at("reference_share").get<double>(), 1);
}

}  // namespace
}  // namespace mkt::test

#include <gmock/gmock.h>

#include <fstream>

#include "partition/ledger/price_guide.h"
#include "partition/ledger/run_directory.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/thread_pool.h"
#include "partition/schedule/work_order.h"
#include "tests/partition/samples.h"
#include "tests/support/temp_dir.h"
#include "tests/support/trees.h"

namespace mkt::test {
namespace {

Record spent_on(const Stretch& stretch, std::uint64_t nodes) {
  return {.stretch = stretch, .nodes = nodes, .cpu_seconds = 1e-6 * static_cast<double>(nodes)};
}

auto within_three_times(double truth) {
  return testing::AllOf(testing::Ge(truth / 3), testing::Le(truth * 3));
}

/// What the guide said after one record.
struct Moment {
  double true_share = 0;
  Outlook outlook;
};

/// Replays the records as a search of just their stretches, and expects all that the guide says to
/// be within a factor of three. Of a long journal it asks at 300 places, and after each of the
/// first and the last records.
std::vector<Moment> replay(const Tree& tree, const std::vector<Record>& records) {
  constexpr std::size_t kAsks = 300;
  const std::size_t step = records.size() > 10 * kAsks ? records.size() / kAsks : 1;
  UnitShares left(tree.units().size());
  UnitShares done = left;
  std::vector<double> shares;
  std::vector<int> records_left(left.size());
  double total = 0;
  for (const Record& record : records) {
    left[record.stretch.unit] += shares.emplace_back(share_of(tree, record.stretch));
    ++records_left[record.stretch.unit];
    total += record.all_cpu_seconds();
  }

  PriceGuide guide(tree);
  std::vector<Moment> moments;
  double spent = 0;
  for (std::size_t i = 0; i + 1 < records.size(); ++i) {
    const int unit = records[i].stretch.unit;
    guide.add(records[i]);
    done[unit] += shares[i];
    left[unit] = --records_left[unit] == 0 ? 0 : left[unit] - shares[i];
    spent += records[i].all_cpu_seconds();
    const bool is_at_an_end = i < kAsks || i + kAsks >= records.size();
    if (!is_at_an_end && i % step != 0) continue;

    const Outlook outlook = guide.outlook(done, left);
    moments.push_back({spent / total, outlook});
    if (outlook.covered) {
      EXPECT_THAT(*outlook.covered, within_three_times(spent / total)) << "at record " << i;
    }
    if (outlook.left) {
      EXPECT_THAT(outlook.left->cpu_seconds, within_three_times(total - spent))
          << "at record " << i;
    }
  }
  return moments;
}

std::vector<Moment> replay_table(const Problem& problem, const std::string& name) {
  const auto tree = make_tree(problem);
  std::ifstream table(source_path("tests/partition/costs/" + name + ".txt"));
  std::string unit;
  std::getline(table, unit);  // the title
  std::vector<Record> records;
  std::string from;
  std::string to;
  std::uint64_t nodes = 0;
  for (double microseconds = 0; table >> unit >> from >> to >> nodes >> microseconds;) {
    records.push_back({.stretch = {tree->find_unit(unit), at(from), at(to)},
                       .nodes = nodes,
                       .cpu_seconds = 1e-6 * microseconds});
  }
  return replay(*tree, records);
}

/// Between these shares of the true cost, it always gave both a share and a price.
void expect_both_known(const std::vector<Moment>& moments, double from, double to) {
  ASSERT_THAT(moments, testing::Not(testing::IsEmpty()));
  for (const auto& [true_share, outlook] : moments) {
    if (true_share < from || true_share > to) continue;
    EXPECT_TRUE(outlook.covered && outlook.left) << "at " << true_share;
  }
}

constexpr Sums kFiles{.ranks = false, .files = true};

std::vector<Moment> replay_stored(const std::string& name) {
  const RunDirectory run = RunDirectory::open(source_path(name));
  std::vector<Record> records;
  read_journal(run.journal(), [&](const Entry& entry, const LinePlace&) {
    if (entry.kind() == Ledger::kRecordKind) records.push_back(run.ledger().decode(entry));
  });
  return replay(run.ledger().tree(), records);
}

TEST(PriceGuide, ForetellsTheRestOfTheStoredRuns) {
  for (const char* name :
       {"results/8x8", "results/intervals/8x8", "results/intervals/8x8-diagonal"}) {
    SCOPED_TRACE(name);
    expect_both_known(replay_stored(name), 0.05, 0.999);
  }
}

// This run is shorter, so each record is more of it: the last 0.5% are nine CPU seconds.
TEST(PriceGuide, ForetellsTheRestOfTheStoredProofWithDiagonals) {
  expect_both_known(replay_stored("results/8x8-diagonal"), 0.1, 0.995);
}

TEST(PriceGuide, ForetellsTheRestOfRunsWithGivensOrOnAnOblong) {
  const Board board(8, 8);
  Problem problem;
  for (const auto& [cell, number] :
       {std::pair{"h5", 5}, {"f6", 6}, {"h7", 27}, {"f8", 28}, {"a5", 50}}) {
    problem.givens.push_back({board.parse_cell(cell), number});
  }
  expect_both_known(replay_table(problem, "8x8-given"), 0.5, 0.8);
  expect_both_known(replay_table({.board = Board(6, 10), .sums = kFiles}, "6x10-files"), 0.6, 0.7);
}

TEST(PriceGuide, SaysNothingEarlyWhereAFewUnitsHoldMostOfTheCost) {
  const std::vector<Moment> moments =
      replay_table({.board = Board(4, 24), .sums = kFiles}, "4x24-files");
  ASSERT_GT(moments.size(), 800U);
  for (const auto& [true_share, outlook] : moments) {
    EXPECT_TRUE(true_share > 0.5 || !outlook.covered) << "at " << true_share;
  }
  EXPECT_TRUE(moments.back().outlook.covered);
}

TEST(PriceGuide, DeadUnitsSayNothingOfALiveOne) {
  const auto tree = make_tree({});
  constexpr int kLive = 7;
  // So many that the first are seldom neighbours, which make just one draw.
  constexpr int kBlocks = 256;
  std::set<int> dead;
  for (int unit = 0; unit < std::ssize(tree->units()); ++unit) dead.insert(unit);
  dead.erase(kLive);
  const std::deque<Stretch> work = order_work(*tree, whole_tree(*tree), kBlocks, dead);
  ASSERT_TRUE(tiles(*tree, {work.begin(), work.end()}));
  ASSERT_EQ(work.size(), dead.size() + kBlocks);

  PriceGuide guide(*tree);
  for (std::size_t done = 1; done <= dead.size() + 32; ++done) {
    guide.add(spent_on(work[done - 1], work[done - 1].unit == kLive ? 1'000'000 : 1));
    const auto cut = work.begin() + static_cast<std::ptrdiff_t>(done);
    const Outlook outlook = guide.outlook(unit_shares(*tree, Region({work.begin(), cut})),
                                          unit_shares(*tree, Region({cut, work.end()})));
    const double blocks = static_cast<double>(done) - static_cast<double>(dead.size());
    if (blocks < 8) {
      EXPECT_FALSE(outlook.covered || outlook.left) << blocks;
    } else if (blocks > 24) {
      EXPECT_NEAR(outlook.covered.value_or(0), blocks / kBlocks, 0.01);
      EXPECT_NEAR(outlook.left.value_or(Price{}).cpu_seconds, kBlocks - blocks, 16);
    }
  }
}

TEST(PriceGuide, ManyWorkersThatAreAllStuckGiveNoPrice) {
  const auto tree = make_tree({.board = Board(12, 12)});
  PriceGuide guide(*tree);
  std::vector<Stretch> done;
  for (int unit = 0; unit < 100; ++unit) {
    done.push_back({unit, at("0"), at("0.00100000000000001")});
    guide.add(spent_on(done.back(), 1'000'000));
  }
  const UnitShares left = unit_shares(*tree, whole_tree(*tree).without(Region(done)));
  const Outlook outlook = guide.outlook(unit_shares(*tree, Region(done)), left);
  EXPECT_FALSE(outlook.covered || outlook.left);
}

/// Samples for just as long as it takes to be sure.
Forecast forecast_of(const Problem& problem) {
  const auto tree = make_tree(problem);
  const auto make = [&](const std::string& /*kind*/) {
    return make_price_worker(*tree, whole_tree(*tree),
                             make_searcher(problem, {.count_only = true}));
  };
  Forecast forecast;
  with_thread_pool(make, 1, [&](WorkerPool& pool) {
    Leader leader(pool);
    forecast = forecast_with(leader, {.most_seconds = 3600});
  });
  return forecast;
}

TEST(Price, SamplesComeNearTheNodesOfARun) {
  const Problem problem{.board = Board(6, 7), .sums = kFiles};
  const auto tree = make_tree(problem);
  double nodes = 0;
  for (const Record& record : search_all(*tree, whole_tree(*tree), make_searcher(problem))) {
    nodes += static_cast<double>(record.kept_nodes());
  }
  const Forecast forecast = forecast_of(problem);
  EXPECT_TRUE(forecast.factor);
  EXPECT_THAT(forecast.mean.nodes, within_three_times(nodes));
}

TEST(Price, TheMainProblemGetsATime) {
  const Forecast forecast = forecast_of({});
  EXPECT_TRUE(forecast.factor);
  EXPECT_GT(forecast.mean.cpu_seconds, 100);
  EXPECT_LT(forecast.samples, 200);
}

TEST(Price, NoMoreSamplesAreAwaitedForAHopelessSearch) {
  const Forecast forecast = forecast_of({.board = Board(10, 10), .sums = kNoSums});
  EXPECT_LT(forecast.samples, 8);
  EXPECT_FALSE(forecast.factor);
}

TEST(Measure, GivesAllTheShareToWhatTheGivensLeaveOpen) {
  const Board board(8, 8);
  const auto given = [&](const char* cell, int number) {
    return Given{board.parse_cell(cell), number};
  };
  const auto tree = make_tree({.givens = {given("c8", 1), given("d6", 2), given("e1", 64)}});
  const int unit = tree->find_unit("c8-e1");
  const std::vector<Stretch> children = split(*tree, {unit});
  ASSERT_EQ(children.size(), 4U);
  EXPECT_DOUBLE_EQ(share_of(*tree, children.back()), 1);
  EXPECT_DOUBLE_EQ(share_of(*tree, whole_tree(*tree)), 1);

  const std::deque<Stretch> work = order_work(*tree, Region({Stretch{unit}}), 16);
  EXPECT_EQ(Region({work.begin(), work.end()}), Region({Stretch{unit}}));
  for (const Stretch& block : work) EXPECT_NEAR(share_of(*tree, block), 1.0 / 16, 0.02);
}

}  // namespace
}  // namespace mkt::test

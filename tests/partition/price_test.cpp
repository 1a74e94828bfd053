#include <gmock/gmock.h>

#include "partition/ledger/price_guide.h"
#include "partition/ledger/run_directory.h"
#include "partition/schedule/work_order.h"
#include "tests/partition/samples.h"
#include "tests/support/temp_dir.h"

namespace mkt::test {
namespace {

Record spent_on(const Stretch& stretch, std::uint64_t nodes) {
  return {.stretch = stretch, .nodes = nodes, .cpu_seconds = 1e-6 * static_cast<double>(nodes)};
}

TEST(PriceGuide, ForetellsTheRestOfTheStoredRuns) {
  for (const char* name : {"results/8x8", "results/8x8-diagonal"}) {
    const RunDirectory run = RunDirectory::open(source_path(name));
    const Tree& tree = run.ledger().tree();
    std::vector<Record> records;
    double nodes_left = 0;
    read_journal(run.journal(), [&](const Entry& entry, const LinePlace&) {
      if (entry.kind() != Ledger::kRecordKind) return;
      nodes_left += static_cast<double>(records.emplace_back(run.ledger().decode(entry)).nodes);
    });
    PriceGuide guide(tree);
    UnitShares left = unit_shares(tree, whole_tree(tree));
    std::size_t next = 0;
    for (std::size_t percent = 10; percent <= 90; percent += 5) {
      for (; next < records.size() * percent / 100; ++next) {
        guide.add(records[next]);
        left[records[next].stretch.unit] -= share_of(tree, records[next].stretch);
        nodes_left -= static_cast<double>(records[next].nodes);
      }
      EXPECT_NEAR(guide.price_of(left).value_or(Price{}).nodes / nodes_left, 1, 0.3)
          << name << " at " << percent << "%";
    }
  }
}

TEST(PriceGuide, DeadUnitsSayNothingOfALiveOne) {
  const auto tree = make_tree({});
  constexpr int kLive = 7;
  std::set<int> dead;
  for (int unit = 0; unit < std::ssize(tree->units()); ++unit) dead.insert(unit);
  dead.erase(kLive);
  const std::deque<Stretch> work = order_work(*tree, whole_tree(*tree), 64, dead);
  ASSERT_TRUE(tiles(*tree, {work.begin(), work.end()}));
  ASSERT_EQ(work.size(), dead.size() + 64);

  PriceGuide guide(*tree);
  for (std::size_t done = 1; done <= dead.size() + 16; ++done) {
    guide.add(spent_on(work[done - 1], work[done - 1].unit == kLive ? 1'000'000 : 1));
    if (done < dead.size()) continue;
    const auto cut = work.begin() + static_cast<std::ptrdiff_t>(done);
    const UnitShares left = unit_shares(*tree, Region({cut, work.end()}));
    const auto blocks = static_cast<double>(done - dead.size());
    EXPECT_NEAR(guide.progress(unit_shares(*tree, Region({work.begin(), cut})), left), blocks / 64,
                0.02);
    if (blocks > 0 && blocks < 8) {
      EXPECT_FALSE(guide.price_of(left));
    } else if (blocks > 8) {
      EXPECT_NEAR(guide.price_of(left).value_or(Price{}).cpu_seconds, 64 - blocks, 8);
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
  EXPECT_FALSE(guide.price_of(left));
  EXPECT_LT(guide.progress(unit_shares(*tree, Region(done)), left), guide.share() / 10);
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

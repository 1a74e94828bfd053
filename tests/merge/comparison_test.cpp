#include "merge/comparison.h"

#include <gtest/gtest.h>

#include "partition/ledger/measure.h"
#include "tests/partition/samples.h"
#include "tests/support/trees.h"

namespace mkt::test {
namespace {

Claim spent(const char* from, const char* to, std::uint64_t nodes) {
  return {
      .stretch = {0, at(from), at(to)}, .nodes = nodes, .cpu_seconds = static_cast<double>(nodes)};
}

double share(const std::vector<Claim>& run, const std::vector<Claim>& audit) {
  const auto tree = make_tree({.board = Board(8, 8)});
  return compared_share(*tree, {run}, {audit}, Region(stretches_of({audit})));
}

TEST(ComparedShare, AWholeRecordCountsWithTheNodesOfTheRun) {
  const std::vector<Claim> run{spent("0", "0.01", 990), spent("0.01", "1", 10)};
  EXPECT_DOUBLE_EQ(share(run, {spent("0.01", "1", 5000)}), 0.01);
  EXPECT_DOUBLE_EQ(share(run, {spent("0", "0.01", 1)}), 0.99);
}

TEST(ComparedShare, AWideDeadPartOfARecordCountsOnlyWhatItCost) {
  EXPECT_DOUBLE_EQ(share({spent("0", "1", 1000)}, {spent("0.01", "1", 14)}), 0.014);
}

TEST(ComparedShare, ASlowSearchGainsNothingByItsTime) {
  const auto tree = make_tree({.board = Board(8, 8)});
  const Claim whole = spent("0", "1", 1000);
  const Claim part = spent("0", "0.01", 1'000'000);
  EXPECT_DOUBLE_EQ(share({whole}, {part}),
                   share_of(*tree, part.stretch) / share_of(*tree, whole.stretch));
}

TEST(ComparedShare, ARunOfTwoKernelsGoesByItsTime) {
  std::vector<Claim> run{spent("0", "0.01", 100), spent("0.01", "1", 1)};
  for (Claim& claim : run) claim.cpu_seconds = 1;
  run.back().method = "another";
  EXPECT_DOUBLE_EQ(share(run, {run.back()}), 0.5);
}

TEST(ComparedShare, IsOneOnlyWhenNothingIsLeft) {
  const std::vector<Claim> run{spent("0", "0.01", 1'000'000'000'000'000'000),
                               spent("0.01", "1", 0)};
  EXPECT_EQ(share(run, {}), 0);
  EXPECT_LT(share(run, {spent("0", "0.01", 1)}), 1);
  EXPECT_EQ(share(run, {spent("0", "1", 1)}), 1);
}

}  // namespace
}  // namespace mkt::test

// Runs that are divided by tilings, through every command.
#include <gmock/gmock.h>

#include <utility>

#include "support/text.h"
#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

class ByTilings : public testing::Test {
 protected:
  static constexpr std::string_view kClosed = "run --board 12x8 --quartes regular --closed";

  static void expect_whole(const Json& result, int numbered) {
    EXPECT_EQ(result.at("complete"), true);
    EXPECT_EQ(result.at("numbered"), numbered);
  }

  const TempDir dir_;
  const std::string run_ = dir_ / "run";
};

TEST_F(ByTilings, CountsTheClosedToursEitherWayRound) {
  for (const std::string board : {"12x8", "8x12"}) {
    const Words problem{"--board", board, "--dir", dir_ / board};
    expect_whole(mkt_json(0, "run --quartes regular --closed --count-only", problem), 7472);
    const Json listed = mkt_json(0, "run --quartes regular --closed", problem);
    expect_whole(listed, 7472);
    EXPECT_EQ(listed.at("arithmetic"), 934);
    EXPECT_THAT(read_file(dir_ / (board + "/problem.mkt")), testing::HasSubstr("tilings1"));
  }
}

TEST_F(ByTilings, CountsTheOpenToursToo) {
  expect_whole(mkt_json(0, "run --board 8x12 --quartes squares-diamonds", {"--dir", run_}), 7184);
  const Words regular{"--dir", dir_ / "regular"};
  expect_whole(mkt_json(0, "run --board 12x8 --quartes regular --count-only", regular), 27200);
}

TEST_F(ByTilings, ItsSymmetricToursAreThoseOfTheQuarteEngine) {
  mkt_json(0, kClosed, {"--dir", run_});
  const std::string turned = dir_ / "turned";
  expect_whole(mkt_json(0, kClosed, {"--symmetry", "half-turn", "--dir", turned}), 72);
  const auto names = [](const std::string& run) {
    std::vector<std::string> all;
    const Json result = mkt_json(0, "verify --where half-turn", {run});
    for (const Json& tour : result.at("tours")) all.push_back(tour.at("name"));
    return all;
  };
  EXPECT_EQ(names(run_).size(), 9U);
  EXPECT_EQ(names(run_), names(turned));
}

TEST_F(ByTilings, AGivenLeavesFewerSymmetriesAndNoTourOut) {
  std::string grid = ". 1 . . . . . .\n";
  for (int rank = 1; rank < 12; ++rank) grid += ". . . . . . . .\n";
  const Json given =
      mkt_json(0, kClosed, {"--given", dir_.write("given.txt", grid), "--dir", run_});
  const std::string all = dir_ / "all";
  mkt_json(0, kClosed, {"--dir", all});
  // A class has a member with 1 on b12 for each of its ends that is on an image of that cell.
  int expected = 0;
  const Json tours = mkt_json(0, "verify", {all}).at("tours");
  for (const Json& tour : tours) {
    const auto ends = tour.at("ends").get<std::string>();
    for (const std::string_view end : split_text(ends, '-')) {
      expected += end == "b1" || end == "g1" || end == "b12" || end == "g12" ? 1 : 0;
    }
  }
  EXPECT_GT(expected, 0);
  expect_whole(given, expected);
}

TEST_F(ByTilings, AStoppedRunResumesAndIsAudited) {
  mkt_json(0, kClosed, {"--dir", run_});
  bool is_kept = false;
  edit_records(run_, [&](auto& /*fields*/) { return std::exchange(is_kept, !is_kept); });
  EXPECT_EQ(mkt("status", {run_, "--json"}).json().at("complete"), false);
  expect_whole(mkt_json(0, kClosed, {"--dir", run_}), 7472);

  const Json audit = mkt_json(0, "audit --all --way mirrored", {run_});
  EXPECT_EQ(audit.at("share"), 1.0);
  EXPECT_EQ(audit.at("mismatches"), 0);
  std::filesystem::remove_all(run_ + "/audit");
  remove_a_tour(run_);
  EXPECT_GT(mkt_json(1, "audit --all --way mirrored", {run_}).at("mismatches"), 0);
}

TEST_F(ByTilings, SlicesAddUp) {
  for (const std::string slice : {"0", "1"}) {
    mkt_json(0, kClosed, {"--slice", slice + "/2", "--dir", dir_ / slice});
  }
  expect_whole(mkt_json(0, "merge", {dir_ / "0", dir_ / "1", "--out", run_}), 7472);
}

TEST_F(ByTilings, SlicesOfTwoTreesGetAMergeEach) {
  mkt_json(0, kClosed, {"--slice", "0/2", "--dir", dir_ / "new"});
  mkt_json(0, kClosed, {"--slice", "1/100000", "--kernel", "intervals", "--dir", dir_ / "old"});
  const Outcome refused = mkt("merge", {dir_ / "new", dir_ / "old", "--out", run_});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, testing::HasSubstr(dir_ / "old" + " --out " + run_ + "-ends1"));
  EXPECT_THAT(refused.err, testing::HasSubstr(dir_ / "new" + " --out " + run_ + "-tilings1"));
}

TEST_F(ByTilings, WhatNeedsPairsOfEndsSaysWhereToGo) {
  mkt_json(0, kClosed, {"--slice", "0/9", "--dir", run_});
  for (const Words& more : {Words{"--units", "a12-b10"}, Words{"--kernel", "intervals"}}) {
    const Outcome refused = mkt(kClosed, words("--dir " + run_, more));
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr("--dir"));
  }
}

TEST_F(ByTilings, AnEstimateCountsASmallProblemAndBoundsALargeOne) {
  const Json small = mkt_json(0, "estimate --board 12x8 --quartes regular --closed --count-for 1s");
  EXPECT_EQ(small.at("numbered"), 7472);
  const Json large =
      mkt_json(0, "estimate --board 12x8 --quartes regular --count-for 2s --seed 1 --threads 1");
  EXPECT_GT(large.at("numbered"), 27200 / 4);
  EXPECT_LT(large.at("numbered"), 27200 * 4);
}

}  // namespace
}  // namespace mkt::test

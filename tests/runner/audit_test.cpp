#include <gmock/gmock.h>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;

class Audit : public testing::Test {
 protected:
  void run(const Words& options = {}) const {
    Words more{"--dir", run_};
    more.insert(more.end(), options.begin(), options.end());
    mkt_json(0, "run --board 4x8 --sums files", more);
  }

  const TempDir dir_;
  const std::string run_ = dir_ / "run";
};

TEST_F(Audit, ASampleSaysWhatShareItChecked) {
  run();
  const Json result = mkt_json(0, "audit", {run_});
  EXPECT_EQ(result.at("mismatches").get<std::int64_t>(), 0);
  EXPECT_GT(result.at("reference_share").get<double>(), 0);
  EXPECT_LT(result.at("reference_share").get<double>(), 1);
  EXPECT_GE(result.at("share").get<double>(), result.at("reference_share").get<double>());
}

TEST_F(Audit, AllChecksEverythingInEachWayAndResumes) {
  mkt_json(0, "run --board 4x6 --sums ranks", {"--dir", run_});
  const Json result = mkt_json(0, "audit --all", {run_});
  EXPECT_EQ(result.at("mismatches").get<std::int64_t>(), 0);
  EXPECT_EQ(result.at("ways").size(), 3U);
  for (const Json& way : result.at("ways")) {
    EXPECT_EQ(way.at("share").get<double>(), 1) << way.dump();
  }
  EXPECT_EQ(mkt_json(0, "audit --all", {run_}).dump(), result.dump());
}

TEST_F(Audit, AHopelessWayEndsWithTheTimeLimitAndFailsOnlyIfItWasAskedFor) {
  mkt_json(0, "run --board 6x7 --sums files", {"--dir", run_});
  mkt_json(0, "audit --all --way mirrored", {run_});
  const Json result = mkt_json(0, "audit --all --threads 1 --time-limit 0.5s", {run_});
  EXPECT_TRUE(result.at("finished").get<bool>());
  EXPECT_EQ(result.at("share").get<double>(), 1);
  EXPECT_LT(result.at("reference_share").get<double>(), 1);
  const Json asked = mkt_json(3, "audit --all --way reference --time-limit 0.1s", {run_});
  EXPECT_FALSE(asked.at("finished").get<bool>());
}

TEST_F(Audit, CatchesATourRemovedWithoutTrace) {
  run();
  remove_a_tour(run_);
  const Outcome outcome = mkt("audit --all --way mirrored --json", {run_});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_GE(outcome.json().at("mismatches").get<std::int64_t>(), 1);
  EXPECT_THAT(outcome.err, HasSubstr("hold different tours"));
}

TEST_F(Audit, ARuleIsSwitchedOffOnlyOnRequestAndItsFindingsStay) {
  run();
  remove_a_tour(run_);
  const std::string mirror = "audit --all --way mirrored";
  EXPECT_THAT(mkt(mirror, {run_}).out, testing::Not(HasSubstr("without")));
  EXPECT_EQ(mkt("audit --all --way without-spacing", {run_}).exit_code, 1);
  EXPECT_THAT(mkt(mirror, {run_}).err, HasSubstr("audit/without-spacing"));
}

TEST_F(Audit, AnyTwoEnginesOfAProblemCheckEachOther) {
  mkt_json(0, "run --board 4x8 --sums ranks --quartes squares-diamonds", {"--dir", run_});
  const Json result = mkt_json(0, "audit --all --way other-kernel", {run_});
  EXPECT_EQ(result.at("share").get<double>(), 1);
  EXPECT_GT(result.at("ways").at(1).at("tours").get<std::int64_t>(), 0);
}

TEST_F(Audit, TheMirrorOfAHalfTurnTakesAboutTheNodesOfTheRun) {
  const Json run =
      mkt_json(0, "run --board 6x10 --sums files --symmetry half-turn", {"--dir", run_});
  const Json result = mkt_json(0, "audit --all --way mirrored", {run_});
  EXPECT_EQ(result.at("share").get<double>(), 1);
  EXPECT_LT(result.at("nodes").get<double>(), 10 * run.at("nodes").get<double>());
}

TEST_F(Audit, CatchesALoweredCount) {
  run({"--count-only"});
  EXPECT_EQ(mkt_json(0, "audit --all --way mirrored", {run_}).at("share").get<double>(), 1);
  remove_a_tour(run_);
  EXPECT_GE(mkt_json(1, "audit --all --way mirrored", {run_}).at("mismatches").get<std::int64_t>(),
            1);
}

TEST_F(Audit, SlicesFromTwoMachinesMerge) {
  run();
  const std::string copy = dir_ / "copy";
  std::filesystem::copy(run_, copy, std::filesystem::copy_options::recursive);
  const std::string audit = "audit --all --way mirrored --slice ";
  // Slices cut the records, and parts of records are counted with caution.
  const auto half_or_less = testing::AllOf(testing::Gt(0.25), testing::Lt(0.6));
  EXPECT_THAT(mkt_json(0, audit + "0/2", {run_}).at("share").get<double>(), half_or_less);
  EXPECT_THAT(mkt_json(0, audit + "1/2", {copy}).at("share").get<double>(), half_or_less);
  mkt_json(0, "merge", {copy, "--out", run_});
  EXPECT_EQ(mkt_json(0, audit + "0/2", {run_}).at("share").get<double>(), 1);
}

TEST_F(Audit, StoppedEarlyItSaysSo) {
  run();
  const Json result = mkt_json(3, "audit --all --threads 1 --time-limit 0.000001s", {run_});
  EXPECT_FALSE(result.at("finished").get<bool>());
  EXPECT_LT(result.at("share").get<double>(), 1);
}

TEST_F(Audit, RefusesADirectoryWithNoWork) {
  mkt_json(0, "run --board 10x10", {"--dir", run_});
  const Outcome outcome = mkt("audit", {run_});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no finished work"));
}

}  // namespace
}  // namespace mkt::test

// What `mkt estimate` says of the number of tours. The width of a sample follows the machine's
// speed, so these tests ask only what holds at any speed.
#include <gmock/gmock.h>

#include "partition/ledger/measure.h"
#include "runner/count_worker.h"
#include "tests/runner/runs.h"
#include "tests/support/temp_dir.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Json count_of_tours(const std::string& options) {
  return mkt_json(0, "estimate --threads 2 " + options);
}

TEST(TourEstimate, IsExactWhereASearchIsBrief) {
  for (const std::string problem :
       {"--board 4x8 --sums ranks", "--board 5x5 --sums none --slice 1/3",
        "--board 4x8 --no-theory", "--board 6x6 --sums none --symmetry quarter-turn",
        "--board 6x6 --sums ranks --symmetry half-turn --slice 0/2",
        "--board 6x6 --sums none --symmetry quarter-turn --units a1-b3",
        "--board 1x1 --sums none"}) {
    const TempDir dir;
    const Json numbered = mkt_json(0, "run " + problem, {"--dir", dir / "run"}).at("numbered");
    const Json estimate = count_of_tours(problem + " --count-for 1h");
    EXPECT_EQ(estimate.at("numbered"), numbered) << problem;
    EXPECT_EQ(estimate.at("numbered_range"), (Json{numbered, numbered})) << problem;
    EXPECT_EQ(estimate.at("numbered_at_least"), numbered) << problem;
  }
}

TEST(TourEstimate, JsonSaysUnknownWhereTheTextDoes) {
  const std::string options = "--board 6x12 --count-for 0.01s";
  const Json estimate = count_of_tours(options);
  EXPECT_TRUE(estimate.at("numbered_range").is_null());
  EXPECT_TRUE(estimate.at("numbered_at_least").is_null());
  EXPECT_THAT(mkt("estimate --threads 1 " + options).out, HasSubstr("tours     unknown"));
}

TEST(TourEstimate, AThreadThatHasSpentItsCpuTimeLeavesItsSampleUnfinished) {
  const Ledger ledger({.board = Board(6, 8), .sums = {.ranks = true, .files = false}});
  const Worker worker = count_workers(ledger, whole_tree(ledger.tree()), "", 1)("mirrored");
  const auto width_with = [&](double seconds) {
    const Job job{Entry("mirrored").add_seconds("cpu_share_us", seconds)};
    return worker.work(job, [] { return false; }).number("width");
  };
  EXPECT_EQ(width_with(0), 0U);
  EXPECT_GT(width_with(1e6), 0U);
}

TEST(TourEstimate, NoClusterIsProposedForASearchThatNoneCanFinish) {
  const Outcome outcome = mkt("estimate --board 12x12 --sums ranks --threads 1 --time-limit 0.1s");
  EXPECT_THAT(outcome.err, HasSubstr("too long to finish on any cluster"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("mpirun,")));
}

}  // namespace
}  // namespace mkt::test

// When the machine lets a command down, it says how, and nothing is lost.
#include <gmock/gmock.h>

#include <fstream>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Mishap : public testing::Test {
 protected:
  const TempDir dir_;
  const std::string run_ = dir_ / "run";
};

TEST_F(Mishap, OutputThatNobodyReadsIsAStop) {
  const Outcome outcome = mkt_in_shell(R"("$@" 2>&1 | head -1; exit "${PIPESTATUS[0]}")",
                                       "run --threads 1", {"--dir", run_});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_TRUE(fs::exists(run_ + "/catalogue/summary.json"));
}

TEST_F(Mishap, AMergeWithoutRoomCanBeResumed) {
  mkt_json(0, kQuick, {"--dir", run_});
  for (const std::string blocks : {"0", "8"}) {
    // The limit would hold for the file that takes standard error too.
    const Outcome outcome =
        mkt_in_shell("(ulimit -f " + blocks + R"(; "$@") 2>&1 | cat; exit "${PIPESTATUS[0]}")",
                     "merge", {run_, "--out", dir_ / "out"});
    EXPECT_EQ(outcome.exit_code, 3);
    EXPECT_THAT(outcome.out, HasSubstr("File too large"));
  }
  mkt_json(0, "merge", {run_, "--out", dir_ / "out"});
  expect_whole_catalogue(dir_ / "out");
}

TEST_F(Mishap, AFullStandardOutputIsAShortageInEveryCommand) {
  mkt_json(0, kQuick, {"--dir", run_});
  const std::string tours = run_ + "/catalogue/tours.txt";
  // Some fail when they end, and some as soon as they have filled a buffer.
  for (const Words& command : {
           words(kQuick),
           words("find --board 4x8 --sums ranks --threads 1"),
           words("table --boards 4x4 --sums ranks"),
           words("units"),
           words("estimate --board 4x8 --sums ranks --time-limit 0.01s --threads 1"),
           words("status", {run_}),
           words("merge", {run_, "--out", run_}),
           words("audit --time-limit 0.01s --threads 1", {run_}),
           words("prove --board 6x6 --sums ranks --prefix a6,b4"),
           words("verify", {tours}),
           words("show", {tours}),
           words("show --html /dev/stdout", {tours}),
           words("--help"),
           words("--man"),
           words("--version"),
       }) {
    const Outcome outcome = mkt_in_shell(R"(exec "$@" >/dev/full)", "", command);
    EXPECT_EQ(outcome.exit_code, 3) << joined(command, " ") << '\n' << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("cannot write")) << joined(command, " ");
  }
}

TEST_F(Mishap, ThreadsThatCannotStartAreNamed) {
  if (!can_limit_memory()) GTEST_SKIP() << "a sanitizer needs more address space";
  for (const std::string command : {"run", "estimate", "find"}) {
    const Outcome outcome = mkt_in_shell(R"(ulimit -s 8192 -v 1000000; "$@")",
                                         command + " --board 4x8 --sums ranks --threads 4000");
    EXPECT_EQ(outcome.exit_code, 3) << command;
    EXPECT_THAT(outcome.err, HasSubstr("cannot start 4000 threads"));
  }
}

TEST_F(Mishap, AWantOfMemoryIsNamed) {
  if (!can_limit_memory()) GTEST_SKIP() << "a sanitizer needs more address space";
  mkt_json(0, kQuick, {"--dir", run_});
  const fs::path one_line = run_ + "/journal/huge.journal";
  std::ofstream(one_line).close();
  fs::resize_file(one_line, 1 << 30);
  const Outcome outcome = mkt_in_shell(R"(ulimit -v 200000; "$@")", "status", {run_});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("out of memory"));
}

TEST_F(Mishap, AFileSystemThatCannotSyncGetsOneWarning) {
  const Outcome outcome =
      mkt_in_shell("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD='" MKT_NO_SYNC R"(' "$@")",
                   kQuick, {"--dir", run_});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("cannot sync"));
  EXPECT_EQ(outcome.err.find("cannot sync"), outcome.err.rfind("cannot sync"));
  expect_whole_catalogue(run_);
}

TEST_F(Mishap, ACpuWithoutVectorsGetsAWarningFromEachCommandThatSearches) {
  for (const std::string command : {"run --board", "estimate --board", "table --boards"}) {
    const Outcome outcome = mkt_in_shell(
        "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD='" MKT_NO_VECTORS R"(' "$@")",
        command + " 3x4 --sums none --time-limit 2s", {});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("searches with the portable kernel")) << command;
  }
}

}  // namespace
}  // namespace mkt::test

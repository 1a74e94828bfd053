#include <gmock/gmock.h>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// From OEIS A165134, A001230 and A169696, Stertenbrink's tables, and Kumar's A328816, A328872 and
// A309271.
TEST(Run, ReproducesPublishedCounts) {
  const std::vector<std::pair<std::string, int>> counts{
      {"5x5 --sums none", 1728},
      {"6x6 --sums none --count-only", 6'637'920},
      {"3x8 --sums none", 792},
      {"6x6 --sums none --closed --count-only", 710'064},
      {"4x8 --sums none", 62'176},
      {"4x8 --sums ranks", 544},
      {"4x8 --sums files", 64},
      {"4x10 --sums files", 416},
      {"6x6 --sums ranks", 352},
      {"6x6 --no-theory", 0},
      {"4x8", 0},
      {"4x10", 0},
      {"4x12", 0},
      {"4x14", 0},
      {"4x16", 0}};
  for (const auto& [problem, numbered] : counts) {
    const Json result = mkt_json(0, "run --board " + problem);
    EXPECT_EQ(result.at("numbered").get<std::int64_t>(), numbered) << problem;
    EXPECT_TRUE(result.at("complete").get<bool>()) << problem;
    EXPECT_TRUE(result.at("impossible").is_null()) << problem;
    EXPECT_GT(result.at("nodes").get<std::int64_t>(), 0) << problem;
  }
}

TEST(Run, ReproducesPublishedClasses) {
  EXPECT_EQ(mkt_json(0, "run --board 6x6 --sums ranks").at("arithmetic").get<std::int64_t>(), 44);
  EXPECT_EQ(mkt_json(0, "run --board 6x6 --sums none --closed").at("geometric").get<std::int64_t>(),
            1245);
  const Json magic = mkt_json(0, "run --board 4x18");
  EXPECT_EQ(magic.at("numbered").get<std::int64_t>(), 64);
  EXPECT_EQ(magic.at("arithmetic").get<std::int64_t>(), 8);
}

TEST(Run, SearchesTheSmallestBoards) {
  EXPECT_EQ(mkt_json(0, "run --board 1x1").at("numbered").get<std::int64_t>(), 1);
  EXPECT_EQ(mkt_json(0, "run --board 3x4 --sums none").at("numbered").get<std::int64_t>(), 16);
  for (const std::string board : {"1x2", "2x3", "3x3", "4x4", "5x5 --closed"}) {
    const Json result = mkt_json(0, "run --no-theory --sums none --board " + board);
    EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 0) << board;
    EXPECT_TRUE(result.at("complete").get<bool>()) << board;
  }
}

TEST(Run, OneUnitIsNotTheWholeProblem) {
  const TempDir dir;
  const Json result =
      mkt_json(0, "run --board 5x5 --sums none --units e1-c3", {"--dir", dir.path()});
  EXPECT_FALSE(result.at("complete").get<bool>());
  EXPECT_TRUE(result.at("selection_complete").get<bool>());
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 128);
  EXPECT_THAT(read_file(dir / "units.tsv"), HasSubstr("a5-c3\t8\tyes\t16\t"));

  const Json status = mkt_json(0, "status", {dir.path()});
  const Json summary = Json::parse(read_file(dir / "catalogue/summary.json"));
  for (const char* key : {"complete", "selection_complete", "covered", "numbered", "geometric"}) {
    EXPECT_EQ(status.at(key).dump(), result.at(key).dump()) << key;
    EXPECT_EQ(summary.at(key).dump(), result.at(key).dump()) << key;
  }
  EXPECT_FALSE(summary.contains("nodes"));
}

TEST(Run, CountsDoNotStandInForTours) {
  const TempDir dir;
  const Json counted = mkt_json(0, kQuick, {"--dir", dir.path(), "--count-only"});
  EXPECT_EQ(counted.at("numbered").get<std::int64_t>(), 544);
  EXPECT_TRUE(counted.at("arithmetic").is_null());
  EXPECT_GT(mkt_json(0, kQuick, {"--dir", dir.path()}).at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(dir.path());
}

TEST(Run, TheoryAnswersAtOnce) {
  const TempDir dir;
  const Json result = mkt_json(0, "run --board 10x10", {"--dir", dir.path()});
  EXPECT_THAT(result.at("impossible").get<std::string>(), HasSubstr("4k+2"));
  EXPECT_TRUE(result.at("complete").get<bool>());
  EXPECT_EQ(result.at("nodes").get<std::int64_t>(), 0);
  EXPECT_FALSE(mkt_json(0, "status", {dir.path()}).at("impossible").is_null());
  EXPECT_THAT(mkt("run --board 10x10").out, HasSubstr("docs/known.md"));
}

TEST(Run, AStoppedSearchNeverReadsAsAnAnswer) {
  const Outcome outcome = mkt("run --sums diagonally-magic --threads 1 --time-limit 0.5s");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out, HasSubstr("Not complete"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("no such tour")));
}

TEST(Run, WarnsOfASearchOfYears) {
  Process run(mkt_command(words("run --board 12x12 --threads 1")));
  wait_until([&] { return run.err().find("mkt find --board 12x12") != std::string::npos; });
  EXPECT_THAT(run.err(), testing::AllOf(HasSubstr("too long to finish on any cluster"),
                                        Not(HasSubstr("mpirun"))));
}

TEST(Run, StoresNoPathOfThisMachine) {
  const TempDir dir;
  const std::string grid = dir.write("grid.txt", "1 . . .\n. . . .\n. . . .\n");
  const Json result = mkt_json(0, "run --sums none", {"--given", grid, "--dir", dir / "run"});
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 2);
  EXPECT_THAT(read_file(dir / "run/starts.tsv"), HasSubstr("mkt run --board 3x4 --sums none"));
  for (const auto& [name, bytes] : files_in(dir / "run")) {
    EXPECT_THAT(bytes, Not(HasSubstr(dir.path().string()))) << name;
  }
}

TEST(Run, NamesTheCauseOfBadUsageAndCreatesNothing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--board 17x16", "256"},
      {"--sums rows", "'rows'"},
      {"--sums none,ranks", "'none'"},
      {"--board 6x8 --sums diagonals", "square"},
      {"--diagonal-sums 260", "two whole numbers"},
      {"--units a1-c1", "no unit"},
      {"--slice 4/4", "from 0 to 3"},
      {"--slice 0/100001", "100000"},
      {"--threads 0", "--threads"},
      {"--time-limit soon", "90s"},
      {"--kernel fast", "'fast'"},
      {"--isa abacus", "'abacus'"},
      {"--without luck", "'luck'"}};
  const TempDir dir;
  for (const auto& [options, cause] : cases) {
    const Outcome outcome = mkt("run " + options, {"--dir", dir / "run"});
    EXPECT_EQ(outcome.exit_code, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(dir / "run")) << options;
  }
}

TEST(Run, RefusesTasksThatCannotMeet) {
  Words command = mkt_command(words(kQuick));
  command.insert(command.begin(), {"env", "SLURM_STEP_NUM_TASKS=4"});
  const Outcome outcome = Process(command).wait();
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("started 4 tasks"));
}

TEST(Run, ASliceGoesAloneWhereTasksCannotMeet) {
  const Outcome outcome =
      mkt_in_shell(R"(SLURM_STEP_NUM_TASKS=4 "$@")", kQuick, {"--slice", "0/4", "--json"});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_TRUE(outcome.json().at("selection_complete").get<bool>());
  EXPECT_EQ(mkt_in_shell(R"(SLURM_STEP_NUM_TASKS=4 MKT_NO_MPI=1 "$@")", kQuick).exit_code, 0);
}

TEST(Run, KeepsWithinTheLimitOfThreads) {
  const TempDir dir;
  const Outcome outcome =
      mkt_in_shell(R"(OMP_THREAD_LIMIT=2 "$@")", kQuick, {"--threads", "5", "--dir", dir.path()});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("allows only 2 threads"));
  EXPECT_THAT(read_file(dir / "starts.tsv"), HasSubstr("\t1\t2\tmkt run"));
  EXPECT_EQ(mkt_in_shell(R"(OMP_THREAD_LIMIT=1 "$@")", kQuick).exit_code, 0);
}

TEST(Run, KeepsTheFilesOfTheUser) {
  const TempDir dir;
  const std::string text = "# mine\n1 . . .\n. . . .\n. . . .\n";
  const std::string grid = dir.write("given.txt", text);
  mkt_json(0, "run --sums none --slice 0/2", {"--given", grid, "--dir", dir.path()});
  EXPECT_EQ(read_file(grid), text);
  const Json merged = mkt_json(3, "merge", {dir.path(), "--out", dir.path()});
  EXPECT_THAT(merged.at("commands").dump(), HasSubstr(dir / "given-"));

  const TempDir other;
  other.write("units.tsv", "mine");
  const Outcome outcome = mkt(kQuick, {"--dir", other.path()});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("units.tsv would be replaced"));
  EXPECT_EQ(files_in(other.path()).size(), 1U);
}

TEST(Run, SaysJustWhatStrictLeavesOut) {
  EXPECT_THAT(mkt("run --board 6x6 --sums ranks --strict").out,
              HasSubstr("with magic ranks, but not magic files."));
  EXPECT_THAT(mkt("run --board 4x4 --strict").out, HasSubstr("files, but no magic diagonal."));
}

TEST(Units, AreListed) {
  const Json units = mkt_json(0, "units").at("units");
  ASSERT_EQ(units.size(), 136U);
  EXPECT_EQ(units.front().at("name").get<std::string>(), "a8-b8");
}

TEST(Estimate, IsNearTheTruthOnASmallBoard) {
  const Json estimate = mkt_json(0, "estimate --board 5x5 --sums none --time-limit 1m");
  EXPECT_NEAR(estimate.at("numbered").get<double>(), 1728, 200);
  EXPECT_GT(estimate.at("nodes").get<double>(), 0);
  EXPECT_EQ(estimate.at("cpu_seconds_range").size(), 2U);
}

}  // namespace
}  // namespace mkt::test

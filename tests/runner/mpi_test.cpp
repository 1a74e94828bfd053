#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;

class Mpi : public testing::Test {
 protected:
  /// Keeps Open MPI on this host, and lets it run as root and on few cores.
  static void SetUpTestSuite() {
    for (const auto& [name, value] : std::map<std::string, std::string>{
             {"OMPI_ALLOW_RUN_AS_ROOT", "1"},
             {"OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"},
             {"OMPI_MCA_rmaps_base_oversubscribe", "1"},
             {"OMPI_MCA_hwloc_base_binding_policy", "none"},
             {"OMPI_MCA_plm", "isolated"},
             {"OMPI_MCA_pml", "ob1"},
             {"OMPI_MCA_btl", "self,vader"},
             {"OMPI_MCA_oob_tcp_if_include", "lo"},
             {"PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe"},
             {"HWLOC_COMPONENTS", "-gl"}}) {
      setenv(name.c_str(), value.c_str(), 1);
    }
  }

  /// Each rank leaves its process id in a file.
  [[nodiscard]] Words launch(int ranks, std::string_view text, const Words& more = {}) const {
    Words command{
        MKT_MPIEXEC, "-n", std::to_string(ranks),
        "sh",        "-c", R"(echo $$ > "$0/pid${OMPI_COMM_WORLD_RANK:-$PMI_RANK}"; exec "$@")",
        dir_.path()};
    for (std::string& word : mkt_command(words(text, more))) command.push_back(std::move(word));
    command.insert(command.end(), {"--threads", "1", "--json"});
    return command;
  }

  void signal_rank(int rank, int signal) const {
    ASSERT_EQ(kill(std::stoi(read_file(dir_ / ("pid" + std::to_string(rank)))), signal), 0);
  }

  /// Runs kSlow on three ranks, and signals one of them as soon as work is recorded.
  [[nodiscard]] Outcome run_with_mishap(int rank, int signal) const {
    Process job(launch(3, kSlow, {"--dir", run_}));
    wait_until([&] { return count_records(run_) > 0; });
    signal_rank(rank, signal);
    return job.wait();
  }

  void finish_on(int ranks) const {
    const Outcome outcome = Process(launch(ranks, kQuick, {"--dir", run_})).wait();
    ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(outcome.json().at("repeats").get<std::int64_t>(), 0);
    EXPECT_EQ(std::ssize(outcome.json().at("ranks")), ranks);
    expect_whole_catalogue(run_);
  }

  const TempDir dir_;
  const std::string run_ = dir_ / "run";
};

TEST_F(Mpi, AnyNumberOfRanksGivesTheSameCatalogue) {
  for (const int ranks : {1, 2, 3, 5}) {
    std::filesystem::remove_all(run_);
    finish_on(ranks);
  }
}

TEST_F(Mpi, TheWeightsKernelGivesTheSameCatalogue) {
  EXPECT_EQ(Process(launch(3, kQuick, {"--kernel", "weights", "--dir", run_})).wait().exit_code, 0);
  expect_whole_catalogue(run_);
}

TEST_F(Mpi, CountsByKindAndPrunesByLines) {
  const std::string problem = std::string(kQuick) + " --magic-lines 6 --file-sums .,66,.,.,.,.,.,.";
  const Json listed = mkt_json(0, problem + " --threads 1");
  const Json counted = Process(launch(3, problem, {"--count-only", "--dir", run_})).wait().json();
  EXPECT_GT(listed.at("kinds").at("near-magic").get<std::int64_t>(), 0);
  EXPECT_EQ(counted.at("kinds").dump(), listed.at("kinds").dump());
}

TEST_F(Mpi, EveryRankSearches) {
  const Json result = Process(launch(3, kSlow, {"--dir", run_})).wait().json();
  std::int64_t nodes = 0;
  for (const Json& rank : result.at("ranks")) {
    EXPECT_GT(rank.at("nodes").get<std::int64_t>(), 0);
    nodes += rank.at("nodes").get<std::int64_t>();
  }
  EXPECT_EQ(nodes, result.at("nodes").get<std::int64_t>());
}

TEST_F(Mpi, ResumesAfterARankIsKilled) {
  EXPECT_NE(run_with_mishap(2, SIGKILL).exit_code, 0);
  finish_on(2);
}

TEST_F(Mpi, ResumesAfterTheCoordinatorIsKilled) {
  EXPECT_NE(run_with_mishap(0, SIGKILL).exit_code, 0);
  finish_on(5);
}

TEST_F(Mpi, EndsThoughARankStalls) {
  setenv("MKT_EXIT_FILE", (dir_ / "code").c_str(), 1);
  const Outcome outcome = run_with_mishap(1, SIGSTOP);
  unsetenv("MKT_EXIT_FILE");
  EXPECT_EQ(read_file(dir_ / "code"), "0\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("does not answer"));
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(run_);
}

// The first checker of rank 1 takes longer than a stall.
TEST_F(Mpi, ASlowRankKeepsItsJob) {
  const std::string real = std::filesystem::path(mkt_command({})[0]).replace_filename("mkt-check");
  const std::string slow = dir_.write("slow", R"(#!/bin/sh
case ${OMPI_COMM_WORLD_RANK:-$PMI_RANK}$* in
  0*--prefixes*) echo "$*" >>"$0.0";;
  1*--prefixes*) [ -e "$0.1" ] || { echo "$*" >"$0.1"; sleep 5.5; };;
esac
exec ')" + real + R"(' "$@")");
  std::filesystem::permissions(slow, std::filesystem::perms::owner_all);
  const Outcome outcome =
      Process(launch(2, "run --board 6x6 --sums ranks", {"--dir", run_, "--checker", slow})).wait();
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  const std::string of_rank_1 = read_file(slow + ".1");
  const std::string up_to_first_prefix =
      of_rank_1.substr(0, of_rank_1.find_last_not_of("0123456789\n") + 1);
  ASSERT_THAT(up_to_first_prefix, HasSubstr("--prefixes"));
  EXPECT_THAT(read_file(slow + ".0"), testing::Not(HasSubstr(up_to_first_prefix)));
}

TEST_F(Mpi, ASignalToAnyRankStopsThemAll) {
  Process job(launch(2, "run", {"--dir", run_}));
  wait_until([&] { return std::filesystem::exists(run_ + "/journal"); });
  signal_rank(1, SIGUSR1);
  const Outcome outcome = job.wait();
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_GT(outcome.json().at("ranks").at(1).at("nodes").get<std::int64_t>(), 0);
}

TEST_F(Mpi, FindUsesTheThreadsOfAllRanks) {
  const Outcome outcome = Process(launch(3, "find --board 12x12 --limit 500")).wait();
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("on 3 threads"));
  EXPECT_EQ(outcome.json().at("tours").size(), 500U);
}

TEST_F(Mpi, FindDecidesEachUnitOnAllRanks) {
  const std::string command = "find --board 6x6 --sums ranks --each-unit";
  const Outcome outcome = Process(launch(3, command)).wait();
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  const Json alone = mkt_json(0, command);
  const Json units = outcome.json().at("units");
  ASSERT_EQ(units.size(), alone.at("units").size());
  for (std::size_t i = 0; i < units.size(); ++i) {
    EXPECT_EQ(units[i].at("verdict"), alone.at("units")[i].at("verdict")) << units[i];
  }
}

TEST_F(Mpi, RefusesARankWithAnotherProblem) {
  Words command = launch(1, kQuick, {"--dir", run_});
  command.insert(command.end(), {":", "-n", "1"});
  for (std::string& word : mkt_command(words("run --board 4x8"))) command.push_back(word);
  const Outcome outcome = Process(command).wait();
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("rank 1 was given another problem"));
  EXPECT_FALSE(std::filesystem::exists(run_));
}

TEST_F(Mpi, RanksWithSlicesOfTheirOwnSearchThemAll) {
  const std::string script =
      R"(k=$((${OMPI_COMM_WORLD_RANK:-$PMI_RANK} % 2)); exec "$@" --slice $k/2 --dir "$0/$k")";
  Words command{MKT_MPIEXEC, "-n", "3", "sh", "-c", script, dir_ / "slices"};
  for (std::string& word : mkt_command(words(kQuick))) command.push_back(std::move(word));
  const Outcome outcome = Process(command).wait();
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(
      mkt_json(0, "merge", {dir_ / "slices", "--out", run_}).at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(run_);
}

// The second job is the first for mirrored tours, and goes to the second rank.
TEST_F(Mpi, RanksCountToursTogether) {
  const Outcome outcome =
      Process(launch(2, "estimate --board 10x10 --sums ranks --count-for 1s")).wait();
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_TRUE(outcome.json().at("numbered_range").is_null());
  EXPECT_GT(outcome.json().at("numbered_at_least").get<double>(), 1e7);
}

TEST_F(Mpi, AnEstimateIsGivenOnce) {
  const Outcome outcome = Process(launch(2, "estimate --board 4x8 --time-limit 0.1s")).wait();
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_GT(outcome.json().at("nodes").get<double>(), 0);
  EXPECT_EQ(outcome.out.find("problem"), outcome.out.rfind("problem"));
}

TEST_F(Mpi, WarnsWhenOpenMpPinsAllRanksToOneCore) {
  if (std::stoi(Process({"env", "-u", "OMP_NUM_THREADS", "nproc"}).wait().out) < 2) {
    GTEST_SKIP() << "this takes two cores";
  }
  Words command = launch(2, kQuick);
  command.insert(command.begin(), {"env", "OMP_PROC_BIND=true"});
  EXPECT_THAT(Process(command).wait().err, HasSubstr("OpenMP pins the threads of 2 ranks"));
}

TEST_F(Mpi, RefusesALibraryThatAllowsNoThreads) {
  Words command = launch(2, kQuick, {"--dir", run_});
  command.insert(command.begin() + 3, {"env", "LD_PRELOAD=" MKT_POOR_SYSTEM});
  const Outcome outcome = Process(command).wait();
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("allows no threads"));
  EXPECT_FALSE(std::filesystem::exists(run_));
}

TEST_F(Mpi, AnAuditSpreadsOverRanks) {
  mkt_json(0, kQuick, {"--dir", run_});
  const Outcome outcome = Process(launch(2, "audit --all --way mirrored", {run_})).wait();
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.json().at("share").get<double>(), 1);
}

TEST_F(Mpi, CertifiesOnThreeRanks) {
  const Outcome outcome =
      Process(launch(3, "run --board 6x6 --sums ranks --certify", {"--dir", run_})).wait();
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.json().at("numbered"), 352);
  EXPECT_EQ(outcome.json().at("certified"), true);
  EXPECT_GT(outcome.json().at("ranks").at(2).at("nodes"), 0);
}

TEST_F(Mpi, ARejectedProofFailsTheJob) {
  const Outcome outcome =
      Process(launch(2, "run --board 6x6 --sums ranks --checker false", {"--dir", run_})).wait();
  EXPECT_EQ(outcome.exit_code, 1) << outcome.err;
  EXPECT_EQ(count_records(run_), 0U);
}

}  // namespace
}  // namespace mkt::test

// mkt run --certify, with honest checkers and with stand-ins that fail in each way.
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <memory>
#include <random>
#include <set>
#include <thread>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kCertify6x6 = "run --board 6x6 --sums ranks --certify";
constexpr std::string_view kCertify4x6 = "run --board 4x6 --sums ranks --certify";

class CertifiedRun : public testing::Test {
 protected:
  static std::string real_checker() {
    return std::filesystem::path(mkt_command({})[0]).replace_filename("mkt-check");
  }

  /// A checker that does `action`, a line of shell, when its arguments match `when`. There, and for
  /// all else, `real` is mkt-check.
  [[nodiscard]] std::string stand_in(const std::string& name, const std::string& action,
                                     const std::string& when = "*--prefixes*") const {
    const std::string path =
        dir_.write(name, "#!/bin/sh\nreal() { '" + real_checker() + "' \"$@\"; }\ncase $* in " +
                             when + ") " + action + ";; *) real \"$@\";; esac\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
  }

  static void expect_certified(const Json& result, int numbered) {
    EXPECT_EQ(result.at("certified"), true);
    EXPECT_EQ(result.at("complete"), true);
    EXPECT_EQ(result.at("numbered"), numbered);
  }

  /// What the checker itself says of a directory's receipts for 6x6.
  static Outcome total_of(const std::string& directory) {
    const std::string receipts = files_in(directory + "/receipts").begin()->second;
    return Process({real_checker(), "--total", "--sums", "ranks", "--board", "6x6"}, receipts)
        .wait();
  }

  const TempDir dir_;
  const std::string run_ = dir_ / "run";
};

TEST_F(CertifiedRun, OnThreadsGivesTheCatalogueOfAPlainRun) {
  expect_certified(mkt_json(0, kCertify6x6, {"--dir", run_, "--threads", "3"}), 352);
  expect_certified(mkt_json(0, "status", {run_}), 352);
  EXPECT_EQ(total_of(run_).out, "covered 6x6 ranks prefixes 24366\n");
  EXPECT_EQ(mkt_json(0, "run --board 6x6 --sums ranks", {"--dir", dir_ / "plain"}).at("certified"),
            false);
  EXPECT_EQ(read_file(run_ + "/catalogue/tours.csv"),
            read_file(dir_ / "plain/catalogue/tours.csv"));
}

// Odd boards have prefixes in no unit, narrow ones have none at all, and theory must not stand in.
TEST_F(CertifiedRun, AgreesWithAPlainRunOnOddAndTinyBoards) {
  for (const std::string problem : {"5x5 --sums diagonals", "5x5 --sums none", "3x7 --sums none",
                                    "3x3 --sums none", "3x5 --sums none", "2x3 --sums none",
                                    "1x7 --sums none", "4x3 --sums none", "4x4 --sums magic"}) {
    const Json plain = mkt_json(0, "run --board " + problem);
    const Json certified = mkt_json(0, "run --certify --board " + problem);
    expect_certified(certified, plain.at("numbered"));
    EXPECT_EQ(certified.at("arithmetic"), plain.at("arithmetic")) << problem;
  }
  EXPECT_EQ(mkt_json(0, "run --certify --board 5x5 --sums diagonals").at("arithmetic"), 8);
}

TEST_F(CertifiedRun, SlicesCertifyOnlyTogether) {
  const auto run_slice = [&](const std::string& k) {
    return mkt(kCertify6x6, {"--slice", k + "/4", "--dir", dir_ / ("slices/" + k)});
  };
  for (const char* k : {"0", "1", "3"}) {
    const Outcome slice = run_slice(k);
    EXPECT_EQ(slice.exit_code, 0) << slice.err;
    EXPECT_THAT(slice.out, HasSubstr("accepted all that was asked for"));
    EXPECT_THAT(slice.out, Not(HasSubstr("Certified")));
  }
  const Json three = mkt_json(3, "merge", {dir_ / "slices", "--out", run_});
  EXPECT_EQ(three.at("certified"), false);
  ASSERT_EQ(three.at("commands").size(), 1U);
  EXPECT_THAT(three.at("commands").at(0).get<std::string>(), HasSubstr("--certify --slice 2/4"));
  EXPECT_EQ(total_of(run_).exit_code, 3);

  run_slice("2");
  const Json four = mkt_json(0, "merge", {dir_ / "slices", "--out", run_});
  expect_certified(four, 352);
  EXPECT_EQ(four.at("repeats"), 0);
  EXPECT_EQ(total_of(run_).exit_code, 0);
}

// So many slices cut the tree far below the prefixes of the proof format.
TEST_F(CertifiedRun, AThinSliceIsFinishedByItsOwnPrefixes) {
  // The first of these holds the start of no prefix, and the second does.
  for (const char* slice : {"700/90000", "700/2000"}) {
    EXPECT_EQ(mkt_json(0, kCertify4x6, {"--slice", slice, "--dir", run_}).at("selection_complete"),
              true);
  }
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("selection_complete"), true);
  expect_certified(mkt_json(0, kCertify4x6, {"--dir", run_}), 64);
}

TEST_F(CertifiedRun, SurvivesKillsAtRandomMoments) {
  const Words options{"--dir", run_, "--checker", stand_in("slow", R"(sleep 0.02; real "$@")")};
  std::mt19937 random(5);
  // Each of the 90 units takes a record at least, so below that count there is work left.
  for (int round = 0; round < 4 && count_records(run_) < 80; ++round) {
    const std::size_t before = count_records(run_);
    Process job(mkt_command(words(std::string(kCertify6x6) + " --threads 2", options)));
    wait_until([&] { return count_records(run_) > before; });
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 60));
    job.send(SIGKILL);
    job.wait();
  }
  const Json result = mkt_json(0, kCertify6x6, options);
  expect_certified(result, 352);
  EXPECT_EQ(result.at("repeats"), 0);
}

TEST_F(CertifiedRun, CanComeAfterASearchAndAfterAnotherChecker) {
  mkt_json(0, "run --board 4x6 --sums ranks", {"--dir", run_});
  expect_certified(mkt_json(0, kCertify4x6, {"--dir", run_}), 64);
  EXPECT_EQ(mkt_json(0, kCertify4x6, {"--dir", run_}).at("ranks").at(0).at("nodes"), 0);

  const Json second =
      mkt_json(0, kCertify4x6, {"--dir", run_, "--checker", stand_in("second", R"(real "$@")")});
  expect_certified(second, 64);
  ASSERT_EQ(second.at("checkers").size(), 2U);
  for (const Json& checker : second.at("checkers")) EXPECT_EQ(checker.at("complete"), true);
}

TEST_F(CertifiedRun, HalvesByTwoCheckersDoNotAddUp) {
  mkt_json(0, kCertify4x6, {"--dir", run_, "--slice", "0/2"});
  const Json both =
      mkt_json(0, kCertify4x6,
               {"--dir", run_, "--slice", "1/2", "--checker", stand_in("second", R"(real "$@")")});
  EXPECT_EQ(both.at("complete"), true);
  EXPECT_EQ(both.at("certified"), false);
}

TEST_F(CertifiedRun, AReceiptNamesItsCheckerAndItsProver) {
  mkt_json(0, kCertify4x6, {"--dir", run_});
  const std::string version = Process({real_checker(), "--version"}).wait().out;
  const std::string receipts = files_in(run_ + "/receipts").begin()->second;
  EXPECT_THAT(version, testing::MatchesRegex("mkt-check sha256 [0-9a-f]{64}\n"));
  EXPECT_THAT(receipts, testing::StartsWith("# Receipts of " + version));
  EXPECT_THAT(receipts, testing::ContainsRegex("tours [0-9]+ prover weights[0-9]+-proof/"));
  EXPECT_THAT(receipts, testing::ContainsRegex("\n([0-9]+ ){23}[0-9]+\nchecked "));
}

TEST_F(CertifiedRun, ARejectionIsExit1AndRecordsNothing) {
  // The real checker, on a proof that has lost its first byte.
  for (const char* rejecting : {R"(tail -c +2 | real "$@")", "exit 1"}) {
    const Outcome outcome =
        mkt(kCertify6x6, {"--dir", run_, "--checker", stand_in("strict", rejecting)});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("rejected"));
    EXPECT_EQ(count_records(run_), 0U);
  }
}

TEST_F(CertifiedRun, TroubleWithTheCheckerIsExit3AndNoRejection) {
  for (const char* trouble : {"kill -KILL $$", R"(real "$@" >/dev/full)", "exit 127", "exit 0",
                              "echo 'INTERNAL PANIC: out of memory' >&2; exit 1",
                              R"(real "$@" | sed 's/ranks/files/')"}) {
    const Outcome outcome =
        mkt(kCertify6x6, {"--dir", run_, "--checker", stand_in("frail", trouble)});
    EXPECT_EQ(outcome.exit_code, 3) << trouble;
    EXPECT_THAT(outcome.err, Not(HasSubstr("rejected"))) << trouble;
    EXPECT_EQ(count_records(run_), 0U) << trouble;
  }
}

TEST_F(CertifiedRun, TheCheckerHasTheLastWordOnCoverage) {
  const std::string doubter = stand_in("doubter", R"(real "$@" </dev/null)", "*--total");
  const Outcome outcome = mkt(kCertify4x6, {"--dir", run_, "--checker", doubter});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("uncovered"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Certified")));
}

TEST_F(CertifiedRun, TheCheckersCountOfClassesMustBeTheCatalogues) {
  const auto run_with = [&](const std::string& classes) {
    const std::string counter = stand_in("counter", R"(real "$@"; echo )" + classes, "*--total");
    return mkt(kCertify4x6, {"--dir", run_, "--checker", counter});
  };
  EXPECT_THAT(run_with("classes 8").out, HasSubstr("Its count of classes: 8\nCertified"));
  const Outcome other = run_with("classes 7");
  EXPECT_EQ(other.exit_code, 1);
  EXPECT_THAT(other.out, Not(HasSubstr("Certified")));
}

TEST_F(CertifiedRun, TakesNoVerdictOfAProgramThatReplacedItsChecker) {
  const std::string mark = dir_ / "other ran";
  const std::string other = stand_in("other", "touch '" + mark + R"('; real "$@")");
  const std::string first = stand_in("first", "mv '" + other + R"(' "$0"; real "$@")");
  const Outcome outcome = mkt(kCertify4x6, {"--dir", run_, "--checker", first, "--threads", "1"});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("changed during the run"));
  EXPECT_FALSE(std::filesystem::exists(mark));
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("certified"), false);
}

TEST_F(CertifiedRun, HalvesByTwoCheckersOfOneNameAndNoHashDoNotAddUp) {
  const auto run_half = [&](const std::string& slice, const std::string& version) {
    const std::string checker = stand_in("plain", "echo " + version, "--version");
    return mkt_json(0, kCertify4x6, {"--dir", run_, "--slice", slice, "--checker", checker});
  };
  run_half("0/2", "one sha256 unknown");
  const Json both = run_half("1/2", "another sha256 unknown");
  EXPECT_EQ(both.at("complete"), true);
  EXPECT_EQ(both.at("certified"), false);
  EXPECT_EQ(files_in(run_ + "/receipts").size(), 2U);
  expect_certified(run_half("1/2", "one sha256 unknown"), 64);
}

TEST_F(CertifiedRun, AStopEndsACheckerThatHangsOnAQuestionAndAllThatItStarted) {
  // Each of them holds this lock for as long as it, or its sleep, lives.
  const std::string lock = dir_ / "lock";
  const auto hang = [&](const std::string& mark) {
    return "flock --shared '" + lock + "' sh -c \"touch '" + dir_ / mark + "'; sleep 600\"";
  };
  const auto start = [&](const std::string& checker, const std::string& limit) {
    return std::make_unique<Process>(mkt_command(words(
        kCertify4x6, {"--dir", checker + "-run", "--checker", checker, "--time-limit", limit})));
  };
  const auto on_version = start(stand_in("a", "exec >&- 2>&-; " + hang("1"), "--version"), "0.1s");
  const auto on_trial = start(stand_in("b", hang("2"), "*--total"), "1h");
  const auto on_total = start(stand_in("c", "grep -q checked && " + hang("3"), "*--total"), "1h");
  wait_until(
      [&] { return std::filesystem::exists(dir_ / "2") && std::filesystem::exists(dir_ / "3"); });
  on_trial->send(SIGTERM);
  on_total->send(SIGINT);
  for (Process* job : {on_version.get(), on_trial.get(), on_total.get()}) {
    const Outcome outcome = job->wait();
    EXPECT_EQ(outcome.exit_code, 3);
    EXPECT_THAT(outcome.err, HasSubstr("gave no answer"));
  }
  EXPECT_EQ(Process({"flock", "--timeout", "60", lock, "true"}).wait().exit_code, 0);
}

TEST_F(CertifiedRun, RunsWhereSigchldIsIgnored) {
  const Outcome outcome =
      mkt_in_shell(R"(env --ignore-signal=CHLD "$@")", kCertify4x6, {"--dir", run_});
  EXPECT_THAT(outcome.out, HasSubstr("Certified")) << outcome.err;
}

TEST_F(CertifiedRun, ShowsACheckersLastWords) {
  for (const std::string end : {"kill -KILL $$", "exit 127", "exit 0"}) {
    const std::string frail = stand_in("frail", "echo 'failed to create thread' >&2; " + end);
    EXPECT_THAT(mkt(kCertify4x6, {"--dir", run_, "--checker", frail}).err,
                HasSubstr("failed to create thread"));
  }
  const std::string mute = stand_in("mute", "echo 'no room' >&2; kill -KILL $$", "--version");
  const Outcome outcome = mkt(kCertify4x6, {"--dir", run_, "--checker", mute});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("no room"));
}

TEST_F(CertifiedRun, RefusesAPrefixWithMoreToursThanARecordHolds) {
  const Outcome outcome = mkt("run --board 7x7 --sums none --certify --threads 1", {"--dir", run_});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("too many tours to certify"));
}

TEST_F(CertifiedRun, ADiskThatFillsAtTheLastStepIsExit3) {
  mkt_json(0, kCertify6x6, {"--dir", run_});
  const Outcome outcome = mkt_in_shell(R"((ulimit -f 4; "$@") 2>&1 | cat; exit "${PIPESTATUS[0]}")",
                                       kCertify6x6, {"--dir", run_});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out, Not(HasSubstr("Certified")));
}

TEST_F(CertifiedRun, NeedsNoRoomInTmpdirForItsProofs) {
  const Outcome outcome = mkt_in_shell(R"(TMPDIR=/dev/full "$@")", kCertify4x6, {"--dir", run_});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
}

TEST_F(CertifiedRun, ASignalIsAStopEvenWhileTheCheckerHangs) {
  const std::string mark = dir_ / "began";
  const std::string hanging = stand_in("hanging", "touch '" + mark + "'; exec sleep 600");
  Process job(mkt_command(words(kCertify6x6, {"--dir", run_, "--checker", hanging})));
  wait_until([&] { return std::filesystem::exists(mark); });
  job.send(SIGTERM);
  const Outcome outcome = job.wait();
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out, HasSubstr("Stopped early"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("rejected")));
  EXPECT_THAT(outcome.err, HasSubstr("the stop dropped"));
  EXPECT_THAT(outcome.err, HasSubstr("only a start that lasts longer"));
}

TEST_F(CertifiedRun, EachStartBeginsWithOtherPrefixes) {
  const std::string ranges = dir_ / "ranges";
  const std::string failing = stand_in("failing", "echo \"$*\" >>'" + ranges + "'; exit 127");
  std::set<std::string> first_prefixes;
  for (int start = 0; start < 3; ++start) {
    mkt("run --board 6x8 --sums ranks --threads 1", {"--dir", run_, "--checker", failing});
    const std::string asked = read_file(ranges);
    const std::string range = asked.substr(asked.rfind(' '));
    first_prefixes.insert(range.substr(0, range.find_first_not_of(" 0123456789")));
  }
  EXPECT_EQ(first_prefixes.size(), 3U);
}

TEST_F(CertifiedRun, TheWorkOfASuspendedCheckerIsDoneAgain) {
  const std::string freezing = stand_in(
      "freezing", "mkdir '" + dir_ / "once" + R"(' 2>/dev/null && kill -STOP $$; real "$@")");
  expect_certified(
      mkt_json(0, kCertify6x6, {"--dir", run_, "--checker", freezing, "--threads", "1"}), 352);
}

TEST_F(CertifiedRun, ItsCheckersEndWhenItIsKilled) {
  const std::string marks = dir_ / "marks";
  const std::string marking =
      stand_in("marking", "echo began >>'" + marks +
                              R"('; real "$@" >/dev/null 2>&1; echo ended >>')" + marks + "'");
  Process job(
      mkt_command(words("run --certify --threads 1", {"--dir", run_, "--checker", marking})));
  wait_until([&] { return std::filesystem::exists(marks); });
  job.send(SIGKILL);
  job.wait();
  wait_until([&] { return read_file(marks).ends_with("ended\n"); });
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("certified"), false);
}

TEST_F(CertifiedRun, StatusSaysThatItCheckedNothingAndFindsAMovedReceipt) {
  mkt_json(0, kCertify4x6, {"--dir", run_});
  const Outcome status = mkt("status", {run_});
  EXPECT_THAT(status.out, HasSubstr("read receipts, and checked no proof"));
  EXPECT_THAT(status.out, Not(HasSubstr("Certified")));

  std::string first;
  edit_records(run_, [&](auto& fields) {
    if (first.empty()) first = fields["receipt"];
    fields["receipt"] = first;
    return true;
  });
  EXPECT_EQ(mkt_json(1, "status", {run_}).at("certified"), false);
}

TEST_F(CertifiedRun, RefusesWhatNoProofCanServeAndMakesNoDirectory) {
  for (const auto& [options, cause] : std::map<std::string, std::string>{
           {"--board 10x10", "64 cells"},
           {"--closed", "can ask only"},
           {"--count-only", "--count-only"},
           {"--kernel intervals", "weights kernel"},
           {"--checker no-such-checker", "cannot start no-such-checker"}}) {
    const Outcome outcome = mkt("run --certify " + options, {"--dir", run_});
    EXPECT_EQ(outcome.exit_code, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(run_));
  }
}

}  // namespace
}  // namespace mkt::test

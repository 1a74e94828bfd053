// Several writers in one run directory, with no lock between them.
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <thread>

#include "runner/collection.h"
#include "support/random.h"
#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

class SharedFolder : public testing::Test {
 protected:
  static Words without_locks(const Words& command, const std::string& stop_at = "no file") {
    Words all{"env", "ASAN_OPTIONS=verify_asan_link_order=0", "LD_PRELOAD=" MKT_POOR_SYSTEM,
              "MKT_STOP_AT=" + stop_at};
    all.insert(all.end(), command.begin(), command.end());
    return all;
  }

  [[nodiscard]] Words slice(const std::string& part) const {
    return mkt_command(words(kQuick, {"--slice", part, "--dir", run_, "--threads", "1"}));
  }

  /// Starts a command, and returns once it is about to replace the file. It leaves its id in `pid`.
  Process& hold_up(const Words& command, const std::string& file) {
    Words all = without_locks(command, file);
    all.insert(all.begin(), {"sh", "-c", R"(echo $$ > "$0"; exec "$@")", dir_.write("pid", "")});
    Process& writer = held_up_.emplace(all);
    wait_until([&] {
      const std::string line = read_file(dir_ / "pid");
      if (!line.ends_with('\n')) return false;
      const std::string state = read_file("/proc/" + std::to_string(std::stoi(line)) + "/stat");
      return state.find(") T ") != std::string::npos;
    });
    return writer;
  }

  /// With no draft and no note beside the files.
  void expect_only_the_whole_catalogue() const {
    static const auto whole = [] {
      const TempDir unbroken;
      mkt_json(0, kQuick, {"--dir", unbroken.path()});
      return files_in(unbroken.path() / "catalogue");
    }();
    auto found = files_in(run_ + "/catalogue");
    for (const auto& [name, bytes] : whole) EXPECT_TRUE(found[name] == bytes) << name;
    for (const auto& [name, bytes] : found) EXPECT_TRUE(whole.contains(name)) << name;
  }

  /// Four slices start at once. Each that is killed starts again, while the others go on.
  /// Returns the number of kills.
  int play_round(Random& random, bool has_locks, std::chrono::microseconds longest_wait) const {
    const auto command = [&](int index) {
      const Words plain = slice(std::to_string(index) + "/4");
      return has_locks ? plain : without_locks(plain);
    };
    std::vector<std::optional<Process>> slices(4);
    for (int index = 0; index < 4; ++index) slices[index].emplace(command(index));
    int kills = 0;
    for (int attempt = random.below(4); attempt > 0; --attempt) {
      std::this_thread::sleep_for(longest_wait * random.fraction() / attempt);
      const int index = random.below(4);
      if (!slices[index]) continue;
      slices[index]->send(SIGKILL);
      const Outcome outcome = slices[index]->wait();
      slices[index].reset();
      if (outcome.exit_code == 0) continue;
      EXPECT_EQ(outcome.exit_code, 128 + SIGKILL) << outcome.err;
      slices[index].emplace(command(index));
      ++kills;
    }
    for (std::optional<Process>& process : slices) {
      const Outcome outcome = process ? process->wait() : Outcome{};
      EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    }
    return kills;
  }

  const TempDir dir_;
  const std::string run_ = dir_ / "run";
  std::optional<Process> held_up_;
};

TEST_F(SharedFolder, ASlowSliceDoesNotLeaveItsOldCatalogue) {
  for (const std::string file : {"tours.txt", "tours.csv", "summary.json"}) {
    fs::remove_all(run_);
    Process& slow = hold_up(slice("0/2"), file);
    EXPECT_EQ(Process(without_locks(slice("1/2"))).wait().exit_code, 0);
    slow.send(SIGCONT);
    const Outcome outcome = slow.wait();
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    expect_only_the_whole_catalogue();
  }
}

TEST_F(SharedFolder, NorDoesASlowMerge) {
  mkt_json(0, kQuick, {"--slice", "0/2", "--dir", dir_ / "half"});
  Process& slow = hold_up(mkt_command({"merge", dir_ / "half", "--out", run_}), "tours.txt");
  EXPECT_EQ(Process(slice("1/2")).wait().exit_code, 0);
  slow.send(SIGCONT);
  EXPECT_EQ(slow.wait().exit_code, 0);
  expect_only_the_whole_catalogue();
}

TEST_F(SharedFolder, StatusSeesThatTheLastWriterWasKilled) {
  EXPECT_EQ(Process(slice("0/2")).wait().exit_code, 0);
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("catalogue_stale"), false);
  hold_up(slice("1/2"), "tours.txt");
  held_up_.reset();
  // As a writer does that ends while the other searches.
  EXPECT_TRUE(fs::remove(run_ + "/catalogue/STALE.txt"));
  EXPECT_EQ(mkt_json(0, "status", {run_}).at("catalogue_stale"), true);

  mkt_json(0, "merge", {run_, "--out", run_});
  expect_only_the_whole_catalogue();
}

TEST_F(SharedFolder, TheDraftOfAnotherHostStaysForADay) {
  mkt_json(0, kQuick, {"--dir", run_});
  const auto hidden_file = [&](const std::string& name, std::chrono::hours age) {
    const std::string path = dir_.write("run/catalogue/" + name, "half");
    fs::last_write_time(path, fs::file_time_type::clock::now() - age);
    return path;
  };
  const std::string live = hidden_file(".tours.json.7-4194305-0", 2h);
  const std::string dead = hidden_file(".tours.json.7-4194306-0", 25h);
  const std::string users = hidden_file(".tours.json.swp", 25h);
  mkt_json(0, kQuick, {"--dir", run_});
  EXPECT_TRUE(fs::exists(live));
  EXPECT_FALSE(fs::exists(dead));
  EXPECT_TRUE(fs::exists(users));
}

// Where a lock bars all other descriptors, the file's name is of no more use than here.
TEST_F(SharedFolder, ACollectionIsReadThroughItsOwnDescriptor) {
  const std::string path = dir_.write("found.txt", "1 4 7 10\n12 9 2 5\n3 6 11 8\n");
  Collection collection(path);
  fs::rename(path, dir_ / "moved.txt");
  EXPECT_EQ(collection.read_on().size(), 1U);
}

TEST_F(SharedFolder, AFailedReadOfACollectionIsNotItsEnd) {
  const std::string page = dir_.write("page.html", "<html>\n");
  Words command =
      without_locks(mkt_command(words("find --board 5x5 --sums none", {"--out", page})));
  command.insert(command.begin() + 1, "MKT_FAILING_READS=1");
  const Outcome find = Process(command).wait();
  EXPECT_EQ(find.exit_code, 2);
  EXPECT_THAT(find.err, testing::HasSubstr("cannot read " + page));
  EXPECT_EQ(read_file(page), "<html>\n");
}

// MKT_TEST_ROUNDS sets the rounds, for each kind of lock.
TEST_F(SharedFolder, FourSlicesWithKillsLeaveTheWholeCatalogue) {
  const char* asked = std::getenv("MKT_TEST_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 3;
  Random random(1);
  // The kills are spread over the time that a round without them takes.
  const auto start = std::chrono::steady_clock::now();
  play_round(random, true, 0us);
  const auto length = std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now() - start);
  int kills = 0;
  for (int round = 0; round < 2 * rounds && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    fs::remove_all(run_);
    kills += play_round(random, round % 2 == 0, length);
    expect_only_the_whole_catalogue();
  }
  RecordProperty("kills", kills);
}

}  // namespace
}  // namespace mkt::test

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <random>

#include "partition/schedule/scheduler.h"
#include "partition/schedule/thread_pool.h"
#include "partition/schedule/threads.h"
#include "partition/schedule/work_order.h"
#include "runner/audit_plan.h"
#include "tests/partition/samples.h"
#include "tests/partition/simulated_pool.h"
#include "tests/support/temp_dir.h"
#include "tests/support/trees.h"

namespace mkt::test {
namespace {

/// Heavy-tailed, and about as much in all as the 8x8 run.
CostMap lopsided_costs(const Tree& tree) {
  std::mt19937 random(1);
  std::lognormal_distribution<> cost(-2, 1.5);
  std::vector<std::vector<CostSample>> samples(tree.units().size());
  for (std::vector<CostSample>& of_unit : samples) {
    for (int i = 0; i < 256; ++i) of_unit.push_back({1.0 / 256, cost(random)});
  }
  return CostMap(samples);
}

std::vector<Tour> tours_in(const std::vector<Record>& records) {
  std::vector<Tour> tours;
  for (const Record& record : records) {
    if (record.tours) tours.insert(tours.end(), record.tours->begin(), record.tours->end());
  }
  std::sort(tours.begin(), tours.end());
  return tours;
}

TEST(Walker, LosesNothingHoweverItIsInterruptedOrStarved) {
  const Problem problem{.board = Board(5, 5), .sums = kNoSums};
  const auto tree = make_tree(problem);
  const Region whole = whole_tree(*tree);
  const std::vector<Tour> expected =
      tours_in(search_all(*tree, whole, make_searcher(problem, {.kernel = Kernel::kReference})));
  ASSERT_FALSE(expected.empty());

  std::mt19937 random(1);
  for (const double seconds : {0.0, 1e-5, 1e-3}) {
    Walker walker(*tree, make_searcher(problem, {.kernel = Kernel::kReference}), false,
                  {seconds, 4 * seconds, seconds / 4});
    std::deque<Stretch> work = order_work(*tree, whole, 200);
    std::vector<Record> records;
    std::vector<Stretch> finished;
    for (; !work.empty(); work.pop_front()) {
      const Stretch given = work.front();
      const Record& record = records.emplace_back(
          walker.work({.stretch = given, .seconds = 1e9}, [&] { return random() % 20 == 0; }));
      finished.push_back(record.stretch);
      for (const Tour& tour : tours_in({record})) {
        ASSERT_TRUE(record.stretch.holds(tree->locate(given.unit, tour).value_or(given.to)));
      }
      if (record.stretch.to == given.to) continue;
      for (Stretch& rest : split(*tree, {given.unit, record.stretch.to, given.to})) {
        work.push_back(std::move(rest));
      }
    }
    EXPECT_TRUE(tiles(*tree, finished));
    EXPECT_EQ(tours_in(records), expected);
  }
}

/// Forecasts that a prefix is endless while it has fewer than six cells, and at random after that.
class Prophet final : public Searcher {
 public:
  explicit Prophet(const Problem& problem) : inner_(make_searcher(problem)) {}

  std::optional<double> forecast(const Prefix& prefix) override {
    foresaw_overrun_ = prefix.low.size() + prefix.high.size() < 6 || random_() % 8 == 0;
    return foresaw_overrun_ ? 1e30 : 0;
  }
  BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) override {
    EXPECT_EQ(prefixes.size(), 1U);
    const bool is_full = prefixes[0].low.size() + prefixes[0].high.size() == 25;
    EXPECT_TRUE(is_full || !foresaw_overrun_);
    return inner_->search(prefixes, node_budget);
  }
  [[nodiscard]] std::string name() const override { return inner_->name(); }

 private:
  std::unique_ptr<Searcher> inner_;
  std::mt19937 random_{1};
  bool foresaw_overrun_ = false;
};

TEST(Walker, SplitsWhatIsForeseenToOverrunAndLosesNothing) {
  const Problem problem{.board = Board(5, 5), .sums = kNoSums};
  const auto tree = make_tree(problem);
  const Region whole = whole_tree(*tree);
  const std::vector<Tour> expected = tours_in(search_all(*tree, whole, make_searcher(problem)));
  ASSERT_FALSE(expected.empty());
  EXPECT_EQ(tours_in(search_all(*tree, whole, std::make_unique<Prophet>(problem))), expected);
}

TEST(Mirror, FindsTheSameTours) {
  const Board board(5, 5);
  for (const Problem& problem :
       {Problem{.board = Board(4, 8), .sums = kRanks},
        Problem{.board = board, .sums = kNoSums, .diagonal_sums = {{55, 65}}},
        Problem{.board = board, .sums = kNoSums, .givens = {{cell_at(1), 14}}},
        Problem{.board = Board(6, 6), .sums = kNoSums, .symmetry = Turn::kQuarter}}) {
    const auto tree = make_tree(problem);
    const auto tours = tours_in(search_all(*tree, whole_tree(*tree), make_searcher(problem)));
    EXPECT_FALSE(tours.empty());
    EXPECT_EQ(tours_in(search_all(*tree, whole_tree(*tree),
                                  make_audit_searcher(problem, kMirroredWay, {}))),
              tours);
  }
}

TEST(Plan, TilesTheTreeAndStartsEverywhere) {
  const auto tree = make_tree({});
  const std::deque<Stretch> work = order_work(*tree, whole_tree(*tree), 5000);
  EXPECT_TRUE(tiles(*tree, {work.begin(), work.end()}));
  EXPECT_EQ(Region({work.begin(), work.begin() + 136}).stretches().size(), 136U);
}

TEST(Scheduler, KeepsAThousandCoresBusy) {
  const Ledger ledger(Problem{});
  const Simulation run = simulate(ledger, lopsided_costs(ledger.tree()), {.workers = 1024});
  EXPECT_TRUE(tiles(ledger.tree(), run.finished));
  EXPECT_GE(run.busy, 0.9);
}

bool finishes_on(Machine machine) {
  const Ledger ledger({.board = Board(5, 5)});
  return tiles(ledger.tree(), simulate(ledger, lopsided_costs(ledger.tree()), machine).finished);
}

TEST(Scheduler, GivesOutAStalledJobAgain) {
  EXPECT_TRUE(finishes_on({.workers = 8, .stalled_jobs = 3}));
}

TEST(Scheduler, CountsAJobThatIsAnsweredTwiceOnce) {
  EXPECT_TRUE(finishes_on({.workers = 64, .message_seconds = kStallSeconds}));
}

/// One job for each kind of task.
class Errands final : public JobSource {
 public:
  explicit Errands(std::deque<std::string> kinds) : kinds_(std::move(kinds)) {}

  std::optional<Job> next() override {
    if (kinds_.empty()) return std::nullopt;
    Job job{Entry(kinds_.front())};
    kinds_.pop_front();
    return job;
  }
  void take(const Job& /*job*/, const Entry& answer, int /*mpi_rank*/) override {
    answers.push_back(answer.kind());
  }
  bool must_stop() override { return false; }

  std::vector<std::string> answers;

 private:
  std::deque<std::string> kinds_;
};

/// The first to get the "frozen" task blocks until it is given out again. The "slow" one lasts as
/// long, but stirs now and then, and never asks whether it is recalled.
struct Sleepers {
  std::atomic<int> slow_starts = 0;
  std::atomic<int> frozen_starts = 0;
  std::promise<void> thaw;
  std::shared_future<void> thawed = thaw.get_future();

  struct One {
    Sleepers& all;

    [[nodiscard]] Entry work(const Job& job, const std::function<bool()>& /*recalled*/) const {
      const std::shared_future<void> own = all.thawed;
      if (job.task.kind() == "slow") {
        ++all.slow_starts;
        while (own.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        }
      } else {
        ++all.frozen_starts == 1 ? own.wait() : all.thaw.set_value();
      }
      return job.task;
    }
  };
};

TEST(Leader, GivesOutAgainTheJobOfAFrozenThreadButNotOfASlowOne) {
  Sleepers sleepers;
  Errands errands({"slow", "frozen"});
  with_thread_pool([&](const std::string&) { return Sleepers::One{sleepers}; }, 4,
                   [&](WorkerPool& pool) { Leader(pool).run(errands); });
  EXPECT_THAT(errands.answers, testing::UnorderedElementsAre("slow", "frozen"));
  EXPECT_EQ(sleepers.slow_starts, 1);
  EXPECT_EQ(sleepers.frozen_starts, 2);
}

TEST(ThreadPool, PassesOnAWorkersFailure) {
  const WorkerFactory broken = [](const std::string&) -> Worker {
    throw std::range_error("broken");
  };
  const auto lead = [&](WorkerPool& pool) {
    pool.start({Entry("any")});
    pool.collect(60);
  };
  EXPECT_THROW(with_thread_pool(broken, 2, lead), std::range_error);
}

TEST(CpuQuota, IsTheLeastOfAllTheGroupsAbove) {
  const TempDir root;
  const auto write = [&](const std::filesystem::path& file, std::string_view text) {
    std::filesystem::create_directories(root.path() / file.parent_path());
    root.write(file.string(), text);
  };
  EXPECT_EQ(cpu_quota(root.path()), std::nullopt);
  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  EXPECT_EQ(cpu_quota(root.path()), std::nullopt);
  write("sys/fs/cgroup/job/cpu.max", "250000 100000\n");
  write("sys/fs/cgroup/cpu.max", "800000 100000\n");
  EXPECT_EQ(cpu_quota(root.path()), 2.5);

  write("proc/self/cgroup", "5:cpuset:/job\n4:cpu,cpuacct:/docker/abc\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(cpu_quota(root.path()), std::nullopt);
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(cpu_quota(root.path()), 0.5);
}

}  // namespace
}  // namespace mkt::test

// Workers that search nothing, in simulated time, to drive the real scheduler at any size.
#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include "partition/ledger/ledger.h"
#include "partition/schedule/worker_pool.h"

namespace mkt::test {

/// A share of one unit, and what it costs.
struct CostSample {
  double share = 0;
  double cpu_seconds = 0;
};

/// What each part of a tree costs. Each unit repeats its samples until they fill it.
class CostMap {
 public:
  explicit CostMap(const std::vector<std::vector<CostSample>>& samples_by_unit);

  [[nodiscard]] double cost_up_to(const Tree& tree, int unit, const Position& position) const;
  [[nodiscard]] double cost_of(const Tree& tree, const Stretch& stretch) const;
  /// The share of a unit that is reached at this cost.
  [[nodiscard]] double share_at(int unit, double cost) const;
  [[nodiscard]] double total() const;

 private:
  /// For each unit, running totals that end at a share of 1.
  std::vector<std::vector<CostSample>> totals_;
};

struct Machine {
  int workers = 1;
  /// For a message each way, with the wait until it is polled for.
  double message_seconds = 0.004;
  /// What a job costs the coordinator, which does one thing at a time.
  double coordinator_seconds = 1e-4;
  /// How long a worker goes on after it should stop, on average. It is never above the longest
  /// call of the kernel.
  double overrun_seconds = 0.03;
  /// So many of the first jobs are never answered.
  int stalled_jobs = 0;
};

class SimulatedPool final : public WorkerPool {
 public:
  SimulatedPool(const Ledger& ledger, const CostMap& costs, Machine machine)
      : ledger_(ledger), tree_(ledger.tree()), costs_(costs), machine_(machine) {}

  [[nodiscard]] int size() const override { return machine_.workers; }
  [[nodiscard]] int idle() const override;
  void start(const Job& job) override;
  void recall() override;
  std::vector<Reply> collect(double seconds) override;
  [[nodiscard]] double now() const override { return now_; }

 private:
  struct JobInHand {
    Job job;
    double began = 0;
    double overrun = 0;
  };

  [[nodiscard]] Reply finish(const JobInHand& held, double ended) const;

  const Ledger& ledger_;
  const Tree& tree_;
  const CostMap& costs_;
  Machine machine_;
  std::mt19937_64 random_{1};
  double now_ = 0;
  int stalled_ = 0;
  /// By the time at which each ends.
  std::multimap<double, JobInHand> in_hand_;
};

struct Simulation {
  double seconds = 0;
  /// The share of the workers' time that went into searching.
  double busy = 0;
  std::vector<Stretch> finished{};
};

/// Runs the whole tree, as `mkt run` would.
Simulation simulate(const Ledger& ledger, const CostMap& costs, Machine machine);

}  // namespace mkt::test

// Deals out stretches to a crew until none is left.
//
// Units cannot balance a run: the largest holds several percent of it, and nobody knows a prefix's
// cost before searching it. So a job is limited by time, and its worker hands back what it did not
// reach. When workers would idle, the jobs in hand are recalled early and their rests are split.
// That one mechanism gives balance, checkpoints and clean stops (the idea of Avis and Jordan's
// mplrs).
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "partition/ledger/tree.h"
#include "partition/schedule/crew.h"

namespace mkt {

struct ScheduleHooks {
  /// Gets each record once. No two of their stretches overlap.
  std::function<void(Record)> keep;
  /// Is asked many times a second whether to stop early.
  std::function<bool()> must_stop;
};

class Scheduler {
 public:
  /// With the longest call of the kernel, this bounds what a kill costs each worker.
  static constexpr double kJobSeconds = 1.5;
  /// A job that is out for so long is given to an idle worker as well. The first answer counts.
  static constexpr double kStallSeconds = 4;

  /// The tree and the crew must outlive the scheduler.
  Scheduler(const Tree& tree, Crew& crew) : tree_(tree), crew_(crew) {}

  /// Does the stretches, starting them in order. True if all were finished.
  bool run(std::deque<Stretch> work, const std::string& method, const ScheduleHooks& hooks);

 private:
  struct Lease {
    Job job;
    double since = 0;
  };

  void hand_out(const std::string& method);
  void relieve_idle_workers();
  void collect(const ScheduleHooks& hooks);
  void wind_down(const ScheduleHooks& hooks);

  const Tree& tree_;
  Crew& crew_;
  std::deque<Stretch> queue_;
  std::map<JobId, Lease> leases_;
  std::uint64_t jobs_made_ = 0;
  double last_relief_ = 0;
};

}  // namespace mkt

// Deals out stretches of the tree until none is left.
//
// Units cannot balance a run: the largest holds several percent of it, and nobody knows a prefix's
// cost before searching it. So a job is limited by time, and its worker hands back what it did not
// reach. When workers would idle, the jobs in hand are recalled early and their rests are split.
// That one mechanism gives balance, checkpoints and clean stops (the idea of Avis and Jordan's
// mplrs).
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>

#include "partition/ledger/ledger.h"
#include "partition/schedule/leader.h"

namespace mkt {

/// A stretch to search from its start, for a limited time. The answer is a Record, whose stretch is
/// the finished start of this one. It may be empty.
struct StretchJob {
  Stretch stretch{};
  double seconds = 0;

  static StretchJob of(const Job& job);
};

/// Makes a Worker of a Walker, or of anything else with its work(). The ledger must outlive it.
template <typename Kind>
class StretchWorker {
 public:
  StretchWorker(const Ledger& ledger, Kind kind) : ledger_(ledger), kind_(std::move(kind)) {}

  Entry work(const Job& job, const std::function<bool()>& recalled) {
    return ledger_.encode(kind_.work(StretchJob::of(job), recalled));
  }

 private:
  const Ledger& ledger_;
  Kind kind_;
};

struct Assignment {
  /// Disjoint stretches, in the order in which to start them.
  std::deque<Stretch> work{};
  /// The kind of the tasks, for a pool that has several ways to search.
  std::string method = "search";
};

/// The work that a stop has cost.
struct Loss {
  /// Of the jobs that were dropped.
  int jobs = 0;
  /// The rest is of the one that had run longest.
  std::string unit{};
  double seconds = 0;
  bool was_alive = false;
};

struct ScheduleHooks {
  /// Gets each record once, with the process that made it. No two of their stretches overlap.
  std::function<void(Record record, int mpi_rank)> keep;
  /// Is asked many times a second whether to stop early.
  std::function<bool()> must_stop;
  std::function<void(const Loss&)> on_loss = [](const Loss&) {};
};

/// False if it stopped early. `tree` is the ledger's, or one that has its leaves higher up.
bool schedule(Leader& leader, const Ledger& ledger, const Tree& tree, Assignment assignment,
              const ScheduleHooks& hooks);

}  // namespace mkt

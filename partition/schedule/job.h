// Work as the leader, the pools and the links see it. A task and its answer are lines as in the
// journal, so they pass between threads and processes alike, and only their two ends read them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "partition/ledger/entry.h"

namespace mkt {

/// The usual length of a job. With the longest call of the kernel, it bounds what a kill costs
/// each worker.
inline constexpr double kJobSeconds = 1.5;
/// A worker that gives no sign of life for so long has stalled.
inline constexpr double kStallSeconds = 4;

enum class JobId : std::uint64_t {};

struct Job {
  /// Its kind() says which worker is to do it.
  Entry task;
  double seconds = kJobSeconds;
  /// The leader counts its jobs from 0.
  JobId id{};
};

/// What a worker says of a job.
struct Reply {
  JobId job{};
  /// Without one, it is a sign of life: the job is taking long, but goes on.
  std::optional<Entry> answer{};
  /// Of the worker's process.
  int mpi_rank = 0;
};

/// What a thread does one kind of task with: anything that has this work(). It should answer soon
/// once the job's time is spent, or `recalled` says so. When the pool is dismissed, that throws.
class Worker {
 public:
  template <typename Kind>
  Worker(Kind worker)  // NOLINT(google-explicit-constructor): any such thing is a Worker
      : work_([held = std::make_shared<Kind>(std::move(worker))](
                  const Job& job, const std::function<bool()>& recalled) {
          return held->work(job, recalled);
        }) {}

  [[nodiscard]] Entry work(const Job& job, const std::function<bool()>& recalled) const {
    return work_(job, recalled);
  }

 private:
  std::function<Entry(const Job&, const std::function<bool()>&)> work_;
};

}  // namespace mkt

// The one loop that keeps a pool at work, whatever the jobs are.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "partition/schedule/worker_pool.h"

namespace mkt {

/// A job that did not end within kStallSeconds of a stop, and was given up.
struct DroppedJob {
  Job job;
  /// Since it was given out.
  double seconds = 0;
  /// Its worker was still at it, and had not stalled.
  bool was_alive = false;
};

/// Where jobs come from, and where their answers go.
class JobSource {
 public:
  virtual ~JobSource() = default;

  /// For an idle worker. If there is none, the jobs in hand are recalled.
  virtual std::optional<Job> next() = 0;
  /// Gets one answer to each job, and the process that gave it.
  virtual void take(const Job& job, const Entry& answer, int mpi_rank) = 0;
  /// Is asked many times a second whether to stop early.
  virtual bool must_stop() = 0;
};

/// A pool has one leader in its life, and must outlive it.
class Leader {
 public:
  explicit Leader(WorkerPool& pool) : pool_(pool) {}

  [[nodiscard]] int workers() const { return pool_.size(); }

  /// Goes on until the source has no more jobs and all are answered, or it must stop. A stop is a
  /// recall after which nothing is given out.
  /// The job of a worker that has stalled is given to an idle one as well. The first answer counts.
  std::vector<DroppedJob> run(JobSource& source);

 private:
  struct Lease {
    Job job;
    double began = 0;
    /// The last sign of life, on the clock `listened_`.
    double heard = 0;
  };

  /// False if workers are left idle.
  bool hand_out(JobSource& source);
  void relieve_idle_workers();
  void collect(JobSource& source);
  std::vector<DroppedJob> wind_down(JobSource& source);

  WorkerPool& pool_;
  std::map<JobId, Lease> leases_;
  std::uint64_t jobs_made_ = 0;
  /// The seconds spent in waiting for replies. Time in which the leader itself was held up, or the
  /// whole program suspended, counts against no worker.
  double listened_ = 0;
  double last_relief_ = 0;
};

}  // namespace mkt

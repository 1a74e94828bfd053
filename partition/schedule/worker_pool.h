// Whatever does jobs: the threads of this process, the ranks of a cluster, or a simulation.
#pragma once

#include <vector>

#include "partition/schedule/job.h"

namespace mkt {

/// One thread makes all the calls.
class WorkerPool {
 public:
  virtual ~WorkerPool() = default;

  /// How many workers there are, and how many have no job.
  [[nodiscard]] virtual int size() const = 0;
  [[nodiscard]] virtual int idle() const = 0;

  /// Gives the job to an idle worker.
  virtual void start(const Job& job) = 0;
  /// Asks that the jobs now in hand be ended as soon as they can.
  virtual void recall() = 0;
  /// Waits at most `seconds` for a reply, and returns all that have come.
  virtual std::vector<Reply> collect(double seconds) = 0;

  /// A part of the pool was told to stop, by a signal that only it received.
  [[nodiscard]] virtual bool wants_to_stop() const { return false; }

  /// Seconds since some fixed moment.
  [[nodiscard]] virtual double now() const = 0;
};

}  // namespace mkt

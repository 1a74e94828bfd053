// Finding examples with a pool. There is no tree to divide: each thread runs a finder of its own,
// from a seed of its own, and a job is just leave to go on for a while.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "partition/schedule/findings.h"
#include "partition/schedule/worker_pool.h"

namespace mkt {

class Finder;

/// Does the jobs of one thread. A job ends as soon as it has found something.
class FindWorker {
 public:
  /// `starts` are results of as_start(), and `without` names sources to switch off.
  FindWorker(Problem problem, std::uint64_t seed, std::vector<Tour> starts,
             std::vector<std::string> without);

  Findings work(const Job& job, const std::function<bool()>& recalled);

 private:
  Problem problem_;
  std::uint64_t seed_;
  std::vector<Tour> starts_;
  std::vector<std::string> without_;
  std::shared_ptr<Finder> finder_;
};

struct FindHooks {
  /// Gets each tour as it comes. Different threads may find the same one.
  std::function<void(const Tour&)> keep;
  /// Is asked many times a second whether to stop.
  std::function<bool()> must_stop;
};

/// Keeps a pool of FindWorkers at work until it must stop, or one has exhausted the problem.
/// Returns the effort of them all.
FindEffort find_with(WorkerPool& pool, const FindHooks& hooks);

}  // namespace mkt

// Finding examples with a pool. There is no tree to divide: each thread runs a finder of its own,
// from a seed of its own, and a job is just leave to go on for a while.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "finder/finder.h"
#include "partition/schedule/leader.h"

namespace mkt {

class EndsFinder;

/// Does the jobs of one thread. A job ends as soon as it has found something.
class FindWorker {
 public:
  FindWorker(Problem problem, std::uint64_t seed, FinderOptions options);

  Entry work(const Job& job, const std::function<bool()>& recalled);

 private:
  Problem problem_;
  std::uint64_t seed_;
  FinderOptions options_;
  /// The first job makes one of these: the second if it names end pairs, as all jobs then do.
  std::shared_ptr<Finder> finder_;
  std::shared_ptr<EndsFinder> ends_finder_;
};

struct FindHooks {
  /// Gets each tour as it comes. Different threads may find the same one.
  std::function<void(const Tour&)> keep;
  /// Is asked many times a second whether to stop.
  std::function<bool()> must_stop;
  /// The end pairs that are still wanted, each a least_image(). None stands for any.
  std::function<std::vector<Ends>()> wanted;
  /// Every class of that end pair has been given to `keep`.
  std::function<void(Ends)> on_searched;
};

/// Keeps a pool of FindWorkers at work until it must stop, or one has exhausted the problem.
/// Returns the effort of them all.
FindEffort find_with(Leader& leader, const Board& board, const FindHooks& hooks);

}  // namespace mkt

// Finding examples with a pool. There is no tree to divide: each thread runs a finder of its own,
// from a seed of its own, and a job is just leave to go on for a while.
#pragma once

#include <cstdint>
#include <vector>

#include "finder/finder.h"
#include "partition/schedule/job.h"

namespace mkt {

/// Does the jobs of one thread. A job ends as soon as it has found something. The problem and
/// the options must outlive it.
Worker make_find_worker(const Problem& problem, std::uint64_t seed, const FinderOptions& options);

/// `wanted` are the end pairs that are still wanted, each a least_image(). None stands for any.
Job find_job(const std::vector<Ends>& wanted);

/// The answer to such a job. Different threads may find the same tour.
struct Findings {
  std::vector<Tour> tours{};
  /// Its nodes and tours met are those of this job alone.
  Approach approach{};
  double cpu_seconds = 0;
  /// The end pairs whose exhaustive search has come to its end.
  std::vector<Ends> searched{};
};

Findings decode_findings(const Entry& answer, const Board& board);

}  // namespace mkt

// Estimating the number of tours with a pool. There is no tree to divide: a job is one sample of
// the whole region, from a seed of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>

#include "partition/ledger/ledger.h"
#include "partition/schedule/leader.h"
#include "partition/schedule/thread_pool.h"
#include "runner/tour_count.h"

namespace mkt {

/// Makes the workers for count_with(). `isa` is as in SearchOptions.
WorkerFactory count_workers(const Ledger& ledger, const Region& region, const std::string& isa,
                            std::uint64_t seed);

/// The first that is reached ends the work.
struct CountLimits {
  double seconds = std::numeric_limits<double>::infinity();
  /// Of all threads together.
  double cpu_seconds = std::numeric_limits<double>::infinity();
};

/// Ends early if it has the exact count.
TourCount count_with(Leader& leader, const Problem& problem, CountLimits limits);

}  // namespace mkt

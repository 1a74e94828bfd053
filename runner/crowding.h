// Notices threads that wait for cores, whatever the cause: binding, a quota, or other programs.
#pragma once

#include <functional>

#include "partition/schedule/thread_pool.h"

namespace mkt {

/// Gets the share of a core that each thread had, on average, while it had a job.
using CrowdingReport = std::function<void(double share)>;

/// Makes the same workers, but times their jobs. If so many threads are short of cores for some
/// seconds, one of them reports it, once.
WorkerFactory watched_for_crowding(WorkerFactory factory, int threads, CrowdingReport report);

}  // namespace mkt

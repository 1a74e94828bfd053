// The workers of this process, as a team of OpenMP threads.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "partition/schedule/threads.h"
#include "partition/schedule/worker_pool.h"

namespace mkt {

/// Makes the worker for a kind of task. Each thread asks once for each kind that it meets.
using WorkerFactory = std::function<Worker(const std::string& kind)>;

/// The threads that were asked for, or else `fallback`, within thread_limit(). Throws InputError
/// for too few or too many.
int thread_count(std::optional<int> threads, int fallback);

/// Runs `lead` on the calling thread, with a pool of `threads` others. That thread mostly sleeps.
/// An exception in any of them ends them all, and comes out here.
void with_thread_pool(const WorkerFactory& factory, int threads,
                      const std::function<void(WorkerPool&)>& lead);

}  // namespace mkt

// The workers of this process, as a team of OpenMP threads.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "enumerator/searcher.h"
#include "partition/ledger/tree.h"
#include "partition/schedule/crew.h"

namespace mkt {

inline constexpr int kMaxThreads = 4096;

/// How jobs are to be searched. The tree must outlive the crew.
struct Workshop {
  const Tree* tree = nullptr;
  /// Each thread calls it once for each Job::method that it meets.
  std::function<std::unique_ptr<Searcher>(const std::string& method)> make_searcher{};
  bool count_only = false;
};

/// The cores that this process may run on, unless OMP_NUM_THREADS says otherwise.
int default_threads();

/// Runs `lead` on the calling thread, with a crew of `threads` others. That thread mostly sleeps.
/// An exception in any of them ends them all, and comes out here.
void with_thread_crew(const Workshop& workshop, int threads,
                      const std::function<void(Crew&)>& lead);

}  // namespace mkt

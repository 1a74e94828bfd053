// Searching a part of the tree with a whole group: what runs with and without a directory share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "enumerator/searcher.h"
#include "runner/callbacks.h"
#include "runner/process_group.h"

namespace mkt {

/// ProcessGroup::leads() for such a search. Throws InputError for options that cannot be met.
bool leads_search(ProcessGroup& group, const Problem& problem, const SearchOptions& options,
                  const Watch& watch);

/// A quick price for the region, in CPU seconds. Nothing, if a stop comes first.
std::optional<double> sampled_cpu_seconds(const Ledger& ledger, const Region& region,
                                          const SearchOptions& options, const Watch& watch);

struct WorkLeft {
  Region region{};
  /// A rough price for it.
  double cpu_seconds = 0;
  /// For the progress: the share of the tree that was asked for, and the tours of earlier starts.
  double asked_share = 1;
  std::uint64_t tours_before = 0;
};

/// Searches until the work is done or must stop. `keep` gets each record once.
void search_region(ProcessGroup& group, const Ledger& ledger, const WorkLeft& left,
                   const Watch& watch, const std::function<void(Record&, int mpi_rank)>& keep);

}  // namespace mkt

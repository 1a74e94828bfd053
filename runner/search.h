// Searching a part of the tree with a whole group: what runs with and without a directory share.
#pragma once

#include <functional>
#include <optional>

#include "enumerator/searcher.h"
#include "partition/ledger/selection.h"
#include "partition/schedule/estimate.h"
#include "runner/callbacks.h"
#include "runner/checker.h"
#include "runner/process_group.h"

namespace mkt {

/// The tree that new work takes: that of the fastest engine which serves the command.
std::string tree_for(const Problem& problem, const Selection& selection,
                     const SearchOptions& options);

/// Throws InputError for options that no engine can meet. It makes none, which can take long.
void require_an_engine(const Problem& problem, SearchOptions options);

/// make_searcher(), for the ledger's problem and tree.
std::unique_ptr<Searcher> searcher_for(const Ledger& ledger, SearchOptions options);

/// ProcessGroup::leads() for such a search. Throws InputError for options that cannot be met.
/// With a checker, which must outlive the work, every job is proved to it.
bool leads_search(ProcessGroup& group, const Problem& problem, const SearchOptions& options,
                  const Watch& watch, const Checker* checker = nullptr);

/// A first_guess(). Nothing, if a stop comes first.
std::optional<Price> rough_estimate(const Ledger& ledger, const Region& region,
                                    const SearchOptions& options, const Watch& watch);

/// Searches until the work is done, or must stop: then false. `keep` gets each record once.
/// The checker is that of leads_search().
bool search_region(ProcessGroup& group, const Ledger& ledger, const SearchOptions& options,
                   const WorkLeft& left, const Watch& watch,
                   const std::function<void(Record&, int mpi_rank)>& keep,
                   const Checker* checker = nullptr);

}  // namespace mkt

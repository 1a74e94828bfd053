#include "runner/search.h"

#include <utility>

#include "board/problem_spelling.h"
#include "enumerator/engines.h"
#include "partition/ledger/trees.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/walker.h"
#include "partition/schedule/work_order.h"
#include "runner/certifier.h"

namespace mkt {

std::string tree_for(const Problem& problem, const Selection& selection,
                     const SearchOptions& options) {
  // Units are pairs of ends.
  if (!selection.units.empty()) return std::string(kEndsTree);
  return fastest_tree(problem, options, tree_names(problem));
}

std::unique_ptr<Searcher> searcher_for(const Ledger& ledger, SearchOptions options) {
  options.tree = ledger.tree().name();
  return make_searcher(ledger.problem(), options);
}

void require_an_engine(const Problem& problem, SearchOptions options) {
  options.tree = tree_for(problem, {}, options);
  chosen_engine(problem, validated(options));
}

bool leads_search(ProcessGroup& group, const Problem& problem, const SearchOptions& options,
                  const Watch& watch, const Checker* checker) {
  require_an_engine(problem, options);
  const auto make_factory = [options, checker](const Ledger* ledger) -> WorkerFactory {
    if (checker != nullptr) {
      return [=, list = std::make_shared<const ProofList>(*ledger)](const std::string& /*kind*/) {
        return StretchWorker(*ledger, Certifier(*ledger, list, *checker, options.isa));
      };
    }
    return [ledger, options](const std::string& /*kind*/) {
      return StretchWorker(
          *ledger, Walker(ledger->tree(), searcher_for(*ledger, options), options.count_only));
    };
  };
  const std::string request = "mkt run " + problem_flags(problem, std::nullopt) +
                              (options.count_only ? " --count-only" : "") +
                              (checker != nullptr ? " --certify, with " + checker->name() : "");
  return group.leads(request, watch.must_stop, make_factory);
}

std::optional<Price> rough_estimate(const Ledger& ledger, const Region& region,
                                    const SearchOptions& options, const Watch& watch) {
  const auto searcher = searcher_for(ledger, options);
  return first_guess(ledger.tree(), region, *searcher, watch.must_stop);
}

bool search_region(ProcessGroup& group, const Ledger& ledger, const SearchOptions& options,
                   const WorkLeft& left, const Watch& watch,
                   const std::function<void(Record&, int mpi_rank)>& keep, const Checker* checker) {
  const auto of_proofs =
      checker != nullptr ? make_shallow_ends_tree(ledger.problem(), kListedProofCells) : nullptr;
  const Tree& tree = of_proofs ? *of_proofs : ledger.tree();
  // A stop drops a proof's prefix if that is long. So each start of a proof begins elsewhere, lest
  // short starts all stick at the same one.
  std::deque<Stretch> work =
      order_work(tree, left.region, blocks_for(left.cpu_seconds, group.threads()),
                 dead_units(tree, left.region, *searcher_for(ledger, options)),
                 checker != nullptr ? left.starts_before : 0);
  ProgressMeter meter(ledger.tree(), left);
  const auto note = [&](Record record, int mpi_rank) {
    const auto weight = static_cast<std::uint64_t>(tree.units()[record.stretch.unit].weight);
    meter.add(record, weight * record.count);
    keep(record, mpi_rank);
  };
  const auto tick = [&] { return watch.tick(meter.now()); };
  bool is_done = false;
  group.work(&ledger, [&](Leader& leader) {
    is_done = schedule(leader, ledger, tree, {std::move(work)}, {note, tick, watch.on_loss});
  });
  return is_done;
}

}  // namespace mkt

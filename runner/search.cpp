#include "runner/search.h"

#include "board/problem_spelling.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/estimate.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/work_order.h"

namespace mkt {

bool leads_search(ProcessGroup& group, const Problem& problem, const SearchOptions& options,
                  const Watch& watch) {
  make_searcher(problem, options);  // refuses bad options before any work
  const auto make_factory = [options](const Ledger* ledger) -> WorkerFactory {
    return [ledger, options](const std::string& /*method*/) {
      return Walker(ledger->tree(), make_searcher(ledger->problem(), options), options.count_only);
    };
  };
  const std::string request = "mkt run " + problem_flags(problem, std::nullopt) +
                              (options.count_only ? " --count-only" : "");
  return group.leads(request, watch.must_stop, make_factory);
}

std::optional<double> sampled_cpu_seconds(const Ledger& ledger, const Region& region,
                                          const SearchOptions& options, const Watch& watch) {
  const auto sample = sample_region(
      ledger.tree(), region, *make_searcher(ledger.problem(), options), {}, 0, watch.must_stop);
  return sample ? std::optional(sample->cpu_seconds) : std::nullopt;
}

void search_region(ProcessGroup& group, const Ledger& ledger, const WorkLeft& left,
                   const Watch& watch, const std::function<void(Record&, int mpi_rank)>& keep) {
  const Tree& tree = ledger.tree();
  ProgressMeter meter(left.asked_share, share_of(tree, left.region), left.cpu_seconds,
                      left.tours_before);
  const auto note = [&](Record record, int mpi_rank) {
    const auto weight = static_cast<std::uint64_t>(tree.units()[record.stretch.unit].weight);
    meter.add(share_of(tree, record.stretch), record.cpu_seconds, weight * record.count);
    keep(record, mpi_rank);
  };
  group.work(&ledger, [&](WorkerPool& pool) {
    const std::uint64_t blocks = blocks_for(left.cpu_seconds, pool.size());
    Scheduler(tree, pool).run({order_work(tree, left.region, blocks)}, {note, [&] {
                                                                          return watch.tick(meter);
                                                                        }});
  });
}

}  // namespace mkt

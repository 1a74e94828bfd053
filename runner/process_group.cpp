#include "runner/process_group.h"

#include <set>
#include <utility>

#include "runner/build_info.h"
#include "support/text.h"

namespace mkt {

bool ProcessGroup::leads(const std::string& request, const std::function<bool()>& must_stop,
                         FactoryForLedger make_factory) {
  const Hello hello{version() + " (" + commit() + ")", request, cpu_model(), own_threads_};
  make_factory_ = [this, make = std::move(make_factory)](const Ledger* ledger) {
    return watched_for_crowding(make(ledger), own_threads_, on_crowding_);
  };
  if (link_ != nullptr && link_->mpi_rank() != 0) {
    serve_leader(*link_, hello, make_factory_, must_stop);
    return false;
  }
  hellos_ = link_ != nullptr ? gather_hellos(*link_, hello) : std::vector{hello};
  require_agreement(hellos_);
  return true;
}

void ProcessGroup::work(const Ledger* ledger, const std::function<void(Leader&)>& lead) {
  with_thread_pool(make_factory_(ledger), own_threads_, [&](WorkerPool& local) {
    std::optional<ClusterPool> cluster;
    Leader leader(link_ == nullptr ? local : cluster.emplace(*link_, ledger, hellos_, local));
    lead(leader);
  });
}

int ProcessGroup::threads() const {
  int total = 0;
  for (const Hello& hello : hellos_) total += hello.threads;
  return total;
}

std::string ProcessGroup::cpu_models() const {
  std::set<std::string> models;
  for (const Hello& hello : hellos_) models.insert(hello.cpu);
  return joined({models.begin(), models.end()}, "; ");
}

}  // namespace mkt

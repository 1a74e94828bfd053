#include "cli/process_group.h"

#include <fmt/core.h>

#include <cstdio>
#include <set>

#include "cli/build_info.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "partition/mpi/launch.h"

namespace mkt::cli {

ExitCode ProcessGroup::assemble(std::optional<int> threads,
                                const std::function<ExitCode(ProcessGroup&)>& body) {
  ProcessGroup group(join_processes());
  ExitCode code = ExitCode::kBadInput;
  try {
    const Neighbours neighbours = group.link_ ? group.link_->neighbours() : Neighbours{};
    group.own_threads_ = thread_count(threads, allotted_threads(neighbours));
    if (const auto warning = binding_warning(neighbours, group.own_threads_)) log(*warning);
    code = body(group);
  } catch (const std::exception& error) {
    if (!group.link_) throw;
    log(fmt::format("mkt: rank {}: {}", group.link_->mpi_rank(), error.what()));
    // The others would wait for this rank for ever.
    if (group.is_follower()) group.link_->abort(static_cast<int>(code));
  }
  group.part(code);
  return code;
}

bool ProcessGroup::leads(const std::string& request, const Stop& stop,
                         const std::function<WorkerFactory(const Ledger&)>& make_factory) {
  const Hello hello{fmt::format("{} ({})", version(), commit()), request, cpu_model(),
                    own_threads_};
  if (is_follower()) {
    serve_leader(*link_, hello, make_factory, [&] { return stop.requested(); });
    return false;
  }
  make_factory_ = make_factory;
  hellos_ = link_ ? gather_hellos(*link_, hello) : std::vector{hello};
  require_agreement(hellos_);
  return true;
}

void ProcessGroup::work(const Ledger& ledger, const std::function<void(WorkerPool&)>& lead) {
  with_thread_pool(make_factory_(ledger), own_threads_, [&](WorkerPool& local) {
    if (!link_) return lead(local);
    ClusterPool cluster(*link_, ledger, hellos_, local);
    lead(cluster);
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

void ProcessGroup::part(ExitCode code) {
  if (!link_) return;
  std::fflush(stdout);
  if (is_follower() || dismiss_followers(*link_)) return link_->close();
  log("warning: a rank does not answer, so the job is ended by force. The result above stands.");
  link_->abort(static_cast<int>(code));
}

}  // namespace mkt::cli

#include "cli/team.h"

#include <fmt/core.h>

#include <cstdio>
#include <set>

#include "cli/build_info.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "partition/mpi/launch.h"

namespace mkt::cli {

ExitCode Team::assemble(std::optional<int> threads, const std::function<ExitCode(Team&)>& body) {
  Team team(join_ranks());
  ExitCode code = ExitCode::kBadInput;
  try {
    const Neighbours neighbours = team.link_ ? team.link_->neighbours() : Neighbours{};
    team.own_threads_ = thread_count(threads, allotted_threads(neighbours));
    if (const auto warning = binding_warning(neighbours, team.own_threads_)) log(*warning);
    code = body(team);
  } catch (const std::exception& error) {
    if (!team.link_) throw;
    log(fmt::format("mkt: rank {}: {}", team.link_->rank(), error.what()));
    // The others would wait for this rank for ever.
    if (team.is_follower()) team.link_->abort(static_cast<int>(code));
  }
  team.part(code);
  return code;
}

bool Team::leads(const std::string& task, const Stop& stop,
                 const std::function<Workshop(const Ledger&)>& make_workshop) {
  const Hello hello{fmt::format("{} ({})", version(), commit()), task, cpu_model(), own_threads_};
  if (is_follower()) {
    serve_rank_zero(*link_, hello, make_workshop, [&] { return stop.requested(); });
    return false;
  }
  make_workshop_ = make_workshop;
  hellos_ = link_ ? gather_hellos(*link_, hello) : std::vector{hello};
  require_agreement(hellos_);
  return true;
}

void Team::work(const Ledger& ledger, const std::function<void(Crew&)>& lead) {
  with_thread_crew(make_workshop_(ledger), own_threads_, [&](Crew& local) {
    if (!link_) return lead(local);
    ClusterCrew cluster(*link_, ledger, hellos_, local);
    lead(cluster);
  });
}

int Team::threads() const {
  int total = 0;
  for (const Hello& hello : hellos_) total += hello.threads;
  return total;
}

std::string Team::cpu_models() const {
  std::set<std::string> models;
  for (const Hello& hello : hellos_) models.insert(hello.cpu);
  return joined({models.begin(), models.end()}, "; ");
}

void Team::part(ExitCode code) {
  if (!link_) return;
  std::fflush(stdout);
  if (is_follower() || dismiss_ranks(*link_)) return link_->close();
  log("warning: a rank does not answer, so the job is ended by force. The result above stands.");
  link_->abort(static_cast<int>(code));
}

}  // namespace mkt::cli

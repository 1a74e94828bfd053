#include "cli/processes.h"

#include <fmt/core.h>

#include <cstdio>
#include <memory>

#include "cli/wording.h"
#include "partition/mpi/launch.h"

namespace mkt::cli {
namespace {

void part(Link& link, ExitCode code) {
  std::fflush(stdout);
  if (link.mpi_rank() != 0 || dismiss_followers(link)) return link.close();
  log("warning: a rank does not answer, so the job is ended by force. The result above stands.");
  link.abort(static_cast<int>(code));
}

}  // namespace

ExitCode in_every_process(std::optional<int> threads,
                          const std::function<ExitCode(ProcessGroup&)>& body) {
  const std::unique_ptr<Link> link = join_processes();
  ExitCode code = ExitCode::kBadInput;
  try {
    const Neighbours neighbours = link ? link->neighbours() : Neighbours{};
    const int own_threads = thread_count(threads, allotted_threads(neighbours));
    if (const auto warning = binding_warning(neighbours, own_threads)) log(*warning);
    ProcessGroup group(own_threads, link.get());
    code = body(group);
  } catch (const std::exception& error) {
    if (!link) throw;
    log(fmt::format("mkt: rank {}: {}", link->mpi_rank(), error.what()));
    // The others would wait for this process for ever.
    if (link->mpi_rank() != 0) link->abort(static_cast<int>(code));
  }
  if (link) part(*link, code);
  return code;
}

}  // namespace mkt::cli

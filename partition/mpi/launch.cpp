#include "partition/mpi/launch.h"

#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "partition/ledger/entry.h"
#include "partition/schedule/thread_pool.h"
#include "support/error.h"

namespace mkt {
namespace {

/// 0 if it is not set.
int number_in(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 0 : static_cast<int>(parse_number(text).value_or(0));
}

/// Open MPI's mpirun, MPICH's and Intel's, and srun. SLURM_NTASKS will not do: it is also set for
/// a batch script, which is one process.
int launched_tasks() {
  for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const int tasks = number_in(variable)) return tasks;
  }
  return 0;
}

bool is_under_open_mpi() { return number_in("OMPI_COMM_WORLD_SIZE") > 0; }

/// MPI finds the other ranks through some form of PMI, and each form sets variables named so.
bool has_pmi() {
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    if (text.starts_with("PMI_") || text.starts_with("PMIX_RANK=")) return true;
  }
  return is_under_open_mpi();
}

int count_cores(int process) {
  const std::string cores = cores_of(process);
  return static_cast<int>(std::count(cores.begin(), cores.end(), '1'));
}

}  // namespace

std::unique_ptr<Link> join_processes() {
  const int tasks = launched_tasks();
  if (tasks == 1 || (tasks == 0 && std::getenv("PMIX_RANK") == nullptr)) return nullptr;
  const auto refuse = [&](std::string_view cause) {
    return InputError(fmt::format(
        "the launcher started {} tasks, but each would repeat the others' work: {}", tasks, cause));
  };
  if (mpi_library() == "none") {
    if (tasks == 0) return nullptr;
    throw refuse(
        "this mkt was built without MPI. Build it again with MPI's mpicxx on the PATH, or start "
        "single tasks with --slice K/M");
  }
  if (!has_pmi()) {
    throw refuse(
        "srun gave them no way to meet. Use `srun --mpi=pmix` (see `srun --mpi=list`), or mpirun");
  }
  std::unique_ptr<Link> link = open_link();
  if (link->size() >= tasks) return link;
  link->close();
  throw refuse(fmt::format(
      "MPI sees only {}. Use the mpirun of the library that mkt was built with ({}), or "
      "`srun --mpi=pmix`",
      link->size(), mpi_library()));
}

std::string cores_of(int process) {
  cpu_set_t set;
  if (sched_getaffinity(process, sizeof set, &set) != 0) return "";
  std::string cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) cores += CPU_ISSET(core, &set) ? '1' : '0';
  return cores.substr(0, cores.rfind('1') + 1);
}

int allotted_threads(const Neighbours& neighbours) {
  if (std::getenv("OMP_NUM_THREADS") != nullptr) return std::min(default_threads(), kMaxThreads);
  const int share = std::max(1, default_threads() / neighbours.on_same_cores);
  // Slurm may allot cores without binding a task to them.
  const int allotted = number_in("SLURM_CPUS_PER_TASK");
  return allotted > 0 ? std::min(share, allotted) : share;
}

std::optional<std::string> binding_warning(const Neighbours& neighbours, int threads) {
  if (launched_tasks() == 0 || !neighbours.is_first) return std::nullopt;
  const int mine = usable_cores();
  // A rank's parent is mpirun or its daemon, which has all the cores that the job has here.
  const int offered = is_under_open_mpi() ? count_cores(getppid()) : 0;
  const bool is_crowded = mine == 1 && threads > 1;
  const bool leaves_cores =
      neighbours.on_same_cores == 1 && mine * neighbours.count < offered && threads >= mine;
  if (!is_crowded && !leaves_cores) return std::nullopt;
  return fmt::format(
      "warning: this rank is pinned to {}, so {}. Give mpirun `--bind-to none`, or srun "
      "`--cpus-per-task N`.",
      mine == 1 ? "one core" : fmt::format("{} cores", mine),
      is_crowded ? fmt::format("its {} threads take turns on it", threads)
                 : fmt::format("{} of the host's {} stay idle", offered - mine * neighbours.count,
                               offered));
}

}  // namespace mkt

#include "partition/mpi/cores.h"

#include <fmt/core.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "partition/mpi/launch.h"
#include "partition/schedule/cpu_quota.h"
#include "partition/schedule/threads.h"

namespace mkt {
namespace {

std::optional<std::string> launcher_warning(const Neighbours& neighbours, int threads) {
  if (launched_tasks() == 0) return std::nullopt;
  const int mine = usable_cores();
  // A rank's parent is mpirun or its daemon, which has all the cores that the job has here.
  const auto offered = is_under_open_mpi() ? std::ranges::count(cores_of(getppid()), '1') : 0;
  const int taken = mine * neighbours.count;
  const bool is_crowded = mine == 1 && threads > 1;
  const bool leaves_cores = neighbours.on_same_cores == 1 && taken < offered && threads >= mine;
  if (!is_crowded && !leaves_cores) return std::nullopt;
  return fmt::format(
      "warning: this rank is pinned to {}, so {}. Give mpirun `--bind-to none`, or srun "
      "`--cpus-per-task N`.",
      mine == 1 ? "one core" : fmt::format("{} cores", mine),
      is_crowded ? fmt::format("its {} threads take turns on it", threads)
                 : fmt::format("{} of the host's {} stay idle", offered - taken, offered));
}

}  // namespace

std::string cores_of([[maybe_unused]] int process) {
  std::string cores;
#ifdef __linux__
  cpu_set_t set;
  if (sched_getaffinity(process, sizeof set, &set) != 0) return "";
  for (int core = 0; core < CPU_SETSIZE; ++core) cores += CPU_ISSET(core, &set) ? '1' : '0';
#endif
  return cores.substr(0, cores.rfind('1') + 1);
}

int allotted_threads(const Neighbours& neighbours) {
  int threads = default_threads();
  if (std::getenv("OMP_NUM_THREADS") != nullptr) return threads;
  threads = std::min(threads, usable_cores() / neighbours.on_same_cores);
  // Slurm may allot cores without binding a task to them.
  if (const int allotted = number_in("SLURM_CPUS_PER_TASK")) threads = std::min(threads, allotted);
  if (const std::optional<double> quota = cpu_quota()) {
    threads = static_cast<int>(std::min<double>(threads, std::ceil(*quota / neighbours.count)));
  }
  return std::max(1, threads);
}

std::optional<std::string> binding_warning(const Neighbours& neighbours, int threads) {
  if (!neighbours.is_first) return std::nullopt;
  if (pins_threads() && neighbours.on_same_cores > 1 && threads < usable_cores()) {
    return fmt::format(
        "warning: OpenMP pins the threads of {} ranks to the same cores, and others stay idle. "
        "Unset OMP_PROC_BIND and OMP_PLACES, or let the launcher give each rank cores of its own.",
        neighbours.on_same_cores);
  }
  if (const std::optional<double> quota = cpu_quota(); quota && threads > std::ceil(*quota)) {
    return fmt::format("warning: {} threads share a CPU quota of {:.3g} cores. Lower --threads.",
                       threads, *quota);
  }
  return launcher_warning(neighbours, threads);
}

}  // namespace mkt

#include "partition/mpi/launch.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

#include "support/error.h"
#include "support/text.h"

namespace mkt {
namespace {

bool is_any_set(std::initializer_list<const char*> variables) {
  return std::ranges::any_of(variables,
                             [](const char* name) { return std::getenv(name) != nullptr; });
}

/// MPI finds the other ranks through some form of PMI, and each form sets one of these.
bool has_pmi() {
  return is_under_open_mpi() || is_any_set({"PMIX_RANK", "PMI_RANK", "PMI_SIZE", "PMI_FD",
                                            "PMI_PORT", "PMI_CONTROL_PORT", "PMI_SHARED_SECRET"});
}

/// `srun --pty bash` gives its terminal to one task, and what is typed there runs just once.
bool is_typed_into_srun() {
  const bool has_terminal = isatty(STDIN_FILENO) != 0 || isatty(STDERR_FILENO) != 0;
  return is_any_set({"SLURM_PTY_PORT"}) && has_terminal &&
         !is_any_set({"OMPI_COMM_WORLD_SIZE", "MPI_LOCALNRANKS"});
}

}  // namespace

int number_in(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 0 : static_cast<int>(parse_number(text).value_or(0));
}

bool is_under_open_mpi() { return number_in("OMPI_COMM_WORLD_SIZE") > 0; }

// SLURM_NTASKS will not do: it is also set for a batch script, which is one process.
int launched_tasks() {
  if (is_typed_into_srun()) return 0;
  for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const int tasks = number_in(variable)) return tasks;
  }
  // MPICH's `mpiexec -pmi-port` tells only a rank's own number, and how many are on its host.
  if (is_any_set({"PMI_PORT"})) {
    return std::max(number_in("PMI_ID") + 1, number_in("MPI_LOCALNRANKS"));
  }
  if (const int tasks = number_in("SLURM_STEP_NUM_TASKS")) return tasks;
  return is_any_set({"PMIX_RANK"}) ? number_in("PMIX_RANK") + 1 : 0;
}

std::unique_ptr<Link> join_processes(const Errand& errand,
                                     const std::function<void(const std::string&)>& warn) {
  const int tasks = launched_tasks();
  if (tasks == 0 || number_in("MKT_NO_MPI") != 0) return nullptr;
  const bool is_surely_one =
      tasks == 1 && (is_any_set({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) ||
                     (is_any_set({"SLURM_STEP_NUM_TASKS"}) && !is_any_set({"PMI_PORT"})));
  if (is_surely_one) return nullptr;

  std::unique_ptr<Link> link = has_pmi() ? open_link(errand.words) : nullptr;
  if ((link ? link->all_ranks() : 1) >= tasks) return link;
  if (errand.may_go_alone) {
    warn(fmt::format("note: MPI cannot join the launcher's {} tasks, so this one works alone.",
                     tasks));
    return link;
  }
  std::string cause =
      "srun gave them no way to meet. Use `srun --mpi=pmix` (see `srun --mpi=list`), or mpirun";
  if (mpi_library() == "none") {
    cause = "this mkt was built without MPI. Build it again with MPI's mpicxx on the PATH";
  } else if (link) {
    cause = fmt::format(
        "MPI sees only {}. Use the mpirun of the library that mkt was built with ({}), or "
        "`srun --mpi=pmix`",
        link->all_ranks(), mpi_library());
    link->close();
  }
  throw InputError(
      fmt::format("the launcher started {} tasks, but each would repeat the others' work: {}. "
                  "Or give each task its own --slice K/M; or set MKT_NO_MPI=1 to go on alone",
                  tasks, cause));
}

}  // namespace mkt

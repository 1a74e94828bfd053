// How this process was started.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "partition/mpi/link.h"

namespace mkt {

/// What a process was asked to work on, as far as that may differ among the ranks of one launcher.
struct Errand {
  /// Ranks with the same words work together, and those with none help rank 0.
  std::string words{};
  /// It is a slice, say. Tasks that MPI cannot join then each do their own.
  bool may_go_alone = false;
};

/// Joins the other ranks with this errand, if mpirun or srun started any; else null, and MPI is
/// never touched. Throws InputError if the launcher started several tasks that MPI cannot join.
std::unique_ptr<Link> join_processes(const Errand& errand,
                                     const std::function<void(const std::string&)>& warn);

/// How many tasks a launcher started, at the least. 0 if there is no launcher.
int launched_tasks();

bool is_under_open_mpi();

/// The number in an environment variable. 0 if there is none.
int number_in(const char* variable);

}  // namespace mkt

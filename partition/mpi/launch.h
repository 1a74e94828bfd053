// How this process was started, and which cores it was given.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "partition/mpi/link.h"

namespace mkt {

/// Joins the other ranks, if mpirun or srun started any; else null, and MPI is never touched.
/// Throws InputError if the launcher started several tasks that MPI cannot join.
std::unique_ptr<Link> join_processes();

/// A letter for each core up to the last that a process may use: '1' if it may, else '0'.
/// Process 0 is this one. Empty if unknown.
std::string cores_of(int process);

/// The threads that keep this rank's share of its cores busy.
int allotted_threads(const Neighbours& neighbours);

/// A warning that names the fix, if the launcher's binding leaves the threads short of cores.
std::optional<std::string> binding_warning(const Neighbours& neighbours, int threads);

}  // namespace mkt

// The start and the end of a command that mpirun or srun may have launched many times.
#pragma once

#include <functional>
#include <optional>

#include "cli/command.h"
#include "partition/mpi/launch.h"
#include "runner/process_group.h"

namespace mkt::cli {

/// Runs `body` in each process, and ends them all in good order whatever it throws.
ExitCode in_every_process(const Errand& errand, std::optional<int> threads,
                          const std::function<ExitCode(ProcessGroup&)>& body);

}  // namespace mkt::cli

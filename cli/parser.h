#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace mkt::cli {

/// Fills the options of the command that the arguments name, and runs it; or answers --help or
/// --version. Throws InputError for bad usage.
ExitCode dispatch(const std::vector<CommandGroup>& groups, int argc, const char* const* argv);

/// What dispatch() was given after the program's name, for advice that repeats the command.
const std::vector<std::string>& typed_arguments();

}  // namespace mkt::cli

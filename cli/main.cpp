#include <csignal>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <vector>

#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/parser.h"
#include "cli/stop.h"

namespace mkt::cli {
namespace {

/// In the order of the help.
std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(run_command());
  commands.push_back(find_command());
  commands.push_back(table_command());
  commands.push_back(units_command());
  commands.push_back(estimate_command());
  commands.push_back(status_command());
  commands.push_back(merge_command());
  commands.push_back(audit_command());
  commands.push_back(prove_command());
  commands.push_back(verify_command());
  commands.push_back(show_command());
  return commands;
}

}  // namespace
}  // namespace mkt::cli

int main(int argc, char** argv) {
  using mkt::cli::ExitCode;
  // A file that outgrows its limit is then an error like a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const ExitCode code = mkt::cli::dispatch(mkt::cli::all_commands(), argc, argv);
    mkt::cli::warn_of_skipped_sync();
    const bool is_written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (!is_written && !mkt::cli::has_lost_the_reader()) {
      throw std::runtime_error("cannot write to standard output");
    }
    return static_cast<int>(code);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mkt: %s\n", mkt::cli::cause_of(error).c_str());
    return static_cast<int>(ExitCode::kBadInput);
  }
}

#include <csignal>
#include <exception>
#include <vector>

#include "cli/commands.h"
#include "cli/failure.h"
#include "cli/parser.h"

namespace mkt::cli {
namespace {

/// In the order of the help.
std::vector<CommandGroup> all_commands() {
  return {{"Enumerate every tour, on a laptop or a cluster",
           {run_command(), status_command(), merge_command(), units_command()}},
          {"Confirm a result (begin with 'mkt run --certify')",
           {prove_command(), audit_command(), verify_command()}},
          {"Explore other boards",
           {find_command(), estimate_command(), table_command(), show_command()}}};
}

ExitCode run_program(int argc, char** argv) {
  try {
    const ExitCode code = dispatch(all_commands(), argc, argv);
    warn_of_skipped_sync();
    return code;
  } catch (const std::exception& error) {
    return report_last_failure(error);
  }
}

}  // namespace
}  // namespace mkt::cli

int main(int argc, char** argv) {
  // A file that outgrows its limit is then an error like a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  // If our parent left this ignored, no checker's exit code could be had.
  std::signal(SIGCHLD, SIG_DFL);
  return static_cast<int>(mkt::cli::after_flushing_output(mkt::cli::run_program(argc, argv)));
}

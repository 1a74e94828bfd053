#include "cli/failure.h"

#include <new>
#include <system_error>
#include <utility>

#include "cli/stop.h"
#include "cli/wording.h"
#include "support/shortage.h"
#include "support/sync_file.h"

namespace mkt::cli {

std::string cause_of(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return "out of memory (see ulimit -v, and the memory that the job was given)";
}

ExitCode report_failure(const std::exception& error, const std::string& who) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  if (failure != nullptr && failure->code() == std::errc::broken_pipe) return ExitCode::kUnfinished;
  if (is_shortage(error)) return report_failed_write(error, who);
  log(who + ": " + cause_of(error));
  return ExitCode::kBadInput;
}

ExitCode report_failed_write(const std::exception& error, const std::string& who) {
  log(who + ": " + cause_of(error) +
      "\nWhat was recorded is safe. Once that is put right, the same command resumes.");
  return ExitCode::kUnfinished;
}

ExitCode resumably(const std::function<ExitCode()>& command) {
  outlive_the_reader();
  try {
    return command();
  } catch (const std::exception& error) {
    return report_failure(error);
  }
}

void warn_of_skipped_sync() {
  static bool has_warned = false;
  if (!has_skipped_a_sync() || std::exchange(has_warned, true)) return;
  log("warning: this file system cannot sync, so a power cut may lose more than the last seconds.");
}

}  // namespace mkt::cli

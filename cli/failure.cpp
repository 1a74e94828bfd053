#include "cli/failure.h"

#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>
#include <utility>

#include "cli/stop.h"
#include "cli/wording.h"
#include "runner/checker.h"
#include "support/system.h"

namespace mkt::cli {

std::string cause_of(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return "out of memory (see ulimit -v, and the memory that the job was given)";
}

ExitCode report_failure(const std::exception& error, const std::string& who) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  if (failure != nullptr && failure->code() == std::errc::broken_pipe) return ExitCode::kUnfinished;
  if (is_shortage(error) || dynamic_cast<const CheckerTrouble*>(&error) != nullptr)
    return report_failed_write(error, who);
  log(who + ": " + cause_of(error));
  const bool is_rejection = dynamic_cast<const RejectedProof*>(&error) != nullptr;
  return is_rejection ? ExitCode::kCheckFailed : ExitCode::kBadInput;
}

ExitCode report_failed_write(const std::exception& error, const std::string& who) {
  log(who + ": " + cause_of(error) +
      "\nWhat was recorded is safe. Once that is put right, the same command resumes.");
  return ExitCode::kUnfinished;
}

// Standard error may be full too, and log() would then throw.
ExitCode report_last_failure(const std::exception& error) {
  std::fprintf(stderr, "mkt: %s\n", cause_of(error).c_str());
  return is_shortage(error) ? ExitCode::kUnfinished : ExitCode::kBadInput;
}

ExitCode after_flushing_output(ExitCode code) {
  const bool is_flushed = std::fflush(stdout) == 0;
  const int cause = errno;
  if ((is_flushed && std::ferror(stdout) == 0) || has_lost_the_reader()) return code;
  // The cause of an earlier failure is no longer known.
  const std::string why = is_flushed ? "" : ": " + std::generic_category().message(cause);
  std::fprintf(stderr, "mkt: cannot write to standard output%s\n", why.c_str());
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

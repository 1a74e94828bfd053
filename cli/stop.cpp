#include "cli/stop.h"

#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdlib>

#include "partition/schedule/pace.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

std::atomic<bool> signalled = false;
std::atomic<bool> lost_reader = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler writes them");

void on_signal(int signal) {
  if (signal == SIGPIPE) lost_reader = true;
  signalled = true;
}

void catch_signal(int signal, int flags = 0) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  if (signal == SIGHUP && action.sa_handler == SIG_IGN) return;  // under nohup
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART | flags;
  sigaction(signal, &action, nullptr);
}

}  // namespace

double parse_duration(std::string_view option, std::string_view text) {
  const std::string whole(text);
  char* stop = nullptr;
  const double value = std::strtod(whole.c_str(), &stop);
  const std::string_view unit(stop);
  const double scale = unit.empty() || unit == "s" ? 1
                       : unit == "m"               ? 60
                       : unit == "h"               ? 3600
                       : unit == "d"               ? 86400
                                                   : 0;
  if (!std::isfinite(value) || value * scale <= 0) {
    throw InputError(
        fmt::format("{} needs a time above zero, such as 90s, 30m or 2h, not '{}'", option, text));
  }
  return value * scale;
}

Stop::Stop(const std::optional<std::string>& time_limit) {
  if (time_limit) deadline_ = wall_seconds() + parse_duration("--time-limit", *time_limit);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) catch_signal(signal);
  outlive_the_reader();
}

bool Stop::requested() const { return signalled || (deadline_ && wall_seconds() >= *deadline_); }

void release_interrupt() {
  if (signalled) {
    std::signal(SIGINT, SIG_DFL);
  } else {
    catch_signal(SIGINT, static_cast<int>(SA_RESETHAND));
  }
}

void outlive_the_reader() { catch_signal(SIGPIPE); }

bool has_lost_the_reader() { return lost_reader; }

}  // namespace mkt::cli

#include "cli/stop.h"

#include <fmt/core.h>

#include <atomic>
#include <charconv>
#include <cmath>
#include <csignal>
#include <limits>

#include "partition/schedule/pace.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

std::atomic<bool> signalled = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler writes it");

void on_signal(int /*signal*/) { signalled = true; }

void catch_signal(int signal) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  if (signal == SIGHUP && action.sa_handler == SIG_IGN) return;  // under nohup
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

double parse_duration(std::string_view option, std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  const std::string_view unit(stop, end);
  const double scale = unit.empty() || unit == "s" ? 1
                       : unit == "m"               ? 60
                       : unit == "h"               ? 3600
                       : unit == "d"               ? 86400
                                                   : 0;
  if (error != std::errc{} || !std::isfinite(value) || value * scale <= 0) {
    throw InputError(
        fmt::format("{} needs a time above zero, such as 90s, 30m or 2h, not '{}'", option, text));
  }
  return value * scale;
}

Stop::Stop(const std::optional<std::string>& time_limit)
    : deadline_(time_limit ? wall_seconds() + parse_duration("--time-limit", *time_limit)
                           : std::numeric_limits<double>::infinity()) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) catch_signal(signal);
  // A file that outgrows its limit is then an error like a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool Stop::requested() const { return signalled || wall_seconds() >= deadline_; }

void release_interrupt() {
  if (signalled) std::signal(SIGINT, SIG_DFL);
}

}  // namespace mkt::cli

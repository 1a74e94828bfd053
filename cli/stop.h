// When to stop early: at a time limit, or on SIGINT, SIGTERM, SIGHUP or SIGUSR1.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mkt::cli {

/// Reads a time such as "90s", "30m", "2h" or "1.5d", as seconds. Throws InputError.
double parse_duration(std::string_view option, std::string_view text);

class Stop {
 public:
  /// Catches the signals from now on, and starts the clock of the --time-limit, if there is one.
  explicit Stop(const std::optional<std::string>& time_limit);

  /// Any thread may ask.
  [[nodiscard]] bool requested() const;

 private:
  double deadline_;
};

/// Lets Ctrl-C end the program at once again, for when all work is recorded.
void release_interrupt();

}  // namespace mkt::cli

// When to stop early: at a time limit, or on SIGINT, SIGTERM, SIGHUP, SIGUSR1 or SIGPIPE.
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
  /// Of the time limit, in wall_seconds().
  [[nodiscard]] std::optional<double> deadline() const { return deadline_; }

 private:
  std::optional<double> deadline_;
};

/// Lets a second Ctrl-C end the program at once, for when all work is recorded.
void release_interrupt();

/// From now on, output that nobody reads any more is a reason to stop, not the end of the process.
void outlive_the_reader();
[[nodiscard]] bool has_lost_the_reader();

}  // namespace mkt::cli

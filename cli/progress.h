// Progress on standard error: a bar on a terminal, else a plain line now and then.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mkt::cli {

class Progress {
 public:
  /// The shares are of the whole tree: what was asked for, and how much of it is still to do.
  /// `cpu_seconds` is a rough estimate for the latter, if there is one.
  Progress(double asked, double left, std::optional<double> cpu_seconds, std::uint64_t tours);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(double share, double cpu_seconds, std::uint64_t tours);
  /// Draws, if it is time to.
  void tick();
  /// Prints lines above the bar.
  void say(std::string_view text);

 private:
  [[nodiscard]] std::optional<double> seconds_left() const;
  [[nodiscard]] std::string text() const;
  void erase_bar() const;

  double asked_;
  double left_at_start_;
  std::optional<double> estimate_;
  std::uint64_t tours_;
  double done_ = 0;
  double cpu_seconds_ = 0;

  bool on_terminal_;
  double began_;
  double next_draw_;
};

}  // namespace mkt::cli

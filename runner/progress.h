// How far a search has come, and how long the rest will take.
#pragma once

#include <cstdint>
#include <optional>

namespace mkt {

struct Progress {
  /// Of the work that was asked for. It stays below 1.
  double share = 0;
  std::uint64_t tours = 0;
  /// Since this search began.
  double seconds = 0;
  std::optional<double> seconds_left{};
};

class ProgressMeter {
 public:
  /// The shares are of the whole tree: what was asked for, and how much of it is still to do.
  /// `cpu_seconds` is a rough estimate for the latter, if there is one.
  ProgressMeter(double asked, double left, std::optional<double> cpu_seconds, std::uint64_t tours);

  void add(double share, double cpu_seconds, std::uint64_t tours);
  [[nodiscard]] Progress now() const;

 private:
  [[nodiscard]] std::optional<double> seconds_left(double elapsed) const;

  double asked_;
  double left_at_start_;
  std::optional<double> estimate_;
  std::uint64_t tours_;
  double began_;
  double done_ = 0;
  double cpu_seconds_ = 0;
};

}  // namespace mkt

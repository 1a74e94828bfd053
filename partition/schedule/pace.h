// Clocks, and the exchange rate between time and the kernel's budgets of nodes.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>

namespace mkt {

/// Seconds since some fixed moment.
inline double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// The CPU time of the calling thread.
inline double thread_seconds() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

/// The speed of one searcher, as measured so far. Kernels differ a hundredfold.
class Pace {
 public:
  void add(std::uint64_t nodes, double cpu_seconds) {
    nodes_ += static_cast<double>(nodes);
    seconds_ += cpu_seconds;
  }

  [[nodiscard]] double nodes_per_second() const { return nodes_ / seconds_; }
  [[nodiscard]] std::uint64_t nodes_in(double cpu_seconds) const {
    return static_cast<std::uint64_t>(std::max(1.0, cpu_seconds * nodes_per_second()));
  }

 private:
  // A slow first guess, which a millisecond of measurement outweighs.
  double nodes_ = 500;
  double seconds_ = 5e-4;
};

}  // namespace mkt

// Random choices that are the same with every standard library, which <random>'s distributions
// and std::shuffle are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace mkt {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to `count` - 1.
  int below(std::int64_t count) {
    return static_cast<int>((engine_() >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }
  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool coin() { return below(2) == 1; }
  /// At least 0 and less than 1.
  double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

  template <typename Items>
  const auto& pick(const Items& items) {
    return items[below(std::ssize(items))];
  }

  template <typename Items>
  void shuffle(Items&& items) {
    for (auto count = std::ssize(items); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace mkt

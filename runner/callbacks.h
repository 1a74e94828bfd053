// How long work is watched and stopped. All callbacks come on the thread that began the work.
#pragma once

#include <functional>

#include "runner/progress.h"

namespace mkt {

/// The default of a callback that only tells.
inline constexpr auto kIgnore = [](const auto&... /*arguments*/) {};

/// Both are called many times a second.
struct Watch {
  std::function<bool()> must_stop = [] { return false; };
  std::function<void(const Progress&)> on_progress = kIgnore;

  /// Calls both, and returns whether to stop.
  [[nodiscard]] bool tick(const Progress& progress) const {
    on_progress(progress);
    return must_stop();
  }
};

}  // namespace mkt

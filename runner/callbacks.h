// How long work is watched and stopped. All callbacks come on the thread that began the work.
#pragma once

#include <functional>

#include "partition/schedule/scheduler.h"
#include "runner/progress.h"

namespace mkt {

/// The default of a callback that only tells.
inline constexpr auto kIgnore = [](const auto&... /*arguments*/) {};

struct Watch {
  /// These two are called many times a second.
  std::function<bool()> must_stop = [] { return false; };
  std::function<void(const Progress&)> on_progress = kIgnore;
  /// A stop has dropped work that would not end in time.
  std::function<void(const Loss&)> on_loss = kIgnore;

  /// Calls the first two, and returns whether to stop.
  [[nodiscard]] bool tick(const Progress& progress) const {
    on_progress(progress);
    return must_stop();
  }
};

}  // namespace mkt

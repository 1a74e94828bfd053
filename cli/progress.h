// Progress on standard error: a bar on a terminal, else a plain line now and then.
#pragma once

#include <string_view>

#include "cli/stop.h"
#include "runner/callbacks.h"

namespace mkt::cli {

class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// Draws, if it is time to.
  void show(const Progress& progress);
  /// Prints lines above the bar.
  void say(std::string_view text);
  /// Erases the bar, and is then ready for another search.
  void finish();
  /// Makes room for other lines, until the next time that it draws.
  void erase();

 private:
  bool on_terminal_;
  bool is_drawn_ = false;
  /// In seconds since the search began.
  double last_draw_ = 0;
};

/// Both must outlive the result.
Watch watch_with(const Stop& stop, ProgressBar& bar);

}  // namespace mkt::cli

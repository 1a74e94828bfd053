#include "cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "cli/failure.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

constexpr double kBarSeconds = 0.25;
/// Plain lines come quickly at first, and then ever more slowly.
constexpr double kFirstLineSeconds = 5;
constexpr double kLastLineSeconds = 300;
constexpr int kBarWidth = 20;

bool has_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string text_of(const Progress& progress) {
  return fmt::format("{}{}, {} so far, ETA {}",
                     progress.share ? format_share(*progress.share) + " done, " : "",
                     count_of(progress.tours, "tour"), format_duration(progress.seconds),
                     progress.seconds_left ? format_duration(*progress.seconds_left) : "unknown");
}

std::string text_of(const Loss& loss) {
  const std::string what = fmt::format(
      "warning: the stop dropped {} that did not end within {}. {} in unit {}, and had run for {}",
      count_of(static_cast<std::uint64_t>(loss.jobs), "job"), format_duration(kStallSeconds),
      loss.jobs == 1 ? "It was" : "The longest was", loss.unit, format_duration(loss.seconds));
  if (!loss.was_alive) return what + ". Its worker had stalled.";
  return what +
         ". Such work, like one prefix of a proof, cannot be cut: only a start that "
         "lasts longer gets past it.";
}

}  // namespace

ProgressBar::ProgressBar() : on_terminal_(has_terminal()) {}

void ProgressBar::show(const Progress& progress) {
  const double pause =
      on_terminal_ ? kBarSeconds : std::clamp(last_draw_ / 4, kFirstLineSeconds, kLastLineSeconds);
  if (progress.seconds < last_draw_ + pause) return;
  last_draw_ = progress.seconds;
  erase();
  warn_of_skipped_sync();
  if (!on_terminal_) return log(text_of(progress));
  const std::string filled(static_cast<std::size_t>(progress.share.value_or(0) * kBarWidth), '#');
  std::fputs(fmt::format("\r[{:.<{}}] {}\x1b[K", filled, kBarWidth, text_of(progress)).c_str(),
             stderr);
  is_drawn_ = true;
}

void ProgressBar::say(std::string_view text) {
  erase();
  log(text);
}

void ProgressBar::finish() {
  erase();
  last_draw_ = 0;
}

void ProgressBar::erase() {
  if (std::exchange(is_drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

Watch watch_with(const Stop& stop, ProgressBar& bar) {
  return {[&stop] { return stop.requested(); }, [&bar](const Progress& now) { bar.show(now); },
          [&bar](const Loss& loss) { bar.say(text_of(loss)); }};
}

}  // namespace mkt::cli

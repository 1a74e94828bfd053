#include "cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cli/wording.h"
#include "partition/schedule/pace.h"

namespace mkt::cli {
namespace {

constexpr double kBarSeconds = 0.25;
/// Plain lines come quickly at first, and then ever more slowly.
constexpr double kFirstLineSeconds = 5;
constexpr double kLastLineSeconds = 300;
constexpr int kBarWidth = 20;
/// Records come every second or two, so before this the rate of work is unknown.
constexpr double kSettlingSeconds = 3;
/// The estimate from before the start counts as much as this share of the work, really done.
constexpr double kTrustInEstimate = 0.002;

bool has_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

Progress::Progress(double asked, double left, std::optional<double> cpu_seconds,
                   std::uint64_t tours)
    : asked_(asked),
      left_at_start_(left),
      estimate_(cpu_seconds),
      tours_(tours),
      on_terminal_(has_terminal()),
      began_(wall_seconds()),
      next_draw_(began_ + (on_terminal_ ? kBarSeconds : kFirstLineSeconds)) {}

Progress::~Progress() { erase_bar(); }

void Progress::add(double share, double cpu_seconds, std::uint64_t tours) {
  done_ += share;
  cpu_seconds_ += cpu_seconds;
  tours_ += tours;
}

void Progress::tick() {
  const double now = wall_seconds();
  if (now < next_draw_) return;
  if (on_terminal_) {
    std::fputs(("\r" + text() + "\x1b[K").c_str(), stderr);
    next_draw_ = now + kBarSeconds;
  } else {
    log(text());
    next_draw_ = now + std::clamp((now - began_) / 4, kFirstLineSeconds, kLastLineSeconds);
  }
}

void Progress::say(std::string_view text) {
  erase_bar();
  log(text);
}

// The work done is a fair sample of the work left (see work_order.h), so it tells what a share
// costs.
std::optional<double> Progress::seconds_left() const {
  const double elapsed = wall_seconds() - began_;
  const double trust = estimate_ ? kTrustInEstimate : 0;
  const double sampled = done_ + trust * left_at_start_;
  if (elapsed < kSettlingSeconds || cpu_seconds_ <= 0 || sampled <= 0) return std::nullopt;
  const double cost_of_whole = (cpu_seconds_ + trust * estimate_.value_or(0)) / sampled;
  const double cores_at_work = cpu_seconds_ / elapsed;
  return std::max(0.0, left_at_start_ - done_) * cost_of_whole / cores_at_work;
}

std::string Progress::text() const {
  const double share =
      asked_ > 0 ? std::clamp((asked_ - left_at_start_ + done_) / asked_, 0.0, 0.999) : 0;
  const auto filled = static_cast<std::size_t>(share * kBarWidth);
  const std::string bar =
      on_terminal_ ? fmt::format("[{:.<{}}] ", std::string(filled, '#'), kBarWidth) : "";
  const std::optional<double> left = seconds_left();
  return fmt::format("{}{} done, {}, {} so far, ETA {}", bar, format_share(share),
                     count_of(tours_, "tour"), format_duration(wall_seconds() - began_),
                     left ? format_duration(*left) : "unknown");
}

void Progress::erase_bar() const {
  if (on_terminal_) std::fputs("\r\x1b[K", stderr);
}

}  // namespace mkt::cli

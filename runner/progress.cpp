#include "runner/progress.h"

#include <algorithm>

#include "partition/schedule/pace.h"

namespace mkt {
namespace {

/// Records come every second or two, so before this the rate of work is unknown.
constexpr double kSettlingSeconds = 3;
/// The estimate from before the start counts as much as this share of the work, really done.
constexpr double kTrustInEstimate = 0.002;

}  // namespace

ProgressMeter::ProgressMeter(double asked, double left, std::optional<double> cpu_seconds,
                             std::uint64_t tours)
    : asked_(asked),
      left_at_start_(left),
      estimate_(cpu_seconds),
      tours_(tours),
      began_(wall_seconds()) {}

void ProgressMeter::add(double share, double cpu_seconds, std::uint64_t tours) {
  done_ += share;
  cpu_seconds_ += cpu_seconds;
  tours_ += tours;
}

Progress ProgressMeter::now() const {
  const double elapsed = wall_seconds() - began_;
  const double share =
      asked_ > 0 ? std::clamp((asked_ - left_at_start_ + done_) / asked_, 0.0, 0.999) : 0;
  return {share, tours_, elapsed, seconds_left(elapsed)};
}

// The work done is a fair sample of the rest (see work_order.h), so it tells what a share costs.
std::optional<double> ProgressMeter::seconds_left(double elapsed) const {
  const double trust = estimate_ ? kTrustInEstimate : 0;
  const double sampled = done_ + trust * left_at_start_;
  if (elapsed < kSettlingSeconds || cpu_seconds_ <= 0 || sampled <= 0) return std::nullopt;
  const double cost_of_whole = (cpu_seconds_ + trust * estimate_.value_or(0)) / sampled;
  const double cores_at_work = cpu_seconds_ / elapsed;
  return std::max(0.0, left_at_start_ - done_) * cost_of_whole / cores_at_work;
}

}  // namespace mkt

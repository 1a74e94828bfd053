#include "runner/progress.h"

#include <algorithm>

#include "partition/schedule/pace.h"

namespace mkt {
namespace {

/// Records come every second or two, so before this the rate of work is unknown.
constexpr double kSettlingSeconds = 3;
constexpr double kReckoningSeconds = 0.25;
/// A rough price says nothing more of the rest once this share of it is spent.
constexpr double kTellingShare = 0.5;
/// If it is so many times what the records make the whole, they have not met the heavy part yet.
constexpr double kMostDisagreement = 30;
constexpr double kMostShare = 0.999;
/// What rounding leaves of a unit that is finished, at the most.
constexpr double kRounding = 1e-15;

}  // namespace

ProgressMeter::ProgressMeter(const Tree& tree, const WorkLeft& left)
    : tree_(tree),
      prices_(left.prices.value_or(PriceGuide(tree))),
      done_(unit_shares(tree, left.done_before)),
      left_(unit_shares(tree, left.region)),
      rough_cpu_seconds_(left.cpu_seconds),
      share_before_(left.share_before),
      share_of_others_(left.done_before.empty() ? share_before_ : 0),
      began_(wall_seconds()),
      progress_{.tours = left.tours_before} {}

void ProgressMeter::add(const Record& record, std::uint64_t tours) {
  const int unit = record.stretch.unit;
  const double share = share_of(tree_, record.stretch);
  done_[unit] += share;
  left_[unit] = left_[unit] - share > kRounding ? left_[unit] - share : 0;
  prices_.add(record);
  cpu_seconds_ += record.cpu_seconds;
  progress_.tours += tours;
}

Progress ProgressMeter::now() {
  progress_.seconds = wall_seconds() - began_;
  if (progress_.seconds >= next_reckoning_) {
    reckon();
    next_reckoning_ = wall_seconds() - began_ + kReckoningSeconds;
  }
  return progress_;
}

void ProgressMeter::reckon() {
  double share = share_of_others_ + (1 - share_of_others_) * prices_.progress(done_, left_);
  std::optional<double> cpu_seconds_left;
  const std::optional<Price> price = prices_.price_of(left_);
  progress_.is_guess = false;
  if (price && rough_cpu_seconds_ <= kMostDisagreement * (cpu_seconds_ + price->cpu_seconds)) {
    cpu_seconds_left = price->cpu_seconds;
  } else if (cpu_seconds_ < kTellingShare * rough_cpu_seconds_) {
    cpu_seconds_left = rough_cpu_seconds_ - cpu_seconds_;
    progress_.is_guess = true;
    share = share_before_ + (1 - share_before_) * cpu_seconds_ / rough_cpu_seconds_;
  }
  progress_.share = std::min(share, kMostShare);
  progress_.seconds_left.reset();
  if (!cpu_seconds_left || progress_.seconds < kSettlingSeconds || cpu_seconds_ <= 0) return;
  const double cores_at_work = cpu_seconds_ / progress_.seconds;
  progress_.seconds_left = *cpu_seconds_left / cores_at_work;
}

}  // namespace mkt

#include "runner/tour_count.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace mkt {
namespace {

bool is_finished(const CountDraw& draw) { return draw.width > 0; }

/// Some standard errors to each side, on a scale of ratios. The usual two are too few where samples
/// are as skewed as on narrow boards. Samples also miss rare heavy parts, and then their mean and
/// their scatter are both too low. So the range reaches further up than down, and further for few
/// samples. `scripts/estimates` measures how often it holds the truth.
std::optional<TourCount::Range> range_from(const std::vector<CountDraw>& draws) {
  constexpr double kFewestSamples = 6;
  /// It reaches 1 when a single sample is the whole sum.
  constexpr double kMostRelativeError = 0.45;
  const double mean = mean_of(draws);
  if (mean == 0) return std::nullopt;
  double widths = 0;
  double squared_widths = 0;
  double squared_errors = 0;
  for (const CountDraw& draw : draws) {
    widths += draw.width;
    squared_widths += std::pow(draw.width, 2);
    squared_errors += std::pow(draw.width * (draw.sample.numbered / mean - 1), 2);
  }
  // So many samples of equal width would tell as much.
  const double samples = widths * widths / squared_widths;
  if (samples < kFewestSamples) return std::nullopt;
  const double seen = std::sqrt(squared_errors * samples / (samples - 1)) / widths;
  // Even samples that all agree may have missed what one more would have met.
  const double error = std::hypot(seen, 0.5 / samples);
  if (error > kMostRelativeError) return std::nullopt;
  const double errors_down = 2.4 + 3 / samples;
  const double errors_up = 2.8 + 3 / samples;
  return TourCount::Range{mean * std::exp(-errors_down * error),
                          mean * std::exp(errors_up * error)};
}

/// What a gambler makes of 1 by staking a share of all he has on each draw in turn, when the stake
/// is paid back times the draw over `claim`. It is the mean over several shares.
double winnings(std::span<const CountDraw> draws, double claim) {
  constexpr std::array kShares{0.9, 0.5, 0.25, 0.1, 0.03};
  double mean = 0;
  for (const double share : kShares) {
    double logarithm = 0;
    for (const CountDraw& draw : draws) {
      logarithm += std::log(1 - share + share * draw.sample.numbered / claim);
    }
    mean += std::exp(logarithm) / kShares.size();
  }
  return mean;
}

/// A bound that exceeds the truth with a chance of `risk` at most, however heavy the tails.
///
/// Draws are unbiased and never negative, so when the claim is the truth, the game of winnings() is
/// fair. The chance that a fair game ever multiplies a fortune by 1 / `risk` is at most `risk`,
/// whenever the player stops (Ville's inequality). The bound is the greatest claim against which
/// he wins that much. An unfinished draw counts as 0, which only lowers it. The method is that of
/// Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting".
std::optional<double> bound_from(std::vector<CountDraw> draws, double risk) {
  constexpr int kHalvings = 40;
  std::erase_if(draws, [](const CountDraw& draw) { return draw.is_warm_up; });
  while (!draws.empty() && !is_finished(draws.back())) draws.pop_back();
  double high = 0;
  for (const CountDraw& draw : draws) {
    if (draw.sample.is_whole && draw.sample.numbered > 0) return draw.sample.numbered;
    high = std::max(high, draw.sample.numbered);
  }
  if (high == 0) return std::nullopt;
  double low = 1;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = std::sqrt(low * high);
    (winnings(draws, middle) >= 1 / risk ? low : high) = middle;
  }
  return std::floor(low);
}

}  // namespace

double mean_of(const std::vector<CountDraw>& draws) {
  double sum = 0;
  double widths = 0;
  for (const CountDraw& draw : draws) {
    sum += draw.width * draw.sample.numbered;
    widths += draw.width;
  }
  return widths > 0 ? sum / widths : 0;
}

TourCount count_from(const CountDraws& draws) {
  const std::vector<CountDraw> mirrored = draws.mirrored.value_or(std::vector<CountDraw>{});
  TourCount count;
  for (const auto* of_a_class : {&draws.all, &mirrored}) {
    count.samples += static_cast<int>(std::ranges::count_if(*of_a_class, is_finished));
    for (const CountDraw& draw : *of_a_class) count.cpu_seconds += draw.cpu_seconds;
  }
  for (const CountDraw& draw : draws.all) {
    if (!draw.sample.is_whole) continue;
    count.is_exact = true;
    count.at_least = count.numbered = draw.sample.numbered;
    count.range = {count.numbered, count.numbered};
    return count;
  }

  // The better of two bounds is wrong when either is, so they share the risk.
  const double risk = draws.mirrored ? 0.025 : 0.05;
  const std::optional<double> own_bound = bound_from(draws.all, risk);
  const std::optional<double> mirrored_bound = bound_from(mirrored, risk);
  count.is_bound_of_mirrored = mirrored_bound > own_bound;
  count.at_least = std::max(own_bound, mirrored_bound);
  count.numbered = mean_of(draws.all);
  count.range = range_from(draws.all);
  // The samples of all tours have missed more than they met.
  if (mirrored_bound > count.numbered) {
    count.numbered = mean_of(mirrored);
    count.range.reset();
  }
  return count;
}

}  // namespace mkt

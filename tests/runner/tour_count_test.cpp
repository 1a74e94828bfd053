#include "runner/tour_count.h"

#include <gtest/gtest.h>

#include <cmath>

#include "support/random.h"

namespace mkt {
namespace {

std::vector<CountDraw> draws_of(const std::vector<double>& values) {
  std::vector<CountDraw> draws;
  draws.reserve(values.size());
  for (const double value : values) draws.push_back({.sample = {value}, .width = 32});
  return draws;
}

/// 30 draws whose mean is 1e6, each 0 but with the chance `luck`.
std::vector<CountDraw> lucky_draws(double luck, Random& random) {
  std::vector<double> values(30);
  for (double& value : values) {
    value = random.fraction() < luck ? -1e6 / luck * std::log(1 - random.fraction()) : 0;
  }
  return draws_of(values);
}

TEST(TourCount, RangesHoldTheMeanNineteenTimesInTwenty) {
  Random random(1);
  int held = 0;
  for (int i = 0; i < 200; ++i) {
    const auto range = count_from({lucky_draws(0.8, random)}).range.value_or(TourCount::Range{});
    held += range.low <= 1e6 && 1e6 <= range.high && range.high < 6 * range.low ? 1 : 0;
  }
  EXPECT_GE(held, 186);
}

// Samples of 4x20 with magic files scatter by three quarters of their mean, and are skewed. Those
// of a real run also differ in width, so a model of them must leave a margin to one miss in twenty.
TEST(TourCount, RangesHoldTheMeanOfSkewedSamples) {
  Random random(3);
  int missed = 0;
  for (int i = 0; i < 2000; ++i) {
    std::vector<double> values(30);
    for (double& value : values) {
      value = -0.5e6 * std::log((1 - random.fraction()) * (1 - random.fraction()));
    }
    const auto range = count_from({draws_of(values)}).range.value_or(TourCount::Range{});
    missed += range.low > 1e6 || range.high < 1e6 ? 1 : 0;
  }
  EXPECT_LE(missed, 50);
}

TEST(TourCount, BoundsHoldHoweverRareTheLuck) {
  Random random(2);
  for (const double luck : {1.0, 0.1, 0.003}) {
    int above = 0;
    for (int i = 0; i < 100; ++i) {
      above += count_from({lucky_draws(luck, random)}).at_least > 1e6 ? 1 : 0;
    }
    EXPECT_LE(above, 5) << luck;
  }
  EXPECT_GT(count_from({draws_of(std::vector(30, 1e6))}).at_least, 0.8e6);
}

TEST(TourCount, SamplesThatMetNothingTellNothing) {
  const TourCount count = count_from({draws_of(std::vector(50, 0.0))});
  EXPECT_FALSE(count.range);
  EXPECT_FALSE(count.at_least);
  EXPECT_FALSE(count.is_exact);
}

TEST(TourCount, FewOrUnequalSamplesGiveABoundButNoRange) {
  for (const auto& values : {std::vector{9e5, 1e6}, std::vector{1., 2., 0., 1., 3., 1., 2., 1e6}}) {
    const TourCount count = count_from({draws_of(values)});
    EXPECT_FALSE(count.range);
    EXPECT_GE(count.at_least, 1);
  }
}

TEST(TourCount, AnUnfinishedSampleLowersTheBoundButNotTheMean) {
  std::vector<CountDraw> draws = draws_of(std::vector(10, 1e6));
  const TourCount all_finished = count_from({draws});
  draws.insert(draws.begin(), {.is_warm_up = true});
  EXPECT_EQ(count_from({draws}).at_least, all_finished.at_least);
  draws.insert(draws.begin(), CountDraw{});
  EXPECT_LT(count_from({draws}).at_least, all_finished.at_least);
  EXPECT_EQ(count_from({draws}).numbered, 1e6);
}

TEST(TourCount, AClassThatHoldsMoreThanTheRangeVoidsIt) {
  const TourCount count =
      count_from({draws_of(std::vector(20, 1e3)), draws_of(std::vector(20, 1e9))});
  EXPECT_FALSE(count.range);
  EXPECT_TRUE(count.is_bound_of_mirrored);
  EXPECT_GT(count.at_least, 1e8);
}

TEST(TourCount, AWholeSampleOfAClassIsNoCountOfAll) {
  const CountDraw whole{.sample = {500, true}, .width = 32};
  const TourCount count = count_from({{}, std::vector{whole}});
  EXPECT_FALSE(count.is_exact);
  EXPECT_EQ(count.at_least, 500);
  EXPECT_TRUE(count_from({{whole}}).is_exact);
}

}  // namespace
}  // namespace mkt

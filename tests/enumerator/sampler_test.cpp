#include "enumerator/sampler/sampler.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "enumerator/sampler/guide.h"
#include "enumerator/sampler/thinning.h"
#include "enumerator/searcher.h"
#include "tests/enumerator/sample_nodes.h"

namespace mkt {
namespace {

constexpr int kRoomForAll = 1 << 20;

bool never_stop() { return false; }

std::vector<Tour> tours_below(const Problem& problem, const Prefix& prefix, Kernel kernel) {
  const auto searcher = make_searcher(problem, {.kernel = kernel});
  return searcher->search({&prefix, 1}, std::uint64_t{1} << 40).finished.at(0).tours;
}

/// The tour's own sums on the ranks, or on the files too.
Problem problem_of(const Tour& tour, bool with_files) {
  Problem problem{.board = tour.board(), .sums = {.ranks = false, .files = false}};
  for (const Line& line : tour.board().rank_lines()) problem.rank_sums.emplace_back(tour.sum(line));
  for (const Line& line : tour.board().file_lines()) {
    if (with_files) problem.file_sums.emplace_back(tour.sum(line));
  }
  return problem;
}

/// The mean of so many samples is within four standard errors of the truth, and those are small.
void expect_unbiased(TourSampler& sampler, int width, int samples, double truth) {
  double mean = 0;
  double variance = 0;
  for (int seed = 0; seed < samples; ++seed) {
    const TourSample sample = sampler.sample(width, seed, never_stop).value_or(TourSample{});
    EXPECT_FALSE(sample.is_whole);
    mean += sample.numbered / samples;
    variance += std::pow(sample.numbered - truth, 2) / samples;
  }
  const double error = std::sqrt(variance / samples);
  EXPECT_LT(error, 0.12 * truth);
  EXPECT_NEAR(mean, truth, 4 * error);
}

// Each lane has a node of its own.
TEST(Sampler, TheGuideLeavesRoomForEveryTourOnEveryTarget) {
  samples::Dice dice(2);
  const Board board(6, 6);
  const Tour tour = samples::random_tour(board, dice);
  const Problem problem = problem_of(tour, false);
  const Constraints constraints{board, sum_cases(problem).at(0)};
  for (const std::string& isa : available_isas()) {
    using Size = weights::Medium;
    samples::NodesOfTour<Size> batch(tour, constraints);
    sampler::SampleGuide<Size> guide(batch.graph, batch.slots, isa);
    std::vector<sampler::SampleNode<Size>> nodes;
    std::vector<Prefix> prefixes;
    while (std::ssize(nodes) < guide.lanes()) {
      const int low = dice.roll(8, 14);
      const int high = dice.roll(8, 14);
      if (!batch.add(low, high)) continue;
      nodes.push_back({batch.nodes.back()->position, batch.nodes.back()->counts, {}, {}});
      prefixes.push_back(samples::cut(tour, low, high));
    }
    const std::vector<sampler::Prospect> prospects = guide.weigh(nodes, 5);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const auto tours = tours_below(problem, prefixes[i], Kernel::kIntervals).size();
      EXPECT_GT(prospects[i].bound, std::log(tours) - 0.05) << isa;
      // Without a descent it would be about 1 for each open cell.
      EXPECT_LT(prospects[i].bound, std::log(tours) + 0.4 * nodes[i].position.open_count()) << isa;
      for (const auto& shares : prospects[i].shares) {
        EXPECT_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 1, 1e-3) << isa;
      }
    }
  }
}

TEST(Sampler, ThinningKeepsTheExpectedWeightOfEveryOffer) {
  constexpr int kRounds = 20000;
  const std::vector<double> appeals{0, 0.5, 1, 1, 2, 100};
  std::vector<double> kept(appeals.size());
  Random random(3);
  for (int round = 0; round < kRounds; ++round) {
    std::vector<sampler::Offer> offers;
    offers.reserve(appeals.size());
    for (int i = 0; i < std::ssize(appeals); ++i) {
      offers.push_back({.source = i, .weight = 1, .appeal = appeals[i]});
    }
    ASSERT_FALSE(sampler::thin(offers, 3, random));
    ASSERT_LE(offers.size(), 4U);
    for (const sampler::Offer& offer : offers) kept[offer.source] += offer.weight / kRounds;
  }
  EXPECT_NEAR(kept[0], 1, 0.4);
  for (std::size_t i = 1; i < kept.size(); ++i) EXPECT_NEAR(kept[i], 1, 0.05);
}

TEST(Sampler, AWholeSampleIsTheCount) {
  samples::Dice dice(4);
  for (const Board board : {Board(5, 6), Board(4, 8), Board(12, 12), Board(16, 16)}) {
    for (int i = 0; i < 3; ++i) {
      const Tour tour = samples::random_tour(board, dice);
      const Prefix prefix = samples::random_cut(tour, 24, dice);
      Problem problem = problem_of(tour, i == 1);
      if (i == 2) problem = {.board = board, .sums = {false, false}};
      if (i == 2)
        problem.givens = {{tour.path()[prefix.low.size() + 9], tour.at(prefix.low.back()) + 10}};
      const auto tours =
          static_cast<double>(tours_below(problem, prefix, Kernel::kIntervals).size());
      const auto sampler = make_tour_sampler(problem, TourClass::kAll, {{prefix, 3}});
      const TourSample sample = sampler->sample(kRoomForAll, 0, never_stop).value_or(TourSample{});
      EXPECT_TRUE(sample.is_whole);
      EXPECT_EQ(sample.numbered, 3 * tours);
      EXPECT_EQ(sampler->search_briefly().value_or(TourSample{}).numbered, 3 * tours);
    }
  }
}

// The guide knows no sum of a diagonal, or the two orders of the sums would count a tour twice.
TEST(Sampler, CountsATourOnceWhateverTheOrderOfItsDiagonals) {
  const Problem problem{.diagonal_sums = std::array{256, 264}};
  const Prefix prefix = samples::cut(samples::dudeney(), 16, 16);
  const auto sampler = make_tour_sampler(problem, TourClass::kAll, {{prefix, 1}});
  EXPECT_EQ(sampler->sample(kRoomForAll, 0, never_stop).value_or(TourSample{}).numbered,
            static_cast<double>(tours_below(problem, prefix, Kernel::kIntervals).size()));
}

TEST(Sampler, NarrowSamplesAverageToTheCount) {
  const Problem problem{.board = {6, 6}, .sums = {.ranks = false, .files = false}};
  const Prefix prefix{{problem.board.parse_cell("a1"), problem.board.parse_cell("b3")},
                      {problem.board.parse_cell("c2"), problem.board.parse_cell("e1")}};
  const auto sampler = make_tour_sampler(problem, TourClass::kAll, {{prefix, 1}});
  const auto tours = static_cast<double>(tours_below(problem, prefix, Kernel::kIntervals).size());
  expect_unbiased(*sampler, 1, 60, tours);
}

TEST(Sampler, CountsJustTheMirroredTours) {
  const Problem problem{.board = {4, 12}, .sums = {.ranks = true, .files = false}};
  ASSERT_TRUE(has_mirrored_class(problem));
  const Prefix prefix{{problem.board.parse_cell("f1")}, {problem.board.parse_cell("g1")}};
  const std::vector<Tour> tours = tours_below(problem, prefix, Kernel::kIntervals);
  const auto mirrored = std::ranges::count_if(tours, [&](const Tour& tour) {
    const std::vector<Cell> path = tour.path();
    return std::equal(path.begin(), path.begin() + 8, path.rbegin(), [&](Cell a, Cell b) {
      return Symmetry{.flips_columns = true}.apply(problem.board, a) == b;
    });
  });
  ASSERT_GT(mirrored, 0);
  ASSERT_LT(mirrored, std::ssize(tours));
  const auto sampler = make_tour_sampler(problem, TourClass::kMirrored, {{prefix, 1}});
  EXPECT_EQ(sampler->sample(kRoomForAll, 0, never_stop).value_or(TourSample{}).numbered,
            static_cast<double>(mirrored));
}

TEST(Sampler, GivesNothingWhenStopped) {
  const auto sampler =
      make_tour_sampler({}, TourClass::kAll, {{samples::cut(samples::beverley(), 1, 1), 1}});
  EXPECT_FALSE(sampler->sample(32, 0, [] { return true; }));
}

}  // namespace
}  // namespace mkt

#include "enumerator/searcher.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

#include "enumerator/engines.h"
#include "support/error.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt {
namespace {

using testing::Contains;
using testing::Not;

constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();

PrefixResult search_one(const Problem& problem, const Prefix& prefix,
                        const SearchOptions& options = {}) {
  return make_searcher(problem, options)->search({&prefix, 1}, kEndless).finished.at(0);
}

TEST(Searcher, DiagonalSumsFindTheTourThatHasThemInEitherOrder) {
  for (const bool mirrored : {false, true}) {
    const Tour tour = Symmetry{.flips_columns = mirrored}.apply(samples::dudeney());
    const Prefix prefix = samples::cut(tour, 10, 10);
    for (const std::string& isa : available_isas()) {
      const auto tours_of = [&](const Problem& problem) {
        return search_one(problem, prefix, {.isa = isa}).tours;
      };
      EXPECT_THAT(tours_of({.diagonal_sums = {{256, 264}}}), Contains(tour));
      EXPECT_THAT(tours_of({.diagonal_sums = {{256, 266}}}), Not(Contains(tour)));
      EXPECT_THAT(tours_of({.sums = {.diagonals = MagicDiagonals::kBoth}}), Not(Contains(tour)));
    }
  }
}

TEST(Searcher, FinishedPrefixesHaveTheReferenceToursWhateverTheBudget) {
  samples::Dice dice(11);
  const Problem problem{.board = Board(5, 6), .sums = {false, false}};
  std::vector<Prefix> prefixes(12);
  for (Prefix& prefix : prefixes) {
    prefix =
        samples::random_cut(samples::random_tour(problem.board, dice), dice.roll(15, 28), dice);
  }
  const BatchResult expected =
      make_searcher(problem, {.kernel = Kernel::kReference})->search(prefixes, kEndless);
  for (const std::string& isa : available_isas()) {
    const auto searcher = make_searcher(problem, {.isa = isa});
    const std::uint64_t cost = searcher->search(prefixes, kEndless).nodes;
    for (const std::uint64_t budget : {cost * 0, cost / 9, cost / 3, cost / 2, cost - 70, cost}) {
      const BatchResult batch = searcher->search(prefixes, budget);
      EXPECT_EQ(batch.finished.size() == prefixes.size(), budget == cost) << isa << ' ' << budget;
      for (std::size_t i = 0; i < batch.finished.size(); ++i) {
        EXPECT_EQ(batch.finished[i].tours, expected.finished[i].tours);
      }
    }
  }
}

TEST(Searcher, AFullPrefixIsFinishedWithNoBudget) {
  const Prefix prefix = samples::cut(samples::beverley(), 32, 32);
  for (const bool reference : {false, true}) {
    const BatchResult batch =
        make_searcher({}, {.kernel = reference ? Kernel::kReference : Kernel::kTuned})
            ->search({&prefix, 1}, 0);
    ASSERT_EQ(batch.finished.size(), 1U);
    EXPECT_EQ(batch.finished[0].tours, std::vector{samples::beverley()});
  }
}

TEST(Searcher, CountOnlyKeepsNoTours) {
  const Problem problem{.sums = {false, false}};
  const Prefix prefix = samples::cut(samples::beverley(), 16, 16);
  const PrefixResult counted = search_one(problem, prefix, {.count_only = true});
  EXPECT_GT(counted.count, 1U);
  EXPECT_EQ(counted.count, search_one(problem, prefix).tours.size());
  EXPECT_TRUE(counted.tours.empty());
}

TEST(Searcher, ChoosesWeightsOnlyWhereTheyAreFaster) {
  const auto chosen = [](const Problem& problem, const SearchOptions& options = {}) {
    return make_searcher(problem, options)->name().substr(0, 5);
  };
  EXPECT_EQ(chosen({}), "weigh");
  EXPECT_EQ(chosen({}, {.without = {"gap"}}), "lanes");
  EXPECT_EQ(chosen({}, {.kernel = Kernel::kIntervals}), "lanes");
  EXPECT_EQ(chosen({.sums = {true, false}}), "lanes");
  EXPECT_EQ(chosen({.board = Board(4, 20)}), "ladde");
  EXPECT_EQ(chosen({.board = Board(20, 4), .sums = {true, false}}), "ladde");
  EXPECT_EQ(chosen({.board = Board(4, 20), .sums = {true, false}}), "lanes");
  EXPECT_EQ(chosen({.board = Board(4, 20)}, {.without = {"gap"}}), "lanes");
  EXPECT_EQ(chosen({.board = Board(4, 38)}), "lanes");
  EXPECT_EQ(chosen({.board = Board(6, 8)}), "lanes");
  EXPECT_EQ(chosen({.board = Board(6, 12)}), "weigh");
  EXPECT_EQ(chosen({.board = Board(12, 12)}), "lanes");
  const auto tree_with = [](const Sums& sums) {
    const Problem problem{.sums = sums, .symmetry = Turn::kHalf};
    return fastest_tree(problem, {}, {std::string(kCyclesTree), std::string(kEndsTree)});
  };
  EXPECT_EQ(tree_with({true, false}), kEndsTree);
  EXPECT_EQ(tree_with({false, false}), kCyclesTree);
  EXPECT_EQ(chosen({.givens = {{Cell{}, 1}}}), "lanes");
  EXPECT_EQ(chosen({.quartes = Quartes::kRegular}), "quart");
}

// A wrong forecast loses no tour, so only this test would show it.
TEST(Searcher, ForecastsTheJobsOfTheChessboard) {
  const auto searcher = make_searcher({});
  int large = 0;
  for (const Prefix& job : samples::chessboard_jobs(8, 30)) {
    const double forecast = searcher->forecast(job).value_or(0);
    if (forecast > 30'000) continue;  // too slow for a test
    const auto nodes = static_cast<double>(searcher->search({&job, 1}, kEndless).nodes);
    EXPECT_LT(nodes, 4 * forecast + 200);
    if (nodes < 2000) continue;
    ++large;
    EXPECT_LT(forecast, 8 * nodes);
  }
  EXPECT_GT(large, 0);
}

TEST(Searcher, ForecastsNothingWhereItWasNotTuned) {
  const Prefix ends = samples::cut(samples::beverley(), 1, 1);
  EXPECT_FALSE(make_searcher({}, {.kernel = Kernel::kIntervals})->forecast(ends));
  EXPECT_FALSE(
      make_searcher({.sums = {.files = false}}, {.kernel = Kernel::kWeights})->forecast(ends));
}

TEST(Searcher, RefusesWeightsWithTheReason) {
  const auto expect_refusal = [](const Problem& problem, SearchOptions options,
                                 const char* reason) {
    options.kernel = Kernel::kWeights;
    EXPECT_THAT([&] { make_searcher(problem, options); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(reason)));
  };
  expect_refusal({.board = Board(5, 6), .symmetry = Turn::kHalf}, {}, "both sides are even");
  expect_refusal({.symmetry = Turn::kQuarter}, {}, "quarter turn");
  expect_refusal({.quartes = Quartes::kRegular}, {}, "quartes");
  expect_refusal({}, {.without = {"gap"}}, "switch off");
}

TEST(Searcher, RefusesUnknownTargetsAndRules) {
  EXPECT_THROW(make_searcher({}, {.isa = "mmx"}), InputError);
  EXPECT_THROW(make_searcher({}, {.without = {"luck"}}), InputError);
  EXPECT_THAT(make_searcher({}, {.isa = "Portable", .without = {"gap"}})->name(),
              testing::EndsWith("/portable/no-gap"));
}

}  // namespace
}  // namespace mkt

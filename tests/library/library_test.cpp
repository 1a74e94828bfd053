// The public interface, mkt/mkt.h.
#include <gmock/gmock.h>
#include <mkt/mkt.h>

#include <algorithm>
#include <thread>

#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr Sums kRanks{.ranks = true, .files = false};
constexpr Sums kNoSums{.ranks = false, .files = false};

std::vector<Tour> sorted(std::vector<Tour> tours) {
  std::sort(tours.begin(), tours.end());
  return tours;
}

std::vector<Tour> enumerated(const Problem& problem, const Options& options = {}) {
  std::vector<Tour> tours;
  const auto keep = [&, caller = std::this_thread::get_id()](const Tour& tour) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    tours.push_back(tour);
  };
  const std::uint64_t total = enumerate(problem, keep, options);
  EXPECT_EQ(total, tours.size());
  return sorted(std::move(tours));
}

TEST(Library, CountsThePublishedNumbers) {
  EXPECT_EQ(count({.board = {6, 6}, .sums = kRanks}), 352U);
  EXPECT_EQ(count({.board = {5, 5}, .sums = kNoSums}, {.threads = 3}), 1728U);
  EXPECT_EQ(count({.board = {10, 10}}), 0U);
}

// The oracle searches from every pair of ends, and uses no symmetry.
TEST(Library, EnumeratesEachNumberedTourOnce) {
  for (const Problem& problem :
       {any_tour({1, 1}), any_tour({5, 5}), Problem{.board = {4, 6}, .sums = kRanks},
        Problem{.board = {3, 10}, .sums = kNoSums, .closed = true},
        Problem{.board = {5, 5}, .sums = kNoSums, .givens = {{cell_at(12), 25}}}}) {
    const std::vector<Tour> expected = sorted(all_solutions(problem));
    ASSERT_FALSE(expected.empty());
    EXPECT_TRUE(enumerated(problem) == expected) << problem.board.name();
  }
}

TEST(Library, EnumeratesEveryImageOfARegularTour) {
  const std::vector<Tour> tours =
      enumerated({.board = {8, 12}, .closed = true, .quartes = Quartes::kRegular});
  EXPECT_EQ(tours.size(), 7472U);
  EXPECT_TRUE(std::adjacent_find(tours.begin(), tours.end()) == tours.end());
}

TEST(Library, EnumeratesEveryNumberingOfASymmetricPath) {
  const std::vector<Tour> tours =
      enumerated({.board = {6, 6}, .sums = kNoSums, .symmetry = Turn::kQuarter});
  EXPECT_EQ(tours.size(), 720U);
  EXPECT_TRUE(std::adjacent_find(tours.begin(), tours.end()) == tours.end());
}

TEST(Library, AnEarlyStopNeverReadsAsACount) {
  using namespace std::chrono_literals;
  EXPECT_THROW(count({}, {.threads = 1, .time_limit = 50ms}), Stopped);
  std::uint64_t visited = 0;
  std::uint64_t told = 0;
  try {
    enumerate(any_tour({6, 6}), [&](const Tour&) { ++visited; },
              {.threads = 1,
               .must_stop = [&] { return visited > 0; },
               .on_progress = [&](double, std::uint64_t tours) { told = tours; }});
    FAIL() << "it did not stop";
  } catch (const Stopped& stopped) {
    EXPECT_EQ(stopped.tours(), visited);
    EXPECT_GT(told, 0U);
    EXPECT_LT(stopped.share(), 1);
  }
}

TEST(Library, AVisitorsExceptionEndsTheSearch) {
  EXPECT_THROW(enumerate(any_tour({6, 6}), [](const Tour&) { throw std::range_error("enough"); }),
               std::range_error);
}

TEST(Library, ResumesADirectoryWhoseRecordsOverlap) {
  const Problem problem{.board = {4, 6}, .sums = kRanks};
  const TempDir dir;
  for (const std::string slice : {"0/2", "0/3", "1/3"}) {
    ASSERT_EQ(run_mkt({"run", "--board", "4x6", "--sums", "ranks", "--slice", slice, "--dir",
                       dir / ("parts/" + slice)})
                  .exit_code,
              0);
  }
  ASSERT_GT(run_mkt({"merge", dir / "parts", "--out", dir / "run", "--json"})
                .json()
                .at("repeats")
                .get<std::int64_t>(),
            0);
  EXPECT_THROW(count(problem, {.must_stop = [] { return true; }, .directory = dir / "run"}),
               Stopped);
  EXPECT_TRUE(enumerated(problem, {.directory = dir / "run"}) == sorted(all_solutions(problem)));
  EXPECT_EQ(count(problem, {.directory = dir / "run"}), 64U);
  EXPECT_THROW(count(any_tour({4, 6}), {.directory = dir / "run"}), InputError);
}

TEST(Library, ABadProblemGivesTheErrorOfTheCommandLine) {
  const Problem problem{.board = {4, 6}, .symmetry = Turn::kQuarter};
  const std::string printed = run_mkt({"run", "--board", "4x6", "--symmetry", "quarter-turn"}).err;
  const auto same = ThrowsMessage<InputError>(testing::ResultOf(
      [](const std::string& message) { return "mkt: " + message + "\n"; }, printed));
  EXPECT_THAT([&] { count(problem); }, same);
  EXPECT_THAT([&] { find(problem); }, same);
  EXPECT_THAT([&] { verify(published_on({8, 8}), problem); }, same);
  EXPECT_THAT([] { count({}, {.threads = 0}); }, ThrowsMessage<InputError>(HasSubstr("threads")));
}

TEST(Library, FindsExamplesOrGivesTheArgument) {
  const Problem problem{.board = {10, 10}, .sums = kRanks};
  const Examples examples = find(problem, {.limit = 2, .seed = 1, .threads = 1});
  ASSERT_EQ(examples.tours.size(), 2U);
  EXPECT_FALSE(examples.impossible);
  for (const Tour& tour : examples.tours) {
    const Tour read_again = read_tours(format_grid(tour)).at(0).grid;
    EXPECT_THAT(verify(read_again, problem), IsEmpty());
    EXPECT_TRUE(classify(read_again).ranks_magic);
  }
  EXPECT_TRUE(find({.board = {10, 10}}).impossible);
  EXPECT_FALSE(verify(examples.tours.front(), {.board = {10, 10}}).empty());
  EXPECT_FALSE(verify(Tour({1, 2}, {1, 2})).empty());
}

}  // namespace
}  // namespace mkt::test

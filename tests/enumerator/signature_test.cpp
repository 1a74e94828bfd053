// The node counts of fixed jobs. A refactoring leaves them as they are. A change of the search
// states the new ones, and raises kKernelVersion, so that journals tell the two kernels apart.
#include <gtest/gtest.h>

#include <limits>

#include "enumerator/intervals/interval_engine.h"
#include "enumerator/searcher.h"
#include "enumerator/weights/weight_engine.h"
#include "tests/enumerator/sample_jobs.h"

namespace mkt {
namespace {

std::uint64_t nodes_of(const Problem& problem, const std::vector<Prefix>& jobs,
                       const SearchOptions& options) {
  return make_searcher(problem, options)
      ->search(jobs, std::numeric_limits<std::uint64_t>::max())
      .nodes;
}

std::vector<Prefix> jobs_on(const Board& board, int depth) {
  samples::Dice dice(1);
  std::vector<Prefix> jobs(40);
  for (Prefix& job : jobs)
    job = samples::random_walk(board, samples::random_ends(board, dice), depth, dice);
  return jobs;
}

const Problem kFourRanks{.board = Board(4, 18)};
const Problem kDiagonal{.sums = {.diagonals = MagicDiagonals::kBoth}};

// The width of the vectors decides how nodes are grouped into plans, which moves the count a
// little.
TEST(Signature, OfThePortableIntervalKernel) {
  ASSERT_EQ(intervals::kKernelVersion, 4);
  const SearchOptions portable{.isa = "portable", .kernel = Kernel::kIntervals};
  EXPECT_EQ(nodes_of({}, samples::chessboard_jobs(12, 100), portable), 89538U);
  EXPECT_EQ(nodes_of(kDiagonal, samples::chessboard_jobs(12, 100), portable), 57420U);
  EXPECT_EQ(nodes_of(kFourRanks, jobs_on(kFourRanks.board, 5), portable), 22688U);
}

TEST(Signature, OfEveryTargetIsNearThePortableOne) {
  const std::vector<Prefix> jobs = samples::chessboard_jobs(12, 100);
  for (const Kernel kernel : {Kernel::kIntervals, Kernel::kWeights}) {
    const auto on = [&](const std::string& isa) {
      return static_cast<double>(nodes_of({}, jobs, {.isa = isa, .kernel = kernel}));
    };
    const double portable = on("portable");
    for (const std::string& isa : available_isas()) EXPECT_NEAR(on(isa) / portable, 1, 0.05) << isa;
  }
}

// Floats steer it, so the count moves a little with the compiler. A fault in the steering loses no
// tour, and only this test would show it.
TEST(Signature, OfTheWeightsKernel) {
  ASSERT_EQ(weights::kKernelVersion, 4);
  const auto nodes = [](const Problem& problem) {
    return static_cast<double>(
        nodes_of(problem, samples::chessboard_jobs(9, 100), {.kernel = Kernel::kWeights}));
  };
  EXPECT_NEAR(nodes({}) / 28252, 1, 0.05);
  EXPECT_NEAR(nodes(kDiagonal) / 10169, 1, 0.05);
}

TEST(Signature, OfTheWeightsKernelPast64CellsAndUnderTheHalfTurn) {
  const auto nodes = [](const Problem& problem, const std::vector<Prefix>& jobs) {
    return static_cast<double>(nodes_of(problem, jobs, {.kernel = Kernel::kWeights}));
  };
  const Board wide(6, 12);
  EXPECT_NEAR(nodes({.board = wide}, jobs_on(wide, 10)) / 16264, 1, 0.05);
  const Problem symmetric{.board = Board(8, 10), .symmetry = Turn::kHalf};
  EXPECT_NEAR(nodes(symmetric, {corner_prefix(symmetric.board)}) / 29192, 1, 0.05);
}

TEST(Signature, OfTheReferenceSearch) {
  EXPECT_EQ(nodes_of({}, samples::chessboard_jobs(20, 100), {.kernel = Kernel::kReference}), 6594U);
}

TEST(Signature, EachRuleSavesNodes) {
  const std::vector<Prefix> jobs = jobs_on(Board(4, 8), 4);
  const Problem magic{.board = Board(4, 8)};
  const Problem with_pattern{.board = magic.board, .sums = {.files = false}, .magic_lines = 10};
  for (const std::string& rule : rule_names()) {
    const Problem& problem = rule == "pattern" ? with_pattern : magic;
    EXPECT_GT(nodes_of(problem, jobs, {.without = {rule}}), nodes_of(problem, jobs, {})) << rule;
  }
}

}  // namespace
}  // namespace mkt

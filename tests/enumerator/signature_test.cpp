// The node counts of fixed jobs. A refactoring leaves them as they are. A change of the search
// states the new ones, and raises kKernelVersion, so that journals tell the two kernels apart.
#include <gtest/gtest.h>

#include <limits>

#include "enumerator/lanes/lane_engine.h"
#include "enumerator/searcher.h"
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
TEST(Signature, OfThePortableKernel) {
  ASSERT_EQ(lanes::kKernelVersion, 4);
  const SearchOptions portable{.isa = "portable"};
  EXPECT_EQ(nodes_of({}, samples::chessboard_jobs(12, 100), portable), 89538U);
  EXPECT_EQ(nodes_of(kDiagonal, samples::chessboard_jobs(12, 100), portable), 57420U);
  EXPECT_EQ(nodes_of(kFourRanks, jobs_on(kFourRanks.board, 5), portable), 22688U);
}

TEST(Signature, OfEveryTargetIsNearThePortableOne) {
  const std::vector<Prefix> jobs = samples::chessboard_jobs(12, 100);
  const auto portable = static_cast<double>(nodes_of({}, jobs, {.isa = "portable"}));
  for (const std::string& isa : available_isas()) {
    EXPECT_NEAR(static_cast<double>(nodes_of({}, jobs, {.isa = isa})) / portable, 1, 0.05) << isa;
  }
}

TEST(Signature, OfTheReferenceSearch) {
  EXPECT_EQ(nodes_of({}, samples::chessboard_jobs(20, 100), {.reference = true}), 6594U);
}

TEST(Signature, EachRuleSavesNodes) {
  const std::vector<Prefix> jobs = jobs_on(Board(4, 8), 4);
  const Problem problem{.board = Board(4, 8)};
  for (const std::string& rule : rule_names()) {
    EXPECT_GT(nodes_of(problem, jobs, {.without = {rule}}), nodes_of(problem, jobs, {})) << rule;
  }
}

}  // namespace
}  // namespace mkt

// The receipts in results/ are whole, come from today's checker, and agree with the stored runs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "reading/grid_reader.h"
#include "tests/checker/proofs.h"

namespace mkt::test {
namespace {

Outcome verdict_on(const std::string& folder, const std::string& sums, const TempDir& copy) {
  copy.write("receipts.txt", read_file(source_path(folder + "/receipts.txt")));
  return certify({"--status", "--sums", sums, "--dir", copy / "."});
}

TEST(Receipts, CertifyThatNoTourOfTheChessboardIsDiagonallyMagic) {
  const TempDir dir;
  const Outcome verdict = verdict_on("results/8x8-diagonal", "ranks,files,diagonals", dir);
  EXPECT_EQ(verdict.exit_code, 0) << verdict.out << verdict.err;
  EXPECT_THAT(verdict.out, testing::HasSubstr("Certified: no knight's tour of 8x8"));
}

TEST(Receipts, CertifyExactlyTheMagicToursThatTheIntervalKernelFound) {
  const TempDir dir;
  const Outcome verdict = verdict_on("results/8x8", "ranks,files", dir);
  ASSERT_EQ(verdict.exit_code, 0) << verdict.out << verdict.err;
  const Problem problem;
  const std::vector<Tour> certified =
      tours_in(problem.board, read_file(dir / "certified-tours.txt"));
  std::vector<Tour> found;
  for (const FoundTour& tour : read_tour_file(source_path("results/8x8/catalogue/tours.txt"))) {
    found.push_back(tour.grid);
  }
  EXPECT_EQ(certified.size(), 154U);
  EXPECT_EQ(found.size(), 140U);
  EXPECT_EQ(classes_of(problem, certified), classes_of(problem, found));
}

}  // namespace
}  // namespace mkt::test

// The stored receipts are whole, and come from today's checker.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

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

}  // namespace
}  // namespace mkt::test

// scripts/certify.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <regex>

#include "tests/checker/proofs.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// One test, so that the script compiles its checker once.
TEST(Certify, GivesAVerdictOnlyWhenThisCheckerHasAcceptedEveryPart) {
  const TempDir dir;
  const auto run = [&](std::vector<std::string> more) {
    more.insert(more.end(),
                {"--board", "5x5", "--sums", "diagonals", "--parts", "5", "--dir", dir / "a b"});
    return certify(more);
  };
  const Outcome begun = run({"--range", "1-3"});
  EXPECT_EQ(begun.exit_code, 0) << begun.err;
  EXPECT_THAT(begun.out, HasSubstr("No verdict: 2 of the 5 parts"));
  EXPECT_EQ(run({"--status"}).exit_code, 3);

  const std::string liar = dir.write("liar", "#!/bin/sh\nprintf '\\0\\0'\n");
  std::filesystem::permissions(liar, std::filesystem::perms::owner_all);
  const Outcome lied_to = run({"--prover", liar});
  EXPECT_EQ(lied_to.exit_code, 1);
  EXPECT_THAT(lied_to.err, HasSubstr("rejected"));
  EXPECT_THAT(lied_to.out, Not(HasSubstr("Certified")));

  // A crash has cut the last receipt short.
  const std::string file = "a b/receipts-1-3.txt";
  const std::string three = read_file(dir / file);
  dir.write(file, three.substr(0, three.size() - 5));
  const Outcome resumed = run({});
  EXPECT_THAT(resumed.err, HasSubstr("Checking 3 parts"));
  EXPECT_THAT(resumed.out, HasSubstr("Certified"));
  const Problem problem = problem_of("5x5", "diagonals");
  const std::string tours = read_file(dir / "a b/certified-tours.txt");
  EXPECT_EQ(classes_of(problem, tours_in(problem.board, tours)).size(), 8U);

  dir.write(file, std::regex_replace(three, std::regex("sha256 .{8}"), "sha256 00000000"));
  const Outcome voided = run({"--status"});
  EXPECT_EQ(voided.exit_code, 3);
  EXPECT_THAT(voided.err, HasSubstr("void"));
}

TEST(Certify, RefusesBadOptions) {
  for (const auto& arguments : std::vector<std::vector<std::string>>{{"--range", "5-1000"},
                                                                     {"--parts", "0"},
                                                                     {"--sums", "rank"},
                                                                     {"--board", "10x10"},
                                                                     {"--fast"}}) {
    EXPECT_EQ(certify(arguments).exit_code, 2) << arguments[0];
  }
}

}  // namespace
}  // namespace mkt::test

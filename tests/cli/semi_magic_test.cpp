// The semi-magic kinds, when a command names no direction.
#include <gmock/gmock.h>

#include "tests/support/process.h"

namespace mkt::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(SemiMagic, AnOblongWithAnOddSideHasItsOneDirection) {
  const Json boards =
      run_mkt({"table", "--boards", "4x7,4x9,7x4,6x7", "--sums", "semi-magic", "--json"})
          .json()
          .at("boards");
  std::vector<int> counts;
  for (const Json& board : boards) counts.push_back(board.at("numbered").get<int>());
  EXPECT_THAT(counts, testing::ElementsAre(36, 152, 36, 1152));
}

TEST(SemiMagic, TheGivensSetTheBoardFirst) {
  const std::string blank_rank = ". . . . . . .\n";
  const Outcome run = run_mkt({"run", "--given", "-", "--kind", "semi-magic", "--json"},
                              blank_rank + blank_rank + blank_rank + blank_rank);
  EXPECT_EQ(run.json().at("numbered"), 36);
}

TEST(SemiMagic, WhereBothDirectionsCanBeMagicTheUserGetsBothCommands) {
  const auto refusal = [](const std::vector<std::string>& arguments) {
    const Outcome outcome = run_mkt(arguments);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  };
  EXPECT_THAT(refusal({"run", "--board", "4x8", "--kind", "near-magic", "--dir", "my run"}),
              EndsWith("  mkt run --sums ranks --board 4x8 --kind near-magic --dir 'my run'\n"
                       "  mkt run --sums files --board 4x8 --kind near-magic --dir 'my run'\n"));
  EXPECT_THAT(refusal({"table", "--boards", "4x7..4x9", "--sums", "semi-magic"}),
              EndsWith("  mkt table --boards 4x7..4x9 --sums ranks,semi-magic\n"
                       "  mkt table --boards 4x7..4x9 --sums files,semi-magic\n"));
  EXPECT_THAT(refusal({"find", "--board=4x8", "--sums=quasi-magic"}),
              HasSubstr("--sums=files,quasi-magic"));
}

TEST(SemiMagic, ARefusedProofNamesTheProblemThatCanBeProved) {
  const Outcome run = run_mkt({"run", "--board", "6x6", "--sums", "semi-magic", "--certify"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("--board 6x6 --sums ranks,"));
}

}  // namespace
}  // namespace mkt::test

// A problem's one spelling and its one validation.
#include <gmock/gmock.h>

#include "board/problem.h"
#include "board/problem_spelling.h"
#include "support/error.h"

namespace mkt::test {
namespace {

auto refuses(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

TEST(Spelling, IsReadBackWhateverTheOrder) {
  const Problem problem{.sums = {.files = false},
                        .diagonal_sums = {{256, 264}},
                        .strict = true,
                        .closed = true,
                        .givens = {{cell_at(0), 1}, {cell_at(63), 33}},
                        .symmetry = Turn::kHalf,
                        .quartes = Quartes::kSquaresDiamonds};
  EXPECT_EQ(problem_flags(problem, std::nullopt),
            "--board 8x8 --sums ranks --diagonal-sums 256,264 --strict --closed --symmetry "
            "half-turn --quartes squares-diamonds --given a8:1,h1:33");
  const Spelling spelling = spelling_of(problem);
  EXPECT_EQ(parse_problem({spelling.rbegin(), spelling.rend()}), problem);
}

TEST(Spelling, RefusesAValueThatItDoesNotKnow) {
  for (const ProblemField& field : problem_fields()) {
    if (field.value_name.empty()) continue;
    EXPECT_THAT([&] { parse_problem({{std::string(field.name), "odd"}}); }, refuses("'odd'"));
  }
}

TEST(Spelling, AKindMeansTheSameInSumsAndInKind) {
  const auto flags = [](const Spelling& spelling) {
    return problem_flags(validated(parse_problem(spelling)));
  };
  const std::vector<std::pair<std::string, std::string>> kinds{
      {"semi-magic", "ranks --strict"},
      {"quasi-magic", "ranks --kind quasi-magic"},
      {"near-magic", "ranks --kind near-magic"},
      {"magic", "ranks,files"},
      {"diagonally-magic", "ranks,files,diagonals"}};
  for (const auto& [word, meaning] : kinds) {
    EXPECT_EQ(flags({{"sums", word}}), "--board 8x8 --sums " + meaning);
    EXPECT_EQ(flags({{"kind", word}}), "--board 8x8 --sums " + meaning);
  }
  EXPECT_EQ(flags({{"sums", "semi-magic,files"}}), "--board 8x8 --sums files --strict");
  EXPECT_EQ(flags({{"sums", "files"}, {"kind", "semi-magic"}}),
            "--board 8x8 --sums files --strict");
  EXPECT_THAT([&] { flags({{"sums", "semi-magic,magic"}}); }, refuses("asks for both"));
  EXPECT_THAT(
      [&] {
        flags({{"sums", "semi-magic"}, {"kind", "magic"}});
      },
      refuses("asks for both"));
}

TEST(Spelling, OnAnOblongTheMagicDirectionIsTheOneThatCanBe) {
  const auto sums = [](const std::string& board, Spelling spelling) {
    spelling.emplace_back("board", board);
    return validated(parse_problem(spelling)).sums;
  };
  const Sums ranks{.files = false};
  const Sums files{.ranks = false};
  for (const char* field : {"sums", "kind"}) {
    for (const char* word : {"semi-magic", "quasi-magic"}) {
      EXPECT_EQ(sums("6x7", {{field, word}}), files);
      EXPECT_EQ(sums("7x6", {{field, word}}), ranks);
    }
    for (const char* word : {"semi-magic", "quasi-magic", "near-magic"}) {
      EXPECT_THROW(sums("4x6", {{field, word}}), UnnamedDirection);
      EXPECT_EQ(sums("4x6", {{field, word}, {"rank-sums", "71,.,.,79"}}), files);
      EXPECT_EQ(sums("4x6", {{field, word}, {"file-sums", "48,.,.,.,.,."}}), ranks);
    }
  }
  EXPECT_THAT(
      [&] {
        sums("4x6", {{"kind", "semi-magic"}, {"rank-sums", "75,75,75,75"}});
      },
      refuses("asks for both"));
}

TEST(Spelling, EulersKindIsTheFourLinesThroughTheCentre) {
  const auto with = [](const std::string& name, const std::string& value) {
    return problem_flags(
        validated(parse_problem({{"board", "5x5"}, {"kind", "euler"}, {name, value}})));
  };
  EXPECT_EQ(with("rank-sums", "61,.,.,.,."),
            "--board 5x5 --sums diagonals --rank-sums 61,.,65,.,. --file-sums .,.,65,.,.");
  EXPECT_THAT([&] { with("file-sums", ".,.,63,.,."); }, refuses("add to 65, not 63"));
  EXPECT_THAT([&] { with("diagonal-sums", "63,65"); }, refuses("leave out --diagonal-sums"));
  EXPECT_THAT([&] { with("board", "6x6"); }, refuses("odd sides, not 6x6"));
}

TEST(Validation, GivesEqualProblemsOneForm) {
  const Given first{cell_at(0), 1};
  const Given second{cell_at(10), 2};
  EXPECT_EQ(validated({.sums = {.diagonals = MagicDiagonals::kBoth},
                       .diagonal_sums = {{264, 256}},
                       .givens = {second, first}}),
            (Problem{.diagonal_sums = {{256, 264}}, .givens = {first, second}}));
}

TEST(Validation, NamesWhatMakesNoSense) {
  const std::vector<std::pair<Problem, std::string>> cases{
      {{.board = {4, 6}, .diagonal_sums = {{1, 2}}}, "need a square board"},
      {{.diagonal_sums = {{-1, 260}}}, "adds to -1"},
      {{.diagonal_sums = {{260, 513}}}, "more than 512"},
      {{.givens = {{cell_at(64), 1}}}, "outside the 8x8 board"},
      {{.givens = {{cell_at(0), 0}}}, "from 1 to 64, not 0"},
      {{.givens = {{cell_at(0), 65}}}, "from 1 to 64, not 65"},
      {{.givens = {{cell_at(0), 1}, {cell_at(2), 1}}}, "number 1 is given twice"},
      {{.givens = {{cell_at(0), 1}, {cell_at(0), 3}}}, "cell a8 is given twice"},
      {{.givens = {{cell_at(0), 1}, {cell_at(1), 2}}}, "not a knight's move apart"}};
  for (const auto& each : cases) EXPECT_THAT([&] { validated(each.first); }, refuses(each.second));
}

}  // namespace
}  // namespace mkt::test

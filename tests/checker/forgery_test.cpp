// Honest proofs cannot show that a checker is sound. Each proof here hides a tour that exists, or
// is malformed, and must be rejected.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "enumerator/prover.h"
#include "enumerator/searcher.h"
#include "enumerator/weights/weight_engine.h"
#include "tests/checker/proofs.h"

namespace mkt::test {
namespace {

using samples::Dice;
using testing::HasSubstr;

void expect_rejected(const Outcome& outcome, const std::string& reason = "") {
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, testing::StartsWith("mkt-check: rejected: "));
  EXPECT_THAT(outcome.err, HasSubstr(reason));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("checked")));
}

int move_between(const Board& board, Cell from, Cell to) {
  constexpr std::array<std::pair<int, int>, 8> kMoves{
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  const std::pair move(board.row(to) - board.row(from), board.column(to) - board.column(from));
  return static_cast<int>(std::ranges::find(kMoves, move) - kMoves.begin());
}

struct Case {
  std::string board;
  std::string sums;
  /// Of the prefix whose honest proof is tampered with.
  int depth;
};

void PrintTo(const Case& which, std::ostream* out) { *out << which.board << '/' << which.sums; }

class Forgery : public testing::TestWithParam<Case> {
 protected:
  Outcome check_prefix(const Prefix& prefix, const std::string& proof) const {
    return check(GetParam().board, GetParam().sums, "--prefix", spelt(board, prefix), proof);
  }

  [[nodiscard]] std::size_t record_size(const std::string& proof, std::size_t at, int open) const {
    return 2 + ((proof.at(at) & 2) != 0 ? 2 * (open + lines) : 0);
  }

  [[nodiscard]] std::size_t end_of_tree(const std::string& proof, std::size_t at, int open) const {
    if (open == 0) return at;
    const int children = std::popcount(static_cast<std::uint8_t>(proof.at(at + 1)));
    at += record_size(proof, at, open);
    for (int i = 0; i < children; ++i) at = end_of_tree(proof, at, open - 1);
    return at;
  }

  Dice dice{7};
  const Problem problem = problem_of(GetParam().board, GetParam().sums);
  const Board board = problem.board;
  const int lines = static_cast<int>(sum_cases(problem).at(0).size());
  /// The problem with diagonals has no tour to hide. There, a tour that has every other line magic
  /// stands in: it ties with any claim that gives the diagonals no weight.
  const bool is_chessboard = GetParam().sums.starts_with("ranks,files");
  const bool has_no_tour = is_chessboard && problem != Problem{};
  const Tour tour = is_chessboard ? samples::dudeney() : planted_tour(problem, dice);
  const Prefix start = prefix_of(tour, GetParam().depth);
  const std::string honest = proof_of(problem, {start});
};

TEST_P(Forgery, AMoveTowardsATourIsDroppedWithItsSubtree) {
  const Outcome accepted = check_prefix(start, honest);
  ASSERT_EQ(accepted.exit_code, 0) << accepted.err;
  ASSERT_EQ(std::ranges::count(tours_in(board, accepted.out), tour), has_no_tour ? 0 : 1);
  const std::vector<Cell> path = tour.path();
  std::array heads{static_cast<int>(start.low.size()) - 1,
                   board.size() - static_cast<int>(start.high.size())};
  std::size_t at = 0;
  for (int open = board.size() - GetParam().depth; open > 0; --open) {
    const int side = honest.at(at) & 1;
    const Cell from = path[heads[side]];
    heads[side] += side == 0 ? 1 : -1;
    const unsigned move = 1U << move_between(board, from, path[heads[side]]);
    const unsigned listed = static_cast<std::uint8_t>(honest.at(at + 1));
    if ((listed & move) == 0) {
      EXPECT_TRUE(has_no_tour && at > 0) << "the proof leaves the tour too soon";
      break;
    }
    std::size_t child = at + record_size(honest, at, open);
    for (int i = std::popcount(listed & (move - 1)); i > 0; --i) {
      child = end_of_tree(honest, child, open - 1);
    }
    std::string forged =
        honest.substr(0, child) + honest.substr(end_of_tree(honest, child, open - 1));
    forged[at + 1] = static_cast<char>(listed ^ move);
    const bool has_weights = (honest[at] & 2) != 0;
    if (has_weights && has_no_tour) {
      forged.replace(at + record_size(honest, at, open) - 4, 4, 4, '\0');
    }
    expect_rejected(check_prefix(start, forged), has_weights ? "as heavy" : "no weights");
    if (!has_weights) {
      // Under these weights a walk ties with a tour.
      forged[at] |= 2;
      forged.insert(at + 2, 2 * (open + lines), '\0');
      expect_rejected(check_prefix(start, forged), "as heavy");
    }
    at = child;
  }
}

TEST_P(Forgery, RandomOrExtremeWeightsClaimThatAPrefixOfATourIsEmpty) {
  const std::vector<std::function<int()>> kinds{
      [&] { return dice.roll(-1, 1); },
      [&] { return dice.roll(-32768, 32767); },
      [&] { return dice.roll(0, 1) == 0 ? -32768 : 32767; },
      [&] { return dice.roll(0, 20) == 0 ? dice.roll(-32768, 32767) : 0; },
      [] { return -32768; },
      [] { return 32767; }};
  for (int round = 0; round < 72; ++round) {
    // With few open cells the tour is the only walk, and a weight that is off by 1 would show.
    const int depth = round < 36 ? dice.roll(2, board.size() - 1) : board.size() - dice.roll(1, 8);
    std::string forged{static_cast<char>(2 + dice.roll(0, 1)), 0};
    for (int i = 0; i < board.size() - depth + lines; ++i) {
      const int weight = kinds[(i < board.size() - depth ? round : round / 6) % kinds.size()]();
      forged += {static_cast<char>(weight & 255), static_cast<char>(weight >> 8)};
    }
    if (has_no_tour) forged.replace(forged.size() - 4, 4, 4, '\0');
    expect_rejected(check_prefix(prefix_of(tour, depth), forged), "as heavy");
  }
}

TEST_P(Forgery, TheStreamIsCutOrPadded) {
  expect_rejected(check_prefix(start, ""), "too soon");
  expect_rejected(check_prefix(start, honest.substr(0, honest.size() - 1)), "too soon");
  for (int i = 0; i < 8; ++i) {
    const int size = dice.roll(1, static_cast<int>(honest.size()) - 1);
    expect_rejected(check_prefix(start, honest.substr(0, size)), "too soon");
  }
  for (const std::string& padding : {std::string(1, '\0'), std::string("\n"), honest}) {
    expect_rejected(check_prefix(start, honest + padding), "goes on");
  }
}

TEST_P(Forgery, TheProverPrunesByAWrongSum) {
  for (const int line : {0, lines - 1}) {
    Constraints wrong{board, sum_cases(problem).at(0)};
    wrong.sums[line].sum += 40;
    std::string forged;
    weights::make_weight_engine(wrong, available_isas().front(), [&](auto bytes) {
      forged.append(bytes.begin(), bytes.end());
    })->search(start, std::numeric_limits<std::uint64_t>::max(), [](const Tour&) {});
    expect_rejected(check_prefix(start, forged), "as heavy");
  }
}

INSTANTIATE_TEST_SUITE_P(Boards, Forgery,
                         testing::Values(Case{"6x6", "ranks", 4}, Case{"6x4", "files", 2},
                                         Case{"5x5", "diagonals", 2}, Case{"7x7", "diagonals", 20},
                                         Case{"8x8", "diagonals", 34},
                                         Case{"8x8", "ranks,files", 16},
                                         Case{"8x8", "ranks,files,diagonals", 16}));

TEST(ForgedPart, SkipsAPrefixOrCallsItEmpty) {
  for (const auto& [board, sums] : {std::pair{"5x5", "diagonals"}, {"4x6", "ranks"}}) {
    const Problem problem = problem_of(board, sums);
    const std::vector<Prefix> prefixes = prefixes_of(problem, {});
    const BatchResult found = make_searcher(problem)->search(prefixes, 1'000'000'000);
    const auto holder = std::ranges::find_if(found.finished, &PrefixResult::count);
    ASSERT_NE(holder, found.finished.end());
    const auto skipped = prefixes.begin() + (holder - found.finished.begin());
    const std::string before = proof_of(problem, {prefixes.begin(), skipped});
    const std::string after = proof_of(problem, {skipped + 1, prefixes.end()});
    const auto check_with = [&, b = board, s = sums](const std::string& middle) {
      return check(b, s, "--part", "0/1", before + middle + after);
    };
    EXPECT_EQ(check_with(proof_of(problem, {*skipped})).exit_code, 0);
    expect_rejected(check_with(""));
    expect_rejected(check_with(std::string(2, '\0')), "no weights");
    expect_rejected(
        check(board, sums, "--part", "0/2", proof_of(problem, prefixes_of(problem, {1, 2}))));
  }
}

// The claim waits for others to fill the lanes, and must not be forgotten at the prefix's end.
TEST(ForgedPart, EndsWithAFalseClaim) {
  const Problem problem = problem_of("5x5", "diagonals");
  const std::vector<Prefix> prefixes = prefixes_of(problem, {});
  const BatchResult found = make_searcher(problem)->search(prefixes, 1'000'000'000);
  const auto k =
      std::ranges::find_if(found.finished, &PrefixResult::count) - found.finished.begin();
  const std::string claim = '\2' + std::string(1 + 2 * (19 + 2), '\0');
  expect_rejected(check("5x5", "diagonals", "--part", std::to_string(k) + "/1000000", claim),
                  "as heavy");
}

class ForgedChessboard : public testing::TestWithParam<std::string> {
 protected:
  static Outcome check_8x8(const std::string& option, const std::string& value,
                           const std::string& proof) {
    return check("8x8", GetParam(), option, value, proof);
  }

  /// A record that lists no move, and has only weights of 0.
  [[nodiscard]] std::string weightless_claim(int open) const {
    return '\2' + std::string(1 + 2 * (open + sum_cases(problem).at(0).size()), '\0');
  }

  const Problem problem = problem_of("8x8", GetParam());
};

TEST_P(ForgedChessboard, ARangeSkipsAPrefixCallsItEmptyOrEndsWithAFalseClaim) {
  // Neighbours whose proofs are short, and differ. The second needs weights.
  const std::vector<Prefix> prefixes = prefixes_of(problem, {});
  const std::string first = proof_of(problem, {prefixes[2001]});
  const std::string second = proof_of(problem, {prefixes[2002]});
  const std::string range = "2001-2002";
  ASSERT_EQ(check_8x8("--prefixes", range, first + second).exit_code, 0);
  expect_rejected(check_8x8("--prefixes", range, first), "too soon");
  expect_rejected(check_8x8("--prefixes", range, second + first));
  expect_rejected(check_8x8("--prefixes", range, first + std::string(2, '\0')), "no weights");
  expect_rejected(check_8x8("--prefixes", range, first + weightless_claim(58)), "as heavy");
  ASSERT_EQ(check_8x8("--part", "2002/100000", second).exit_code, 0);
  expect_rejected(check_8x8("--part", "2002/100000", first));
}

TEST_P(ForgedChessboard, MisreadingsOfTheFormatWouldAcceptThese) {
  const auto check_a8_b6 = [](const std::string& proof) {
    return check_8x8("--prefix", "a8,b6", proof);
  };
  expect_rejected(check_a8_b6(weightless_claim(62)), "as heavy");
  expect_rejected(check_a8_b6({0, 0x20, 0, 0}), "no weights");
  expect_rejected(check_a8_b6({4, 0}), "unknown flags");
  expect_rejected(check_a8_b6({0, 1}), "leaves the board");
  expect_rejected(check_a8_b6({0, 0x60}), "leaves the board");
  expect_rejected(check_a8_b6({0, static_cast<char>(0xa0)}), "not open");
}

INSTANTIATE_TEST_SUITE_P(Boards, ForgedChessboard,
                         testing::Values("ranks,files", "ranks,files,diagonals"));

TEST(ForgedPrefix, ThatMisreadingsOfTheFormatWouldAccept) {
  const auto check_a6_b4 = [](const std::string& proof) {
    return check("6x6", "ranks", "--prefix", "a6,b4", proof);
  };
  expect_rejected(check_a6_b4('\2' + std::string(81, '\0')), "as heavy");
  expect_rejected(check_a6_b4({0, 0x20, 0, 0}), "no weights");
  expect_rejected(check_a6_b4({4, 0}), "unknown flags");
  expect_rejected(check_a6_b4({0, 1}), "leaves the board");
  expect_rejected(check_a6_b4({0, 0x60}), "leaves the board");
  expect_rejected(check_a6_b4({0, static_cast<char>(0xa0)}), "not open");
}

TEST(ForgedPrefix, ThatIsNoPrefixOrOfNoProblemIsBadUsage) {
  const auto expect_refused = [](const Outcome& outcome, const std::string& reason) {
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
    EXPECT_EQ(outcome.out, "");
  };
  const std::string refuted(2, '\0');
  for (const char* prefix : {"", "a6", "a6,", "a6,a6", "a6,b4,a5", "a6,g1", "a6,a7", "a6,a0"}) {
    expect_refused(check("6x6", "ranks", "--prefix", prefix, refuted), "--prefix");
  }
  for (const char* part : {"1/1", "0/0", "-1/2", "0", "0/99999999999"}) {
    expect_refused(check("6x6", "ranks", "--part", part, ""), "--part");
  }
  expect_refused(check("9x9", "ranks", "--part", "0/1", ""), "64 cells");
  expect_refused(check("1x1", "none", "--part", "0/1", ""), "64 cells");
  expect_refused(check("5x6", "files", "--part", "0/1", ""), "whole number");
  expect_refused(check("4x6", "diagonals", "--part", "0/1", ""), "square");
  expect_refused(check("6x6", "rank", "--part", "0/1", ""), "--sums");
}

}  // namespace
}  // namespace mkt::test

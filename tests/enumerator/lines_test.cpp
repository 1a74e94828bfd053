// --kind, --magic-lines, --rank-sums and --file-sums against brute force: a search that knows
// nothing of them, filtered by the verifier.
#include <gmock/gmock.h>

#include <algorithm>
#include <limits>

#include "board/line_sums.h"
#include "board/prefix.h"
#include "board/problem.h"
#include "board/problem_spelling.h"
#include "board/theory.h"
#include "catalogue/classification.h"
#include "catalogue/verifier.h"
#include "enumerator/prover.h"
#include "enumerator/searcher.h"
#include "support/error.h"
#include "tests/enumerator/sample_jobs.h"
#include "tests/runner/runs.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using samples::Dice;
using testing::HasSubstr;
using Tours = std::vector<Tour>;

constexpr Sums kRanks{.ranks = true, .files = false};
constexpr Sums kFiles{.ranks = false, .files = true};

Tours tours_below(const Problem& problem, const std::vector<Prefix>& prefixes,
                  const SearchOptions& options = {}) {
  Tours tours;
  const auto searcher = make_searcher(problem, options);
  const BatchResult batch = searcher->search(prefixes, std::numeric_limits<std::uint64_t>::max());
  for (const PrefixResult& result : batch.finished) {
    tours.insert(tours.end(), result.tours.begin(), result.tours.end());
  }
  std::ranges::sort(tours);
  return tours;
}

Tours verified(Tours tours, const Problem& problem) {
  std::erase_if(tours, [&](const Tour& tour) { return !solution_faults(tour, problem).empty(); });
  return tours;
}

/// The whole command, with its symmetries and its theory, must count just these tours.
void expect_run_to_count(const Problem& problem, const Tours& tours, bool count_only) {
  SCOPED_TRACE(problem_flags(problem, std::nullopt));
  const TempDir dir;
  Words more;
  for (const auto& [name, value] : spelling_of(problem)) {
    more.push_back("--" + name);
    if (!value.empty()) more.push_back(value);
    if (name != kGivenField) continue;
    std::string grid;
    for (const Cell cell : problem.board.cells()) {
      const Given& given = problem.givens.front();
      grid += cell == given.cell ? std::to_string(given.number) : ".";
      grid += problem.board.column(cell) + 1 == problem.board.files() ? '\n' : ' ';
    }
    more.back() = dir.write("given.txt", grid);
  }
  if (count_only) more.emplace_back("--count-only");
  const Json result = mkt_json(0, "run --threads 1", more);
  EXPECT_TRUE(result.at("complete").get<bool>());
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), std::ssize(tours));

  std::vector<Symmetry> turns = group_of(problem);
  std::erase_if(turns, [](const Symmetry& symmetry) { return symmetry.reverses; });
  KindCounts kinds;
  for (const Tour& tour : tours) {
    if (arithmetic_form(tour, turns) == tour) ++kinds[classify(tour).kind];
  }
  EXPECT_EQ(result.at("frenicle").get<std::int64_t>(), kinds.total());
  for (const MagicKind kind : kMagicKinds) {
    EXPECT_EQ(result.at("kinds").at(name_of(kind)).get<std::int64_t>(), kinds[kind])
        << name_of(kind);
  }
}

/// A few of the tour's own sums, so that other tours, and often some of its images, fit too.
Problem problem_around(const Tour& tour, Dice& dice) {
  const LineSums sums(tour);
  const auto some_of = [&](const std::vector<int>& all) {
    SumList list(all.size());
    for (int left = dice.roll(0, 2); left > 0; --left) {
      const int line = dice.roll(0, static_cast<int>(all.size()) - 1);
      list[line] = all[line];
    }
    return list;
  };
  Problem problem = any_tour(tour.board());
  problem.rank_sums = some_of(sums.ranks);
  problem.file_sums = some_of(sums.files);
  problem.magic_lines = dice.roll(0, 1) * (sums.magic_ranks() + sums.magic_files());
  problem.closed = tour.is_closed();
  const Cell cell = cell_at(dice.roll(0, tour.board().size() - 1));
  if (dice.roll(0, 4) == 0) problem.givens = {{cell, tour.at(cell)}};
  return validated(problem);
}

TEST(Lines, ListsAndMagicLinesAgreeWithBruteForce) {
  Dice dice(12);
  for (const Board board : {Board(3, 8), Board(5, 5), Board(4, 6)}) {
    const Tours all =
        tours_below(any_tour(board), samples::all_ends(board), {.kernel = Kernel::kReference});
    for (int i = 0; i < 8; ++i) {
      const Problem problem =
          problem_around(all[dice.roll(0, static_cast<int>(all.size()) - 1)], dice);
      const Tours expected = verified(all, problem);
      ASSERT_FALSE(expected.empty());
      EXPECT_TRUE(tours_below(problem, samples::all_ends(board)) == expected)
          << problem_flags(problem);
      expect_run_to_count(problem, expected, i % 2 == 0);
    }
  }
}

TEST(Lines, ListsKeepJustTheSymmetriesThatMapThemOntoThemselves) {
  const Board board(5, 5);
  const Tours all = all_solutions(any_tour(board));
  const std::optional<int> any;
  const std::vector<std::tuple<SumList, SumList, std::size_t>> cases{
      {{any, any, 65, any, any}, {any, any, 65, any, any}, 16},
      {{any, any, 65, any, any}, {}, 8},
      {{any, any, 45, any, any}, {}, 4},
      {{any, any, 55, any, any}, {any, any, 75, any, any}, 8},  // reversed and transposed
      {{55, any, any, any, 75}, {}, 4},                         // reversed and flipped
      {{55, any, any, any, any}, {55, any, any, any, any}, 2},
      {{55, any, any, any, any}, {57, any, any, any, any}, 1}};
  std::size_t found = 0;
  for (const auto& [ranks, files, symmetries] : cases) {
    Problem problem = any_tour(board);
    problem.rank_sums = ranks;
    problem.file_sums = files;
    EXPECT_EQ(group_of(problem).size(), symmetries) << problem_flags(problem);
    const Tours expected = verified(all, problem);
    expect_run_to_count(problem, expected, false);
    found += expected.empty() ? 0 : 1;
  }
  EXPECT_GE(found, 5U);
}

TEST(Lines, SymmetricAndClosedToursAgreeWithBruteForce) {
  Dice dice(13);
  const Board board(6, 6);
  Problem symmetric = any_tour(board);
  symmetric.symmetry = Turn::kHalf;
  const Tours all = tours_below(symmetric, {corner_prefix(board)}, {.kernel = Kernel::kReference});
  for (int i = 0; i < 6; ++i) {
    Problem problem = problem_around(all[dice.roll(0, static_cast<int>(all.size()) - 1)], dice);
    problem.symmetry = Turn::kHalf;
    expect_run_to_count(problem, verified(all, problem), i % 2 == 0);
  }
}

TEST(Lines, KindsAndMagicLinesAgreeWithFilteredSemiMagicTours) {
  for (const Problem& base : std::vector<Problem>{{{4, 8}, kRanks},
                                                  {{4, 8}, kFiles},
                                                  {{4, 9}, kFiles},
                                                  {{5, 6}, kRanks},
                                                  {{6, 6}, kRanks}}) {
    const Tours all = all_solutions(base);
    const int asked = base.sums.ranks ? base.board.ranks() : base.board.files();
    for (const auto& [kind, more] : {std::pair{SemiMagicKind::kQuasi, 0},
                                     {SemiMagicKind::kNear, 0},
                                     {SemiMagicKind::kNear, 2},
                                     {SemiMagicKind::kAny, 2}}) {
      Problem problem = base;
      problem.kind = kind;
      problem.magic_lines = more == 0 ? 0 : asked + more;
      expect_run_to_count(problem, verified(all, problem), more == 0);
    }
  }
}

/// Awani Kumar's examples in OEIS A330529, A330611, A330758 and A331483.
std::vector<std::pair<Tour, Problem>> kumars_tours() {
  const auto example = [](Board board, Sums sums, SemiMagicKind kind, std::vector<int> numbers) {
    return std::pair(Tour(board, std::move(numbers)),
                     Problem{.board = board, .sums = sums, .kind = kind});
  };
  return {
      example({4, 14}, kRanks, SemiMagicKind::kQuasi,
              {3,  52, 19, 40, 1,  50, 21, 42, 13, 48, 23, 30, 11, 46, 18, 39, 2,  51, 20,
               41, 14, 49, 22, 29, 12, 47, 24, 31, 53, 4,  37, 16, 55, 6,  35, 28, 43, 8,
               33, 26, 45, 10, 38, 17, 54, 5,  36, 15, 56, 7,  34, 27, 44, 9,  32, 25}),
      example({4, 14}, kRanks, SemiMagicKind::kNear,
              {1,  54, 25, 32, 5,  52, 23, 48, 9,  38, 11, 40, 17, 44, 28, 31, 4,  53, 24,
               33, 6,  37, 20, 47, 18, 43, 14, 41, 55, 2,  29, 26, 51, 22, 35, 8,  49, 10,
               39, 12, 45, 16, 30, 27, 56, 3,  34, 7,  50, 21, 36, 19, 46, 15, 42, 13}),
      example({6, 10}, kFiles, SemiMagicKind::kQuasi,
              {1,  20, 59, 42, 17, 26, 29, 44, 15, 46, 60, 41, 2,  19, 28, 43, 16, 47, 30, 13,
               21, 4,  39, 58, 25, 18, 27, 14, 45, 48, 40, 57, 22, 3,  54, 51, 8,  33, 12, 31,
               5,  38, 55, 24, 7,  36, 53, 10, 49, 34, 56, 23, 6,  37, 52, 9,  50, 35, 32, 11}),
      example({6, 10}, kFiles, SemiMagicKind::kNear,
              {29, 50, 53, 14, 27, 16, 55, 38, 3,  20, 52, 13, 28, 17, 54, 25, 2,  19, 56, 39,
               49, 30, 51, 26, 15, 18, 37, 60, 21, 4,  12, 9,  32, 45, 36, 43, 24, 1,  40, 57,
               31, 48, 11, 34, 7,  46, 59, 42, 5,  22, 10, 33, 8,  47, 44, 35, 6,  23, 58, 41})};
}

TEST(Lines, ThePatternRuleAgreesWithTheReferenceOnEveryTarget) {
  Dice dice(14);
  auto cases = kumars_tours();
  // On the large boards, sums miss by more than a byte can hold.
  for (const Tour& tour :
       {samples::beverley(), samples::random_tour({3, 40}, dice),
        samples::random_tour({7, 9}, dice), samples::random_tour({12, 12}, dice)}) {
    const LineSums sums(tour);
    Problem problem = any_tour(tour.board());
    problem.magic_lines = std::max(1, sums.magic_ranks() + sums.magic_files());
    cases.emplace_back(tour, problem);
    problem.magic_lines = std::max(1, problem.magic_lines - 5);
    cases.emplace_back(tour, problem);
  }
  for (const auto& [tour, problem] : cases) {
    for (int i = 0; i < 6; ++i) {
      const Prefix prefix = samples::random_cut(tour, dice.roll(4, 26), dice);
      const Tours expected = tours_below(problem, {prefix}, {.kernel = Kernel::kReference});
      EXPECT_EQ(std::ranges::count(expected, tour), solution_faults(tour, problem).empty());
      for (const std::string& isa : available_isas()) {
        EXPECT_TRUE(tours_below(problem, {prefix}, {.isa = isa, .kernel = Kernel::kIntervals}) ==
                    expected)
            << isa << ' ' << problem_flags(problem);
      }
    }
  }
}

TEST(Lines, ThePatternRuleAgreesInWideLanes) {
  const Board board(4, 16);
  const Prefix ends{{board.cell(0, 0)}, {board.cell(3, 2)}};
  const Tours all = tours_below({board, kFiles}, {ends});
  for (const Problem& problem :
       std::vector<Problem>{{.board = board, .sums = kFiles, .kind = SemiMagicKind::kQuasi},
                            {.board = board, .sums = kFiles, .kind = SemiMagicKind::kNear},
                            {.board = board, .sums = kFiles, .magic_lines = 18}}) {
    const Tours expected = verified(all, problem);
    EXPECT_FALSE(expected.empty());
    EXPECT_TRUE(tours_below(problem, {ends}, {.kernel = Kernel::kIntervals}) == expected)
        << problem_flags(problem);
  }
}

TEST(Lines, ThePatternRulePrunes) {
  for (const std::string problem :
       {"--kind quasi-magic", "--kind near-magic", "--magic-lines 10"}) {
    const std::string command = "run --threads 1 --count-only --board 4x10 --sums ranks " + problem;
    const Json with = mkt_json(0, command);
    const Json without = mkt_json(0, command + " --without pattern");
    EXPECT_EQ(with.at("numbered").get<std::int64_t>(), without.at("numbered").get<std::int64_t>());
    EXPECT_LT(3 * with.at("nodes").get<std::int64_t>(), 2 * without.at("nodes").get<std::int64_t>())
        << problem;
  }
}

TEST(Lines, AnAuditSwitchesThePatternRuleOffJustWhereThereIsAPattern) {
  for (const bool has_pattern : {false, true}) {
    const TempDir dir;
    const std::string problem = has_pattern ? "--sums ranks,near-magic" : "--sums ranks";
    mkt_json(0, "run --board 4x6 --count-only " + problem, {"--dir", dir.path()});
    const Outcome audit = mkt("audit --all --way without-pattern", {dir.path()});
    EXPECT_EQ(audit.exit_code, has_pattern ? 0 : 2) << audit.err;
  }
}

TEST(Lines, AnEstimateOfASmallProblemIsNearItsCount) {
  for (const std::string problem : {"--sums ranks,quasi-magic", "--sums ranks --magic-lines 6",
                                    "--sums none --rank-sums 71,.,.,79"}) {
    const std::int64_t count =
        mkt_json(0, "run --threads 1 --board 4x6 " + problem).at("numbered").get<std::int64_t>();
    const Json estimate = mkt_json(0, "estimate --time-limit 0.2s --board 4x6 " + problem);
    EXPECT_GT(count, 0) << problem;
    EXPECT_NEAR(estimate.at("numbered").get<double>(), count, 0.25 * count) << problem;
  }
}

TEST(Lines, OptionsImplyTheirSums) {
  const std::vector<std::pair<Spelling, std::string>> cases{
      {{{"sums", "ranks,quasi-magic"}}, "ranks --kind quasi-magic"},
      {{{"sums", "files"}, {"kind", "quasi-magic"}}, "files --kind quasi-magic"},
      {{{"magic-lines", "7"}}, "none --magic-lines 7"},
      {{{"magic-lines", "7"}, {"sums", "ranks,near-magic"}},
       "ranks --kind near-magic --magic-lines 7"},
      {{{"magic-lines", "4"}, {"sums", "ranks"}}, "ranks"},
      {{{"rank-sums", "71,.,.,79"}}, "files --rank-sums 71,.,.,79"},
      {{{"rank-sums", ".,.,.,."}}, "files"},
      {{{"rank-sums", "75,75,75,75"}, {"sums", "none"}}, "ranks"},
      {{{"file-sums", "48,.,.,.,.,."}}, "ranks --file-sums 48,.,.,.,.,."}};
  for (auto [spelling, flags] : cases) {
    spelling.emplace_back("board", "4x6");
    const Problem problem = validated(parse_problem(spelling));
    EXPECT_EQ(problem_flags(problem), "--board 4x6 --sums " + flags);
    EXPECT_EQ(validated(parse_problem(spelling_of(problem))), problem);
  }
}

TEST(Lines, BadOptionsAreRefusedWithTheirCause) {
  const std::vector<std::pair<Spelling, std::string>> cases{
      {{{"kind", "near-magic"}, {"sums", "magic"}}, "asks for both"},
      {{{"kind", "near-magic"}, {"sums", "none"}}, "asks for neither"},
      {{{"kind", "near-magic"}, {"sums", "quasi-magic"}}, "one kind"},
      {{{"magic-lines", "17"}}, "from 0 to 16"},
      {{{"magic-lines", "-1"}}, "whole number"},
      {{{"rank-sums", "260,260"}}, "lists 2 sums, but the 8x8 board has 8 ranks"},
      {{{"rank-sums", ""}}, "or a dot"},
      {{{"file-sums", ".,.,.,.,.,.,,."}}, "or a dot"},
      {{{"file-sums", ".,.,.,.,.,.,.,99999999999"}}, "between 36 and 484"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { validated(parse_problem(each.first)); },
                testing::ThrowsMessage<InputError>(HasSubstr(each.second)));
  }
  EXPECT_THROW(check_provable({.sums = kRanks, .kind = SemiMagicKind::kNear}), InputError);
  EXPECT_THROW(check_provable({.sums = kRanks, .magic_lines = 10}), InputError);
  EXPECT_THROW(check_provable({.sums = kFiles, .rank_sums = SumList(8, 262)}), InputError);
}

TEST(Lines, TheoryRefutesListsOfTheWrongTotalOrParity) {
  const auto argument = [](const SumList& ranks) {
    const auto proof = rule_out({.board = {4, 6}, .sums = {false, false}, .rank_sums = ranks});
    return proof ? proof->argument : "";
  };
  EXPECT_THAT(argument({75, 75, 75, 77}), HasSubstr("add to 302"));
  EXPECT_THAT(argument({74, {}, {}, {}}), HasSubstr("cannot be 74"));
  EXPECT_EQ(argument({73, 75, 75, 77}), "");
}

}  // namespace
}  // namespace mkt::test

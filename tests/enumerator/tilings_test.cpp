// The engine by tilings, against the engine that follows the path, and against its plain twin.
#include "board/tilings.h"

#include <gmock/gmock.h>

#include <limits>
#include <numeric>
#include <set>

#include "board/problem_spelling.h"
#include "enumerator/engines.h"
#include "enumerator/tilings/checks.h"
#include "enumerator/tilings/diagonals.h"
#include "support/random.h"

namespace mkt {
namespace {

constexpr std::uint64_t kNoBudget = std::numeric_limits<std::uint64_t>::max() / 2;

std::vector<Tour> by_tilings(const Problem& problem, const Prefix& prefix = {},
                             SearchOptions options = {}) {
  options.tree = kTilingsTree;
  return make_searcher(problem, options)->search({&prefix, 1}, kNoBudget).finished.at(0).tours;
}

/// The first that holds a tour, of the prefixes whose choices after the first are all 0.
Prefix piece_with_tours(const Problem& problem, int depth) {
  Prefix piece{{}, {}, std::vector<std::uint8_t>(depth)};
  while (piece.choices[0] + 1 < kValuesOfADigit && by_tilings(problem, piece).empty()) {
    ++piece.choices[0];
  }
  return piece;
}

/// The least tour of each class, from all the pairs of ends that stand for the others.
std::vector<Tour> by_ends(const Problem& problem) {
  const Board& board = problem.board;
  const std::vector<Symmetry> group = group_of(problem);
  const auto searcher = make_searcher(problem, {.tree = std::string(kEndsTree)});
  EXPECT_EQ(searcher->name(), "quartes1");
  std::set<std::pair<Cell, Cell>> met;
  std::set<Tour> classes;
  for (const Cell first : board.cells()) {
    for (const Cell last : board.cells()) {
      if (board.colour(first) == board.colour(last) || met.contains({first, last})) continue;
      for (const Symmetry& symmetry : group) {
        const std::pair ends{symmetry.apply(board, first), symmetry.apply(board, last)};
        met.insert(symmetry.reverses ? std::pair(ends.second, ends.first) : ends);
      }
      const Prefix ends{{first}, {last}};
      const BatchResult batch = searcher->search({&ends, 1}, kNoBudget);
      for (const Tour& tour : batch.finished.at(0).tours) {
        classes.insert(arithmetic_form(tour, group));
      }
    }
  }
  return {classes.begin(), classes.end()};
}

/// Those of the classes' tours that solve a narrower problem, as classes of its own.
std::vector<Tour> narrowed(const std::vector<Tour>& classes, const Problem& problem) {
  std::set<Tour> own;
  for (const Tour& tour : classes) {
    for (const Symmetry& symmetry : symmetries_of(problem.board)) {
      const Tour image = symmetry.apply(tour);
      if (solves(image, problem)) own.insert(arithmetic_form(image, group_of(problem)));
    }
  }
  return {own.begin(), own.end()};
}

// The engine that follows the path prunes with nothing but the ranks, the files and the quartes,
// and leaves the rest to solves(). So one search of it serves all these problems.
TEST(Tilings, GiveTheToursOfTheQuarteEngineWithMixedOptions) {
  const Problem regular{.quartes = Quartes::kRegular};
  const std::vector<Tour> all = by_ends(regular);
  std::vector<Problem> problems{
      regular,
      {.closed = true, .quartes = Quartes::kRegular},
      {.quartes = Quartes::kSquaresDiamonds},
      {.strict = true, .closed = true, .quartes = Quartes::kSquaresDiamonds},
      {.givens = {{cell_at(0), 1}}, .quartes = Quartes::kRegular},
      {.closed = true, .givens = {{cell_at(0), 2}}, .quartes = Quartes::kRegular}};
  std::set<std::array<int, 2>> sums;
  for (const Tour& tour : all) {
    for (const Tour& image : {tour, Symmetry{.reverses = true}.apply(tour)}) {
      const std::vector<Line> diagonals = regular.board.diagonal_lines();
      sums.insert({image.sum(diagonals[0]), image.sum(diagonals[1])});
    }
  }
  Random random(1);
  for (const std::array<int, 2>& pair : sums) {
    if (random.below(8) > 0) continue;
    problems.push_back({.diagonal_sums = pair, .quartes = Quartes::kRegular});
  }
  for (const Problem& stated : problems) {
    const Problem problem = validated(stated);
    const std::vector<Tour> expected = narrowed(all, problem);
    EXPECT_FALSE(expected.empty()) << describe(problem);
    EXPECT_EQ(by_tilings(problem), expected) << describe(problem);
  }
  for (const MagicDiagonals diagonals : {MagicDiagonals::kAtLeastOne, MagicDiagonals::kBoth}) {
    const Problem problem{.sums = {.diagonals = diagonals}, .quartes = Quartes::kRegular};
    EXPECT_EQ(by_tilings(problem), narrowed(all, problem));
  }
}

// 8x8 has too few tours with a magic diagonal to try that rule, so 12x12 lends a piece.
TEST(Tilings, LoseNoTourToTheRuleOnDiagonals) {
  const Problem closed{.board = Board(12, 12), .closed = true, .quartes = Quartes::kRegular};
  const Prefix piece = piece_with_tours(closed, 3);
  const std::vector<Tour> all = by_tilings(closed, piece);
  ASSERT_FALSE(all.empty());
  Problem listed = closed;
  const std::vector<Line> diagonals = closed.board.diagonal_lines();
  listed.diagonal_sums = {all.front().sum(diagonals[0]), all.front().sum(diagonals[1])};
  listed = validated(listed);
  EXPECT_EQ(by_tilings(listed, piece), narrowed(all, listed));
}

TEST(Tilings, FindADiagonallyMagicTourAsTheyDoWithNoRuleOnDiagonals) {
  // clang-format off
  const Tour tour(Board(12, 12), {
      23,  86,  129, 52,  25,  84,  127, 56,  29,  58,  123, 78,
      130, 51,  24,  85,  128, 53,  26,  81,  124, 79,  30,  59,
      49,  22,  87,  132, 83,  126, 55,  28,  57,  122, 77,  32,
      88,  131, 50,  21,  54,  27,  82,  125, 80,  31,  60,  121,
      139, 48,  15,  90,  133, 98,  19,  38,  61,  120, 33,  76,
      14,  89,  138, 47,  20,  39,  134, 99,  74,  35,  118, 63,
      45,  140, 91,  16,  97,  136, 37,  18,  119, 62,  75,  34,
      92,  13,  46,  137, 40,  17,  100, 135, 36,  73,  64,  117,
      11,  44,  141, 96,  101, 110, 5,   72,  105, 116, 3,   66,
      142, 93,  12,  41,  8,   71,  104, 109, 4,   65,  106, 115,
      43,  10,  95,  144, 111, 102, 69,  6,   113, 108, 67,  2,
      94,  143, 42,  9,   70,  7,   112, 103, 68,  1,   114, 107});
  // clang-format on
  const Problem magic{.board = tour.board(), .quartes = Quartes::kRegular};
  Problem diagonal = magic;
  diagonal.sums.diagonals = MagicDiagonals::kBoth;
  const BandStack stack(tour.board());
  Prefix piece{{}, {}, stack.choices_of(stack.representative(tour))};
  piece.choices.resize(5);
  const std::vector<Tour> found = by_tilings(diagonal, piece);
  EXPECT_THAT(found, testing::Contains(arithmetic_form(tour, group_of(diagonal))));
  EXPECT_EQ(found, narrowed(by_tilings(magic, piece), diagonal));
}

/// Whether the rule lets the tiling pass, at its outer bands and then at the whole.
bool passes(const tilings::DiagonalRule& rule, const BandStack& stack, const Tiling& tiling) {
  const auto of_band = [&](int band) {
    tilings::BandTiling blocks{};
    for (int i = 0; i < stack.width(); ++i) blocks[i] = tiling[band * stack.width() + i];
    return rule.of_band(band, blocks);
  };
  const tilings::OnDiagonals outer = of_band(0) + of_band(stack.bands() - 1);
  return rule.allows_outer(outer) && rule.allows(stack.bands() == 3 ? outer + of_band(1) : outer);
}

Tiling random_tiling(Random& random) {
  Tiling tiling{};
  for (TilingIndex& block : tiling) block = random.below(kBlockTilings);
  return tiling;
}

// The rule knows nothing of links or of the other lines, so any order of the quartes tries it.
TEST(Tilings, TheRuleOnDiagonalsPassesTheSumsOfEveryImage) {
  Random random(4);
  for (const Board& board : {Board(8, 8), Board(12, 12)}) {
    const BandStack stack(board);
    const std::vector<Line> diagonals = board.diagonal_lines();
    const std::vector<Symmetry> symmetries = symmetries_of(board);
    std::vector<int> places(stack.quartes());
    std::iota(places.begin(), places.end(), 0);
    for (std::size_t round = 0; round < 400; ++round) {
      const Tiling tiling = random_tiling(random);
      random.shuffle(places);
      const Tour image = symmetries[round % symmetries.size()].apply(stack.tour_of(tiling, places));
      Problem problem{.board = board, .quartes = Quartes::kRegular};
      problem.diagonal_sums = {image.sum(diagonals[0]), image.sum(diagonals[1])};
      ASSERT_TRUE(passes(tilings::DiagonalRule(problem), stack, tiling)) << round;
    }
  }
}

// Orders of the quartes at random meet every pair of remainders that a tiling can have.
TEST(Tilings, TheRuleOnDiagonalsPassesJustWhatCanBeMagicModulo8) {
  const Board board(12, 12);
  const BandStack stack(board);
  const tilings::DiagonalRule rule({.board = board, .sums = {.diagonals = MagicDiagonals::kBoth}});
  const std::vector<Line> diagonals = board.diagonal_lines();
  const int magic = board.twice_magic_sum(board.files()) / 2;
  std::vector<int> places(stack.quartes());
  std::iota(places.begin(), places.end(), 0);
  Random random(5);
  int passed = 0;
  for (int round = 0; round < 400; ++round) {
    const Tiling tiling = random_tiling(random);
    bool can_be_magic = false;
    for (int order = 0; order < 64 && !can_be_magic; ++order) {
      random.shuffle(places);
      const Tour tour = stack.tour_of(tiling, places);
      can_be_magic = std::ranges::all_of(
          diagonals, [&](const Line& line) { return (tour.sum(line) - magic) % 8 == 0; });
    }
    EXPECT_EQ(passes(rule, stack, tiling), can_be_magic) << round;
    passed += can_be_magic ? 1 : 0;
  }
  EXPECT_GT(passed, 20);
}

using Paths = std::multiset<std::vector<std::uint8_t>>;

/// Those whose first two bands have one sum, which no way may leave out. A closed one begins at 0.
Paths paths_of(tilings::Lanes& lanes, tilings::Links links, const BandStack& stack, bool closed) {
  const int quartes = stack.quartes();
  const int in_band = 4 * stack.width();
  Paths paths;
  lanes.find_paths(links, [&](std::span<const std::uint8_t> places) {
    const std::uint8_t* const path = places.data();
    int difference = 0;
    for (int i = 0; i < in_band; ++i) difference += path[i] - path[in_band + i];
    if (difference % quartes == 0) paths.emplace(path, path + quartes);
  });
  if (closed) {
    EXPECT_THAT(paths, testing::Each(testing::Truly([](auto& p) { return p[0] == 0; })));
  }
  return paths;
}

// Random links round a planted cycle, for each size that the vector code is made in.
TEST(Tilings, EveryTargetFindsThePathsOfThePlainSearch) {
  Random random(2);
  for (const Board& board : {Board(12, 8), Board(12, 12), Board(16, 12)}) {
    const BandStack stack(board);
    const int quartes = stack.quartes();
    for (const bool closed : {false, true}) {
      std::size_t met = 0;
      for (int round = 0; round < 120; ++round) {
        std::vector<int> order(quartes);
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        tilings::Links links{};
        for (int i = 0; i < quartes; ++i) {
          const auto link_to = [&](int place) {
            links[order[i]] |= tilings::only(order[(place + quartes) % quartes]);
          };
          if (i > 0 || closed || round % 2 == 0) link_to(i + 1);
          for (const int step : {-3, -2, -1, 2, 3}) {
            if (random.below(quartes + 24) < 18) link_to(i + step);
          }
        }
        const Paths expected =
            paths_of(*tilings::make_plain_lanes(stack, closed), links, stack, closed);
        met += expected.size();
        for (const std::string& isa : available_isas()) {
          ASSERT_EQ(paths_of(*tilings::make_lanes(stack, closed, isa), links, stack, closed),
                    expected)
              << board.name() << ' ' << isa << ' ' << round;
        }
      }
      EXPECT_GT(met, 0U) << board.name() << closed;
    }
  }
}

// Links from anywhere to anywhere have no narrow seam, and give far more halves than are kept.
TEST(Tilings, LinksThatAreTooRichAreSearchedInParts) {
  const BandStack stack(Board(12, 8));
  Random random(3);
  tilings::Links links{};
  for (int tail = 0; tail < stack.quartes(); ++tail) {
    for (const int step : {1, 5, 11, random.between(2, stack.quartes() - 1)}) {
      links[tail] |= tilings::only((tail + step) % stack.quartes());
    }
  }
  for (const bool closed : {false, true}) {
    const Paths expected =
        paths_of(*tilings::make_plain_lanes(stack, closed), links, stack, closed);
    EXPECT_GT(expected.size(), 100U);
    const auto lanes = tilings::make_lanes(stack, closed, available_isas().front());
    EXPECT_TRUE(paths_of(*lanes, links, stack, closed) == expected);
  }
}

TEST(Tilings, EveryWayAndTargetGivesTheSameTours) {
  for (const bool closed : {false, true}) {
    const Problem problem{.board = Board(8, 12), .closed = closed, .quartes = Quartes::kRegular};
    const Prefix piece = piece_with_tours(problem, closed ? 1 : 2);
    const std::vector<Tour> expected = by_tilings(problem, piece, {.kernel = Kernel::kReference});
    EXPECT_FALSE(expected.empty());
    for (const std::string& isa : available_isas()) {
      const SearchOptions options{.isa = isa, .tree = std::string(kTilingsTree)};
      for (const EngineRow* row : engines_for(problem, options)) {
        if (row->kernel == Kernel::kReference) continue;
        const BatchResult batch =
            make_searcher(problem, options, *row)->search({&piece, 1}, kNoBudget);
        EXPECT_EQ(batch.finished.at(0).tours, expected) << row->name << ' ' << isa;
      }
    }
  }
}

// On a board of four bands, one is tried in every way.
TEST(Tilings, EachChoiceOfATourLeadsToIt) {
  for (const Board& board : {Board(12, 8), Board(8, 16)}) {
    const Problem problem{.board = board, .closed = true, .quartes = Quartes::kRegular};
    const BandStack stack(board);
    const std::vector<Tour> tours = by_tilings(problem, piece_with_tours(problem, 2));
    ASSERT_FALSE(tours.empty());
    const std::vector<std::uint8_t> choices = stack.choices_of(stack.representative(tours.front()));
    for (int depth = 6; depth <= std::ssize(choices); ++depth) {
      Prefix prefix{{}, {}, {choices.begin(), choices.begin() + depth}};
      EXPECT_THAT(by_tilings(problem, prefix), testing::Contains(tours.front()));
      prefix.choices.back() ^= 1;
      EXPECT_THAT(by_tilings(problem, prefix), testing::Not(testing::Contains(tours.front())));
    }
  }
}

TEST(Tilings, ABlockHasItsCountAndNoTwoBandsOneCode) {
  ASSERT_EQ(std::ssize(block_tilings()), kBlockTilings);
  EXPECT_TRUE(std::ranges::is_sorted(block_tilings()));
  // An odd factor is one to one, so it is enough that the largest index fits.
  EXPECT_LT(kBlockTilings * kBlockTilings * kBlockTilings, static_cast<int>(CodeRange().to));
  EXPECT_EQ(code_of(std::array<TilingIndex, 3>{0, 0, 1}) % 2, 1U);
}

}  // namespace
}  // namespace mkt

#include "finder/finder.h"

#include <gtest/gtest.h>

#include <set>

#include "finder/dominoes.h"
#include "finder/frame_list.h"
#include "finder/sheet.h"
#include "tests/finder/examples.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

std::set<Tour> classes_of(const std::vector<Tour>& tours, const Problem& problem) {
  const std::vector<Symmetry> group = group_of(problem);
  std::set<Tour> classes;
  for (const Tour& tour : tours) classes.insert(arithmetic_form(tour, group));
  return classes;
}

void expect_finds(const Problem& problem, std::size_t count) {
  const std::vector<Tour> tours = examples_of(problem, count);
  EXPECT_EQ(classes_of(tours, problem).size(), count) << problem.board.name();
  for (const Tour& tour : tours) EXPECT_TRUE(tour.is_knights_tour() && solves(tour, problem));
}

TEST(Finder, FindsStrictlySemiMagicTours) {
  for (const int side : {10, 12}) {
    expect_finds({.board = Board(side, side), .sums = kRanks, .strict = true}, 20);
    expect_finds({.board = Board(side, side), .sums = kFiles, .strict = true}, 20);
  }
}

TEST(Finder, FindsMagicToursOnRectangles) {
  for (const char* name : {"8x10", "10x8", "10x12", "12x12"}) {
    expect_finds({.board = Board::parse(name)}, 3);
  }
}

TEST(Finder, ExtendsTheBraidOfABoardWithFourLines) {
  for (const char* name : {"4x24", "26x4", "4x28"}) expect_finds({.board = Board::parse(name)}, 2);
}

TEST(Finder, SweepsByWeightsUnderAHalfTurn) {
  const Problem problem{.board = Board(6, 10), .sums = kFiles, .symmetry = Turn::kHalf};
  Finder finder(problem, 1, {.without = {"restarts", "cycles", "guesses", "walk"}});
  std::size_t numbered = 0;
  for (const Tour& tour : first_tours(finder, kEndless)) {
    std::set<Tour> images;
    for (const Symmetry& symmetry : group_of(problem)) images.insert(symmetry.apply(tour));
    numbered += images.size();
  }
  EXPECT_TRUE(finder.has_searched_whole());
  EXPECT_EQ(numbered, 104U);
}

TEST(Finder, BuildsMirroredToursBetweenGivenEnds) {
  const auto expect_mirrored = [](const Problem& problem, const char* first, const char* last) {
    const Ends ends{problem.board.parse_cell(first), problem.board.parse_cell(last)};
    Finder finder(with_ends(problem, ends).value(), 1, {.without = {"restarts", "guesses"}});
    const std::vector<Tour> tours = first_tours(finder, 1);
    ASSERT_EQ(tours.size(), 1U) << first;
    EXPECT_TRUE(tours[0].is_knights_tour() && solves(tours[0], problem));
    EXPECT_EQ(ends_of(tours[0]), ends);
  };
  expect_mirrored({.board = Board(10, 10), .sums = kRanks}, "b9", "i9");
  expect_mirrored({.board = Board(10, 10), .sums = kRanks}, "b10", "j9");
  expect_mirrored({.board = Board(12, 12), .sums = kFiles}, "c2", "c11");
}

TEST(Finder, OffsetsLongBraids) { expect_finds({.board = Board(12, 14)}, 1); }

TEST(Finder, FindsMagicDiagonals) {
  const Board board(12, 12);
  expect_finds({.board = board, .sums = {.diagonals = MagicDiagonals::kAtLeastOne}, .strict = true},
               5);
  expect_finds({.board = board, .sums = kDiagonallyMagic}, 5);
  expect_finds({.board = board, .sums = kDiagonallyMagic, .closed = true}, 4);
  expect_finds({.board = board, .diagonal_sums = {{860, 900}}}, 1);
}

TEST(Finder, FindsPlainToursOnAwkwardBoards) {
  for (const char* name : {"1x1", "3x4", "9x9", "3x64", "4x40"})
    expect_finds(any_tour(Board::parse(name)), 1);
}

TEST(Finder, ClosesAPlainTourOnALongBoard) {
  expect_finds({.board = Board(5, 40), .sums = kNoSums, .closed = true}, 3);
}

TEST(Finder, TheSeedDecidesTheTours) {
  const Problem problem{.board = Board(12, 12)};
  EXPECT_TRUE(examples_of(problem, 50, 7) == examples_of(problem, 50, 7));
  EXPECT_FALSE(examples_of(problem, 50, 7) == examples_of(problem, 50, 8));
}

TEST(Finder, IsExhaustedOnlyAfterEveryClass) {
  for (const Problem& problem :
       {any_tour(Board(4, 4)), any_tour(Board(3, 7)), any_tour(Board(5, 5)),
        Problem{.board = Board(4, 6), .sums = kFiles}}) {
    Finder finder(problem, 1);
    const std::vector<Tour> tours = first_tours(finder, kEndless);
    EXPECT_TRUE(finder.exhausted());
    EXPECT_TRUE(classes_of(tours, problem) == classes_of(all_solutions(problem), problem));
    EXPECT_EQ(classes_of(tours, problem).size(), tours.size());
  }
}

TEST(Finder, AVariedSearchPrefersNewEnds) {
  const Problem problem{.board = Board(12, 12), .sums = kRanks};
  Finder finder(problem, 1, {.varied = true});
  std::set<Ends> units;
  constexpr std::size_t kStarts = 25;
  for (std::size_t starts = 0; starts < kStarts;) {
    const std::vector<Tour> tours = finder.step();
    if (tours.empty()) continue;
    units.insert(least_image(ends_of(tours.front()), problem.board, group_of(problem)));
    ++starts;
  }
  EXPECT_GE(units.size(), kStarts - 1);
}

TEST(Finder, AVariedSearchThatEndsHasReportedEveryClass) {
  const Problem problem{.board = Board(4, 7), .sums = kFiles};
  Finder finder(problem, 1, {.varied = true});
  const std::vector<Tour> tours = first_tours(finder, kEndless);
  EXPECT_TRUE(finder.has_searched_whole());
  EXPECT_TRUE(classes_of(tours, problem) == classes_of(all_solutions(problem), problem));
}

TEST(Finder, WalksOnFromAStartAndDoesNotReportIt) {
  // Its ranks are magic, so it has to be turned.
  const Tour& marlow = published_on(Board(10, 10));
  const Problem problem{.board = marlow.board(), .sums = kFiles};
  const Tour start = Symmetry{.transposes = true}.apply(marlow);
  Finder finder(problem, 1, {.starts = {start}});
  const std::vector<Tour> tours = first_tours(finder, 30);
  EXPECT_FALSE(classes_of(tours, problem).contains(arithmetic_form(start, group_of(problem))));
  const auto is_kin = [&](const Tour& tour) {
    return std::ranges::count_if(start.board().cells(),
                                 [&](Cell cell) { return tour.at(cell) == start.at(cell); }) >= 50;
  };
  EXPECT_TRUE(std::ranges::any_of(tours, is_kin));
}

TEST(Finder, AimsAtTheLinesOf10x10) {
  const Board board(10, 10);
  expect_finds({.board = board, .sums = kRanks, .magic_lines = 18}, 1);
  expect_finds({.board = board, .sums = kFiles, .kind = SemiMagicKind::kQuasi}, 1);
  expect_finds({.board = board, .sums = kRanks, .kind = SemiMagicKind::kNear}, 1);
}

TEST(Sheet, CutsGiveEachRowAndColumnItsShare) {
  finder::Sheet sheet(Board(10, 10), domains::CellMap::kRankMirror);
  Random random(1);
  std::set<finder::Spots> cuts;
  for (int i = 0; i < 20; ++i) {
    const finder::Spots cut = *cuts.insert(sheet.cut(random)).first;
    std::vector<int> rows(5);
    std::vector<int> columns(10);
    for (int spot = 0; spot < sheet.graph().size(); ++spot) {
      if ((cut & finder::only(spot)) == 0) continue;
      ++rows[spot / 10];
      ++columns[spot % 10];
    }
    EXPECT_EQ(rows, std::vector(5, 4));
    EXPECT_EQ(columns, std::vector(10, 2));
  }
  EXPECT_GT(cuts.size(), 10U);
}

TEST(Weaves, KumarsFrameIsListedAndEveryFrameHasMagicFiles) {
  const Tour& kumar = published_on(Board(12, 12));
  const Board& board = kumar.board();
  bool has_kumars = false;
  std::size_t frames = 0;
  for (const finder::FramedWeave& weave : finder::weaves_of(board)) {
    for (const finder::Path& path : frames_of(board, weave, kumar.path().front()).numberings) {
      ++frames;
      has_kumars |= frame_in(path, weave) == frame_in(kumar.path(), weave);
      EXPECT_EQ(std::set(path.begin(), path.end()).size(), path.size());
      EXPECT_TRUE(solves(Tour::from_path(board, path), {.board = board, .sums = kFiles}));
    }
  }
  EXPECT_TRUE(has_kumars);
  EXPECT_GT(frames, 1U);
}

TEST(Weaves, BeverleysTourHasThePlainOne) {
  const Tour& beverley = published_on(Board(8, 8));
  const finder::Path path = beverley.path();
  const auto pairs_by = [&](domains::CellMap map) {
    const std::vector<int> partner = finder::plain_weave(map, 64, 16).pairing.partner;
    return std::ranges::equal(path, partner, [&](Cell cell, int other) {
      return path[other] == image(beverley.board(), map, cell);
    });
  };
  EXPECT_EQ(std::ranges::count_if(domains::maps_of(beverley.board()), pairs_by), 1);
}

/// The routes of the course that begin with `route`, with no pruning.
void list_plainly(const finder::SpotGraph& graph, const finder::Course& course,
                  std::vector<int> route, finder::Spots taken, std::vector<std::vector<int>>& all) {
  if (taken == course.through && (course.ends & finder::only(route.back())) != 0)
    all.push_back(route);
  finder::for_each_spot(graph.neighbours(route.back()) & course.through & ~taken, [&](int spot) {
    route.push_back(spot);
    list_plainly(graph, course, route, taken | finder::only(spot), all);
    route.pop_back();
  });
}

TEST(Routes, AreAllListedWhateverTheirEnds) {
  const finder::Sheet sheet(Board(6, 6), domains::CellMap::kRankMirror);
  const finder::SpotGraph& graph = sheet.graph();
  Random random(1);
  const auto any_spot = [&] { return finder::only(random.below(graph.size())); };
  std::size_t routes = 0;
  for (int round = 0; round < 150; ++round) {
    finder::Course course{random.below(graph.size()), graph.all(), 0};
    for (int i = 0; i < 6; ++i) course.through &= ~any_spot();
    for (int i = 0; i <= round % 3 * 4; ++i) course.ends |= any_spot();
    course.through |= finder::only(course.first);
    std::vector<std::vector<int>> expected;
    list_plainly(graph, course, {course.first}, finder::only(course.first), expected);

    std::vector<std::vector<int>> listed;
    finder::list_routes(graph, course, [&](std::span<const int> spots, int unchanged) {
      std::vector<int> route = listed.empty() ? std::vector<int>{} : listed.back();
      route.resize(unchanged);
      route.insert(route.end(), spots.begin() + unchanged, spots.end());
      listed.push_back(route);
    });
    ASSERT_EQ(listed, expected) << round;
    routes += listed.size();
  }
  EXPECT_GT(routes, 200U);
}

TEST(Routes, AreToursThatChangeWhatTheySay) {
  const Tour& kumar = published_on(Board(12, 12));
  const Board& board = kumar.board();
  const auto domino = domains::CellMap::kRankDomino;
  const auto routes =
      finder::reroutings(board, kumar.path(), {domino, 4, 24, 107}, finder::Model::kNone);
  ASSERT_GT(routes.all().size(), 10U);
  for (const auto& route : routes.all()) {
    finder::Path path = kumar.path();
    routes.follow(route, path);
    const Tour tour = Tour::from_path(board, path);
    ASSERT_TRUE(tour.is_knights_tour());
    EXPECT_EQ(route.effect.key, finder::balance_of(board, domino, path).key);
    EXPECT_EQ(route.effect.key == 0, solves(tour, {.board = board}));
    for (const int i : {0, 1}) {
      EXPECT_EQ(tour.sum(board.diagonal_lines()[i]), 870 + route.effect.sums[i]);
    }
  }
}

}  // namespace
}  // namespace mkt::test

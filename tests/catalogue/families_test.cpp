#include "catalogue/families.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "catalogue/known_tours.h"
#include "support/random.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

/// Tours that differ by a few moves each from the one before, in any orientation. An end of the
/// path steps to a cell that it can reach, and the part between them is reversed.
std::vector<Tour> wandering_from(const Tour& start, int count, int stride, Random& random) {
  const Board& board = start.board();
  std::vector<Cell> path = start.path();
  std::vector<Tour> tours;
  while (std::ssize(tours) < count) {
    for (int step = 0; step < stride; ++step) {
      if (random.coin()) std::ranges::reverse(path);
      const Cell reached = random.pick(board.knight_moves(path.back()));
      std::reverse(std::ranges::find(path, reached) + 1, path.end());
    }
    tours.push_back(random.pick(symmetries_of(board)).apply(Tour::from_path(board, path)));
  }
  return tours;
}

Grid on_its_side(const Tour& tour) {
  const Board& board = tour.board();
  std::vector<int> numbers;
  for (const Line& file : board.file_lines()) {
    for (const Cell cell : file) numbers.push_back(tour.at(cell));
  }
  return {board.files(), board.ranks(), numbers};
}

/// Checks the index against a comparison of all pairs. Gives the number of families.
std::size_t expect_exact_families(const std::vector<Tour>& tours) {
  Families families;
  std::vector<std::size_t> first;
  for (std::size_t i = 0; i < tours.size(); ++i) {
    std::set<std::size_t> linked{i};
    for (std::size_t j = 0; j < i; ++j) {
      if (are_relatives(tours[i], tours[j])) linked.insert(first[j]);
    }
    first.push_back(i);
    std::ranges::replace_if(
        first, [&](std::size_t each) { return linked.contains(each); }, *linked.begin());
    const Grid grid = i % 3 == 1 ? on_its_side(tours[i]) : Grid(tours[i]);
    EXPECT_EQ(families.has_relative(grid), linked.size() > 1) << i;
    families.add(grid);
  }
  const std::set<std::size_t> firsts(first.begin(), first.end());
  std::vector<std::size_t> numbers;
  numbers.reserve(first.size());
  for (const std::size_t each : first) {
    numbers.push_back(1 + std::distance(firsts.begin(), firsts.find(each)));
  }
  EXPECT_EQ(families.numbers(), numbers);
  EXPECT_EQ(families.count(), firsts.size());
  return firsts.size();
}

TEST(Families, RelativesFollowTheDefinition) {
  Random random(1);
  std::set<int> margins;
  for (const Tour& start : published_tours()) {
    Families families;
    families.add(start);
    for (const Tour& tour : wandering_from(start, 40, 2, random)) {
      EXPECT_EQ(families.has_relative(tour), are_relatives(tour, start));
      EXPECT_EQ(families.has_relative(on_its_side(tour)), are_relatives(tour, start));
      if (start.board() == Board(8, 8)) margins.insert(shared_moves(tour, start));
    }
  }
  // 80% of 63 moves is 50.4.
  EXPECT_THAT(margins, testing::IsSupersetOf({50, 51}));
}

TEST(Families, AreThoseOfAllPairsInAnyOrder) {
  Random random(2);
  for (const Board& board : {Board(4, 10), Board(6, 10), Board(8, 8)}) {
    // Clumps of near copies, of which some touch.
    std::vector<Tour> tours;
    for (const Tour& centre : wandering_from(published_on(board), 8, 150, random)) {
      for (const Tour& tour : wandering_from(centre, 14, 3, random)) tours.push_back(tour);
    }
    const std::size_t count = expect_exact_families(tours);
    EXPECT_EQ(count > 1, board.ranks() > 4) << board.name();
    EXPECT_LT(count, 20U) << board.name();
    random.shuffle(tours);
    EXPECT_EQ(expect_exact_families(tours), count);
  }
}

TEST(Families, FindARelativeAmongManyNearCopies) {
  Random random(3);
  const std::vector<Tour> tours = wandering_from(published_on({8, 8}), 300, 1, random);
  Families families;
  for (const Tour& tour : tours) families.add(tour);
  EXPECT_EQ(families.count(), 1U);
  std::set<bool> answers;
  for (int probes = 0; probes < 60; ++probes) {
    const Tour probe = wandering_from(random.pick(tours), 1, 40, random).front();
    const bool is_related =
        std::ranges::any_of(tours, [&](const Tour& tour) { return are_relatives(probe, tour); });
    EXPECT_EQ(families.has_relative(probe), is_related);
    answers.insert(is_related);
  }
  EXPECT_EQ(answers.size(), 2U);
}

TEST(Families, KeepBoardsApart) {
  Families families;
  EXPECT_FALSE(families.has_relative(published_on({8, 8})));
  for (const Board& board : {Board(8, 8), Board(4, 7), Board(8, 8)}) {
    families.add(published_on(board));
  }
  families.add(Grid(1, 1, {1}));
  EXPECT_THAT(families.numbers(), testing::ElementsAre(1, 2, 1, 3));
}

TEST(Families, OfTheStoredTwelveByTwelveTours) {
  Families families;
  for (const Tour& tour : stored_solutions({.board = {12, 12}})) families.add(tour);
  EXPECT_EQ(families.numbers().size(), 670U);
  EXPECT_EQ(families.count(), 141U);
}

}  // namespace
}  // namespace mkt::test

#include <gmock/gmock.h>

#include <random>

#include "merge/unit_check.h"
#include "partition/ledger/slice.h"
#include "support/error.h"
#include "tests/partition/samples.h"
#include "tests/support/trees.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Position, OrdersAsAFraction) {
  EXPECT_EQ(Position::start_of({4, 2, 0}).text(), "0.42");
  EXPECT_EQ(Position::end_of({4, 2, 0}).text(), "0.421");
  EXPECT_EQ(Position::start_of({0, 0}), Position{});
  EXPECT_LT(at("0.4"), at("0.4001"));
  EXPECT_LT(at("0.77"), Position::end_of({7}));
  EXPECT_LT(Position::end_of({7}), Position::end_of({}));
  for (const char* bad : {"", "0.", "0.40", "1.1", "2", "0.4-", ".4"}) {
    EXPECT_FALSE(Position::parse(bad)) << bad;
  }
}

TEST(Region, AgreesWithSetsOfPoints) {
  std::mt19937 random(1);
  const auto draw = [&] {
    const auto point = [&] { return Position::start_of({static_cast<int>(random() % 9)}); };
    std::vector<Stretch> stretches(random() % 5);
    for (Stretch& stretch : stretches) stretch = {static_cast<int>(random() % 2), point(), point()};
    return stretches;
  };
  for (int round = 0; round < 500; ++round) {
    const std::vector<Stretch> first = draw();
    const std::vector<Stretch> second = draw();
    for (int point = 0; point < 18; ++point) {
      const auto in = [&](const std::vector<Stretch>& stretches) {
        return std::ranges::any_of(stretches, [&](const Stretch& stretch) {
          return stretch.unit == point / 9 && stretch.holds(Position::start_of({point % 9}));
        });
      };
      ASSERT_EQ(in(Region(first).intersected(Region(second)).stretches()), in(first) && in(second));
      ASSERT_EQ(in(Region(first).without(Region(second)).stretches()), in(first) && !in(second));
    }
  }
}

TEST(Units, AreReducedByJustTheProblemsSymmetries) {
  EXPECT_EQ(make_tree({})->units().size(), 136U);
  EXPECT_EQ(make_tree({.sums = kRanks})->units().size(), 272U);
  EXPECT_EQ(make_tree({.givens = {{cell_at(1), 7}}})->units().size(), 64U * 32);
}

TEST(Units, AnyImageNamesOne) {
  const auto tree = make_tree({});
  const Unit& unit = tree->units()[tree->find_unit("c8-e1")];
  EXPECT_EQ(unit.name, "c8-e1");
  EXPECT_EQ(unit.weight, 16);
  for (const char* image : {"e1-c8", "F8-D1", "a3-h5"}) {
    EXPECT_EQ(tree->find_unit(image), tree->find_unit("c8-e1")) << image;
  }
  for (const char* bad : {"a1-c1", "a1", "a1-a9", ""}) {
    EXPECT_THROW((void)tree->find_unit(bad), InputError) << bad;
  }
}

TEST(Units, PassTheIndependentCheck) {
  for (int ranks = 1; ranks <= 6; ++ranks) {
    for (int files = 1; files <= 6; ++files) {
      for (const bool closed : {false, true}) {
        for (const Turn turn : {Turn::kNone, Turn::kHalf}) {
          const Problem problem{
              .board = Board(ranks, files), .sums = kRanks, .closed = closed, .symmetry = turn};
          for (const std::string& tree : tree_names(problem)) {
            EXPECT_THAT(unit_faults(problem, tree, make_tree(problem, tree)->units()), IsEmpty());
          }
        }
      }
    }
  }
}

TEST(Units, TheCheckSeesOneMissingRepeatedOrMiscounted) {
  const std::vector<Unit> units = make_tree({})->units();
  std::vector<Unit> wrong(units.begin() + 1, units.end());
  EXPECT_THAT(unit_faults({}, kEndsTree, wrong),
              testing::Contains(HasSubstr("a8-b8 are in 0 units")));
  wrong.insert(wrong.end(), 2, units.front());
  EXPECT_THAT(unit_faults({}, kEndsTree, wrong),
              testing::Contains(HasSubstr("a8-b8 are in 2 units")));
  wrong = units;
  wrong.front().weight /= 2;
  EXPECT_THAT(unit_faults({}, kEndsTree, wrong), testing::ElementsAre(HasSubstr("has 16 images")));
}

// Journals depend on this order. If it must change, the tree needs a new name.
TEST(Tree, KeepsItsOrder) {
  const Board board(8, 8);
  const auto tree = make_tree({});
  const int unit = tree->find_unit("c8-e1");
  const auto cell = [&](const char* name) { return board.parse_cell(name); };
  const Prefix expected{{cell("c8"), cell("e7"), cell("g8")}, {cell("e1"), cell("c2")}};
  EXPECT_EQ(tree->name(), "ends1");
  EXPECT_EQ(prefixes_of(*tree, Stretch::of_node(unit, {1, 2, 0})), std::vector{expected});
}

TEST(Tree, LocatesEachTourAtItsLeaf) {
  const Problem problem{.board = Board(5, 5), .sums = kNoSums};
  const auto tree = make_tree(problem);
  int tours = 0;
  for (const Record& record : search_all(*tree, whole_tree(*tree), make_searcher(problem))) {
    const int unit = record.stretch.unit;
    for (const Tour& tour : record.tours.value_or(std::vector<Tour>{})) {
      const Position start = tree->locate(unit, tour).value_or(Position::unit_end());
      Prefix leaf = prefixes_of(*tree, {unit, start, Position::unit_end()}).at(0);
      while (!tree->is_leaf(leaf)) leaf = tree->children(leaf).at(0);
      leaf.low.insert(leaf.low.end(), leaf.high.rbegin(), leaf.high.rend());
      ASSERT_EQ(leaf.low, tour.path());
      ASSERT_FALSE(tree->locate(unit == 0 ? 1 : 0, tour));
      tours += tree->units()[unit].weight;
    }
  }
  EXPECT_EQ(tours, 1728);
}

TEST(Measure, SplitPiecesAddUp) {
  const auto tree = make_tree({});
  const Stretch stretch{7, at("0.1031"), at("0.12")};
  const std::vector<Stretch> pieces = split(*tree, stretch);
  ASSERT_GE(pieces.size(), 2U);
  EXPECT_EQ(Region(pieces), Region({stretch}));
  double share = 0;
  for (const Stretch& piece : pieces) share += share_of(*tree, piece);
  EXPECT_NEAR(share, share_of(*tree, stretch), 1e-15);
  EXPECT_DOUBLE_EQ(share_of(*tree, whole_tree(*tree)), 1);
}

TEST(Slices, TileTheTree) {
  for (const Board& board : {Board(1, 1), Board(3, 4), Board(5, 5), Board(6, 6)}) {
    const Problem problem{.board = board, .sums = kNoSums};
    const auto tree = make_tree(problem);
    for (const int count : {1, 2, 7, 1000}) {
      std::vector<Stretch> all;
      for (int index = 0; index < count; ++index) {
        const Region slice = region_of(*tree, problem, {index, count});
        all.insert(all.end(), slice.stretches().begin(), slice.stretches().end());
      }
      EXPECT_TRUE(tiles(*tree, all)) << board.name() << " in " << count;
    }
  }
}

TEST(Slices, HaveEqualSharesUpToTheLimit) {
  const auto tree = make_tree({});
  for (const Slice slice : {Slice{0, 64}, Slice{63, 64}, Slice{99'999, Slice::kMaxCount}}) {
    EXPECT_NEAR(share_of(*tree, region_of(*tree, Problem{}, slice)) * slice.count, 1, 0.03);
  }
}

}  // namespace
}  // namespace mkt::test

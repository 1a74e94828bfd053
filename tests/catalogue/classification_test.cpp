#include "catalogue/classification.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "catalogue/listing.h"
#include "catalogue/orientation.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;

const Tour& named(std::string_view name) {
  for (const Tour& tour : published_tours()) {
    if (make_listing(tour).publication->name == name) return tour;
  }
  throw std::out_of_range("no such published tour");
}

TEST(Classification, DescribesBeverleysTour) {
  const Classification facts = classify(named("27a"));
  EXPECT_EQ(facts.kind, MagicKind::kMagic);
  EXPECT_THAT(facts.diagonal_sums, ElementsAre(282, 210));
  EXPECT_EQ(facts.diagonal_distance, 72);
  EXPECT_FALSE(facts.closed);
  EXPECT_TRUE(facts.is_regular());
  EXPECT_FALSE(classify(named("27t")).is_regular());
}

TEST(Classification, GivesEachPublishedTourItsPublishedCode) {
  for (const char* name : {"27a", "01i", "14e", "00n", "00o", "27t", "07a", "14f"}) {
    EXPECT_EQ(classify(named(name)).code, std::string(name, 2));
  }
  EXPECT_THAT(classify(named("00n")).magic_shifts, ElementsAre(48));
  EXPECT_THAT(classify(named("00o")).magic_shifts, ElementsAre(16));
}

TEST(Classification, GivesOtherBoardsTheirPublishedKinds) {
  const auto facts = [](int ranks, int files) {
    return classify(published_on(Board(ranks, files)));
  };
  EXPECT_EQ(facts(12, 12).kind, MagicKind::kDiagonal);
  EXPECT_EQ(facts(4, 18).kind, MagicKind::kMagic);
  EXPECT_EQ(facts(4, 7).kind, MagicKind::kSemi);
  EXPECT_EQ(facts(4, 14).kind, MagicKind::kQuasi);
  EXPECT_EQ(facts(6, 10).kind, MagicKind::kQuasi);
  EXPECT_EQ(facts(10, 10).symmetry, PathSymmetry::kQuarterTurn);
}

TEST(Classification, NearMagicHasTheMagicSumAndTwoOthers) {
  int near = 0;
  for (const Tour& tour : all_solutions({.board = Board(4, 8), .sums = {.files = false}})) {
    const Classification facts = classify(tour);
    const std::set<int> sums(facts.file_sums.begin(), facts.file_sums.end());
    ASSERT_EQ(facts.kind == MagicKind::kNear, sums.size() == 3 && sums.contains(66));
    near += facts.kind == MagicKind::kNear ? 1 : 0;
  }
  EXPECT_GT(near, 0);
}

TEST(Classification, RecognisesEulersKind) {
  int eulers = 0;
  for (const Tour& tour : all_solutions(any_tour(Board(5, 5)))) {
    const Classification facts = classify(tour);
    // Opposite numbers of a symmetric path add to 26, so each line through the centre is magic.
    ASSERT_TRUE(facts.centre_magic || facts.symmetry == PathSymmetry::kNone);
    ASSERT_TRUE(!facts.centre_magic || (facts.rank_sums[2] == 65 && facts.diagonal_distance == 0));
    const auto on_diagonal = [&](int i) { return tour.at(cell_at(6 * i)) == 6 * i + 1; };
    if (facts.centre_magic && on_diagonal(0) && on_diagonal(1) && on_diagonal(3)) ++eulers;
  }
  EXPECT_GT(eulers, 0);
}

TEST(Classification, FindsEveryShiftThatStaysMagic) {
  for (const Tour& tour : published_tours()) {
    const Classification facts = classify(tour);
    const Problem same{.board = tour.board(), .sums = {facts.ranks_magic, facts.files_magic}};
    std::vector<int> shifts;
    for (int by = 1; facts.closed && by < tour.board().size(); ++by) {
      if (solves(tour.shifted(by), same)) shifts.push_back(by);
    }
    EXPECT_EQ(facts.magic_shifts, shifts);
  }
}

TEST(Classification, APathIsSymmetricJustWhenAnImageRedrawsIt) {
  std::set<PathSymmetry> seen;
  const std::vector<Symmetry> identity(1);
  for (const Board& board : {Board(3, 4), Board(3, 10)}) {
    for (const Tour& tour : all_solutions(any_tour(board))) {
      const auto redraws = [&](const Symmetry& symmetry) {
        return geometric_form(symmetry.apply(tour), identity) == geometric_form(tour, identity);
      };
      const PathSymmetry symmetry = *seen.insert(classify(tour).symmetry).first;
      ASSERT_EQ(symmetry == PathSymmetry::kHalfTurn, redraws({true, true}));
      ASSERT_EQ(symmetry == PathSymmetry::kMirror,
                redraws({true, false}) || redraws({false, true}));
    }
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(Names, NeverChange) {
  EXPECT_EQ(class_name(named("27a")), "8x8-n92bt8yy4c");
  EXPECT_EQ(class_name(published_on(Board(10, 10))), "10x10-nf2dg7z2d2");
  EXPECT_EQ(path_name(published_on(Board(10, 10))), "10x10-q4w7qmxqp7");
}

TEST(Names, BelongToTheWholeClass) {
  for (const Tour& tour : published_tours()) {
    const Listing listing = make_listing(tour);
    ASSERT_NE(listing.publication, nullptr);
    for (const Symmetry& symmetry : symmetries_of(tour.board())) {
      const Listing image = make_listing(symmetry.apply(tour));
      EXPECT_EQ(image.name, listing.name);
      EXPECT_EQ(image.publication, listing.publication);
      EXPECT_EQ(image.facts.quartes, listing.facts.quartes);
    }
  }
}

TEST(Names, APublicationCoversOnlyTheMagicNumberingsOfItsPath) {
  const Listing listing = make_listing(named("00n"));
  const Listing magic = make_listing(listing.tour.shifted(48));
  const Listing plain = make_listing(listing.tour.shifted(1));
  EXPECT_NE(magic.name, listing.name);
  EXPECT_EQ(magic.publication, listing.publication);
  EXPECT_EQ(plain.path, listing.path);
  EXPECT_EQ(plain.publication, nullptr);
}

TEST(Orientation, PutsTheSmallestOrTheSmallestOddCornerFirst) {
  for (const Tour& tour : published_tours()) {
    if (tour.board() != Board(8, 8)) continue;
    const std::vector<Symmetry> group = symmetries_of(tour.board());
    std::set<int> corners;
    for (const Symmetry& symmetry : group) corners.insert(symmetry.apply(tour).numbers()[0]);
    const std::vector<int> frenicle = orient(tour, group, Orientation::kFrenicle).numbers();
    EXPECT_EQ(frenicle[0], *corners.begin());
    EXPECT_LT(frenicle[1], frenicle[8]);
    std::erase_if(corners, [](int corner) { return corner % 2 == 0; });
    EXPECT_EQ(orient(tour, group, Orientation::kOddCorner).numbers()[0], *corners.begin());
  }
}

}  // namespace
}  // namespace mkt::test

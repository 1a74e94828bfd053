// The published tables of the 8x8 magic tours, computed from results/8x8. The figures are those
// of Stertenbrink, Meyrignac and Mackay (2003), Jelliss (2003) and Marlow (1988).
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <set>

#include "catalogue/catalogue.h"
#include "catalogue/known_tours.h"
#include "catalogue/listing.h"
#include "catalogue/verifier.h"
#include "reading/grid_reader.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

const std::vector<Listing>& listings() {
  static const std::vector<Listing> all = [] {
    std::vector<Listing> read;
    for (const FoundTour& found : read_tour_file(source_path("results/8x8/catalogue/tours.txt"))) {
      read.push_back(make_listing(found.grid));
    }
    return read;
  }();
  return all;
}

ClassCounts counts_where(const std::function<bool(const Classification&)>& test) {
  Catalogue catalogue({});
  for (const Listing& listing : listings()) {
    if (test(listing.facts)) catalogue.add(listing.tour.to_tour());
  }
  return catalogue.counts();
}

TEST(Chessboard, ListsEachClassOnceInFrenicleForm) {
  EXPECT_EQ(listings().size(), 140U);
  for (const Listing& listing : listings()) {
    EXPECT_EQ(join_faults(solution_faults(listing.tour.to_tour(), {})), "");
    EXPECT_EQ(listing.tour, arithmetic_form(listing.tour.to_tour(), group_of({})));
  }
}

TEST(Chessboard, HasThePublishedOpenAndClosedTours) {
  EXPECT_EQ(counts_where([](const auto& facts) { return !facts.closed; }),
            (ClassCounts{1232, 77, 77, 0}));
  EXPECT_EQ(counts_where([](const auto& facts) { return facts.closed; }),
            (ClassCounts{1008, 63, 31, 0}));
  EXPECT_EQ(counts_where([](const auto&) { return true; }), (ClassCounts{2240, 140, 108, 0}));
}

TEST(Chessboard, HasThePublishedCountsOfEachCode) {
  using Table = std::map<std::string, std::pair<std::uint64_t, std::uint64_t>>;
  Table table;
  for (const Listing& listing : listings()) table[listing.facts.code] = {};
  for (auto& row : table) {
    const ClassCounts counts =
        counts_where([&](const auto& facts) { return facts.code == row.first; });
    row.second = {counts.geometric, counts.arithmetic};
  }
  EXPECT_EQ(table, (Table{{"00", {15, 47}},
                          {"01", {9, 9}},
                          {"03", {7, 7}},
                          {"05", {7, 7}},
                          {"07", {1, 1}},
                          {"12", {16, 16}},
                          {"14", {6, 6}},
                          {"16", {1, 1}},
                          {"23", {17, 17}},
                          {"25", {2, 2}},
                          {"27", {20, 20}},
                          {"34", {7, 7}}}));
}

TEST(Chessboard, Has78RegularAnd16SymmetricPaths) {
  EXPECT_EQ(counts_where([](const auto& facts) { return facts.is_regular(); }).geometric, 78U);
  const auto turns = [](const auto& facts) { return facts.symmetry == PathSymmetry::kHalfTurn; };
  EXPECT_EQ(counts_where(turns).geometric, 16U);
}

TEST(Chessboard, ShiftsAreMultiplesOfEight) {
  for (const Listing& listing : listings()) {
    for (const int shift : listing.facts.magic_shifts) EXPECT_EQ(shift % 8, 0) << listing.name;
  }
}

TEST(Chessboard, TheDiagonalsNearestToMagicAre264And256) {
  std::map<int, std::vector<std::set<int>>> by_distance;
  for (const Listing& listing : listings()) {
    const std::vector<int>& sums = listing.facts.diagonal_sums;
    by_distance[listing.facts.diagonal_distance.value()].push_back({sums.at(0), sums.at(1)});
  }
  ASSERT_FALSE(by_distance.empty());
  EXPECT_EQ(by_distance.begin()->first, 8);
  EXPECT_EQ(by_distance.begin()->second, std::vector(9, std::set{256, 264}));
}

TEST(Chessboard, VerifyFindsEveryPublishedTourInTheCatalogue) {
  int found = 0;
  const Outcome outcome = run_mkt({"verify", "--json", source_path("data/published.txt")});
  for (const Json all = outcome.json().at("tours"); const Json& tour : all) {
    if (!tour.at("name").get<std::string>().starts_with("8x8-")) continue;
    EXPECT_TRUE(tour.at("in_catalogue").get<bool>());
    ++found;
  }
  EXPECT_EQ(found, 10);
  EXPECT_FALSE(is_in_stored_catalogue(class_name(published_tours().at(3).shifted(1))));
}

}  // namespace
}  // namespace mkt::test

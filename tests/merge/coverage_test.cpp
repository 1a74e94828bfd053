#include "merge/coverage.h"

#include <gmock/gmock.h>

#include <random>

#include "tests/partition/samples.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

Claim counted(const char* from, const char* to, std::uint64_t count) {
  return {{0, at(from), at(to)}, count};
}

class ToursInMemory final : public ClaimSource {
 public:
  explicit ToursInMemory(std::vector<Sighting> tours) : tours_(std::move(tours)) {}

  [[nodiscard]] std::string name() const override { return "memory"; }
  [[nodiscard]] std::vector<Sighting> tours_at(std::uint64_t /*line*/,
                                               std::uint64_t /*offset*/) const override {
    return tours_;
  }

 private:
  std::vector<Sighting> tours_;
};

Claim listed(const Stretch& stretch, const std::vector<Sighting>& tours) {
  return {.stretch = stretch,
          .count = tours.size(),
          .digest = digest_of(tours),
          .source = std::make_shared<ToursInMemory>(tours),
          .kinds = kinds_of(tours)};
}

Claim listed(const char* from, const char* to, const std::vector<const char*>& tours) {
  std::vector<Sighting> sightings;
  sightings.reserve(tours.size());
  for (const char* tour : tours) sightings.push_back({at(tour), hash_text(tour)});
  return listed({0, at(from), at(to)}, sightings);
}

TEST(Coverage, CountsOverlapsOnceAndNamesGaps) {
  const UnitCoverage coverage = cover_unit(
      0, {listed("0.1", "0.4", {"0.2", "0.35"}), listed("0.3", "0.6", {"0.35", "0.5"})}, true);
  EXPECT_EQ(coverage.count, 3U);
  EXPECT_EQ(coverage.repeats, 1U);
  EXPECT_THAT(coverage.conflicts, IsEmpty());
  EXPECT_THAT(coverage.gaps, ElementsAre(Stretch{0, at("0"), at("0.1")}, Stretch{0, at("0.6")}));
}

TEST(Coverage, SeesATourThatOneOfTwoRecordsLacksOrChanges) {
  const Claim whole = listed("0", "1", {"0.35"});
  EXPECT_THAT(cover_unit(0, {whole, listed("0.3", "0.4", {})}, true).conflicts, SizeIs(1));
  EXPECT_THAT(cover_unit(0, {whole, listed("0.3", "0.4", {"0.36"})}, true).conflicts, SizeIs(1));
}

TEST(Coverage, CountsAddUpOnlyOverADisjointCover) {
  std::vector<Claim> claims{counted("0", "0.5", 3), counted("0.3", "1", 4)};
  EXPECT_THAT(cover_unit(0, claims, true).gaps, SizeIs(1));

  claims.push_back(counted("0", "0.3", 2));
  const UnitCoverage coverage = cover_unit(0, claims, true);
  EXPECT_THAT(coverage.gaps, IsEmpty());
  EXPECT_EQ(coverage.count, 6U);
  EXPECT_TRUE(coverage.only_counted);
  EXPECT_THAT(cover_unit(0, claims, false).gaps, ElementsAre(Stretch{}));

  claims.push_back(counted("0.5", "1", 4));  // makes the whole 7
  EXPECT_THAT(cover_unit(0, claims, true).conflicts, SizeIs(1));
}

TEST(Coverage, FillingTheGapsOfAnyTrueClaimsGivesTheTrueCount) {
  std::mt19937 random(1);
  const auto point = [&] {
    return Position::start_of({static_cast<int>(random() % 8), static_cast<int>(random() % 3)});
  };
  for (int round = 0; round < 300; ++round) {
    std::vector<Sighting> truth(random() % 12);
    for (Sighting& tour : truth) tour = {point(), random()};
    const auto claim_on = [&](const Stretch& stretch) {
      std::vector<Sighting> inside = truth;
      std::erase_if(inside, [&](const Sighting& tour) { return !stretch.holds(tour.position); });
      return random() % 2 == 0 ? listed(stretch, inside) : Claim{stretch, inside.size()};
    };
    std::vector<Claim> claims(8);
    for (Claim& claim : claims) claim = claim_on({0, point(), point()});
    for (const Stretch& gap : cover_unit(0, claims, true).gaps) claims.push_back(claim_on(gap));

    const UnitCoverage coverage = cover_unit(0, claims, true);
    ASSERT_THAT(coverage.gaps, IsEmpty());
    ASSERT_THAT(coverage.conflicts, IsEmpty());
    ASSERT_EQ(coverage.count, truth.size());
  }
}

}  // namespace
}  // namespace mkt::test

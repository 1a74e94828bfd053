// The run directories in results/ open whole, and their journals bear out their catalogues.
#include <gmock/gmock.h>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

Json merge_again(const std::filesystem::path& stored) {
  const TempDir scratch;
  const std::filesystem::path out = scratch / "checked";
  Json result = mkt_json(0, "merge", {stored, "--out", out});
  EXPECT_TRUE(result.at("complete").get<bool>());
  const auto made = files_in(out / "catalogue");
  const auto kept = files_in(stored / "catalogue");
  EXPECT_EQ(made.size(), kept.size());
  for (const auto& [name, bytes] : kept) {
    EXPECT_TRUE(made.contains(name) && made.at(name) == bytes) << name << " differs";
  }
  return result;
}

TEST(StoredRuns, NoMagicTourOfTheChessboardHasMagicDiagonals) {
  for (const char* name : {"results/8x8", "results/intervals/8x8"}) {
    SCOPED_TRACE(name);
    const Json result = merge_again(source_path(name));
    EXPECT_EQ(result.at("problem").get<std::string>(), "--board 8x8 --sums ranks,files");
    EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 2240);
    EXPECT_EQ(result.at("diagonal").get<std::int64_t>(), 0);
  }
}

TEST(StoredRuns, TheSearchWithDiagonalsFoundNothing) {
  for (const char* name : {"results/8x8-diagonal", "results/intervals/8x8-diagonal"}) {
    SCOPED_TRACE(name);
    const Json result = merge_again(source_path(name));
    EXPECT_EQ(result.at("problem").get<std::string>(), "--board 8x8 --sums ranks,files,diagonals");
    EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 0);
  }
}

/// For a complete run that keeps its summary, but not all of its catalogue.
Json expect_summary_to_hold(const std::string& name) {
  const std::string stored = source_path(name);
  Json result = mkt_json(0, "status", {stored});
  const Json kept = Json::parse(files_in(stored + "/catalogue").at("summary.json"));
  for (const char* key : {"problem", "complete", "numbered", "arithmetic", "diagonal"}) {
    EXPECT_EQ(result.at(key), kept.at(key)) << key;
  }
  EXPECT_EQ(result.at("complete"), true);
  return result;
}

TEST(StoredRuns, TheMagicToursOf6x12AreComplete) {
  EXPECT_EQ(merge_again(source_path("results/6x12")).at("arithmetic"), 4);
}

TEST(StoredRuns, NoMagicTourOf8x10HasTheHalfTurn) {
  EXPECT_EQ(expect_summary_to_hold("results/8x10-half-turn").at("numbered"), 0);
}

TEST(StoredRuns, TheSymmetricToursOf8x12AreComplete) {
  EXPECT_EQ(expect_summary_to_hold("results/8x12-half-turn").at("arithmetic"), 75);
}

// The first two counts are Kumar's (OEIS A309271).
TEST(StoredRuns, TheMagicToursOfFourRanksAreCounted) {
  EXPECT_EQ(expect_summary_to_hold("results/4x26").at("frenicle"), 9904);
  EXPECT_EQ(expect_summary_to_hold("results/4x28").at("frenicle"), 47456);
  EXPECT_EQ(expect_summary_to_hold("results/4x30").at("frenicle"), 226156);
}

TEST(StoredRuns, NoClosedRegularTourOf12x12IsDiagonallyMagic) {
  const Json result = expect_summary_to_hold("results/12x12-regular-closed");
  EXPECT_EQ(result.at("arithmetic"), 41072);
  EXPECT_EQ(result.at("diagonal"), 0);
}

TEST(StoredRuns, SomeOpenRegularToursOf12x12AreDiagonallyMagic) {
  EXPECT_EQ(merge_again(source_path("results/12x12-regular-diagonal")).at("diagonal"), 18);
}

}  // namespace
}  // namespace mkt::test

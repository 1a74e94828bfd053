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

// Of its catalogue, only the summary is stored.
TEST(StoredRuns, NoMagicTourOf8x10HasTheHalfTurn) {
  const std::filesystem::path stored = source_path("results/8x10-half-turn");
  const TempDir scratch;
  const Json result = mkt_json(0, "merge", {stored, "--out", scratch / "checked"});
  const Json kept = Json::parse(files_in(stored / "catalogue").at("summary.json"));
  for (const char* key : {"problem", "complete", "numbered"})
    EXPECT_EQ(result.at(key), kept.at(key));
  EXPECT_TRUE(result.at("complete").get<bool>());
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 0);
}

}  // namespace
}  // namespace mkt::test

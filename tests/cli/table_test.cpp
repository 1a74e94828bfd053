// `mkt table`, and the counts by kind that it shows.
#include <gmock/gmock.h>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::MatchesRegex;

/// One key of each board of a table.
std::vector<std::int64_t> column(const std::string& options, std::string_view key) {
  std::vector<std::int64_t> counts;
  const Json table = mkt_json(0, "table --boards " + options);
  for (const Json& board : table.at("boards")) counts.push_back(board.at(key).get<std::int64_t>());
  return counts;
}

// From OEIS A165134 and A169696, Stertenbrink's tables, and Kumar's sequences times 4.
// scripts/counts does the slower ones.
TEST(Table, ReproducesPublishedCounts) {
  const std::vector<std::pair<std::string, std::vector<std::int64_t>>> rows{
      {"5x5,3x8,4x8 --sums none", {1728, 792, 62'176}},
      {"4x8,6x6 --sums ranks", {544, 352}},
      {"4x8..4x10 --step 2 --sums files", {64, 416}},
      {"6x6,4x8..4x12 --step 2", {0, 0, 0, 0}},
      {"4x14 --sums files --kind quasi-magic", {544}},
      {"4x14 --sums files --kind near-magic", {976}},
      {"4x10 --sums ranks,quasi-magic", {120}},
      {"4x10 --sums ranks,near-magic", {88}}};
  for (const auto& [options, numbered] : rows) {
    EXPECT_EQ(column(options + " --count-only", "numbered"), numbered) << options;
  }
}

TEST(Table, PrintsTextCsvAndBFilesFromTheSameRuns) {
  const TempDir dir;
  const auto table = [&](const std::string& more) {
    const Outcome outcome =
        mkt("table --boards 4x6..4x10 --step 2 --sums ranks" + more, {"--dir", dir.path()});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(outcome.err.find("Searching") != std::string::npos, more.empty());
    return outcome.out;
  };
  EXPECT_THAT(table(""), HasSubstr("board  complete  numbered  frenicle  arithmetic  geometric  "
                                   "semi-magic  quasi-magic  near-magic  cpu_seconds\n  4x6  "));
  EXPECT_THAT(table(" --format csv"),
              MatchesRegex("board,complete,numbered,frenicle,arithmetic,geometric,not-magic,"
                           "semi-magic,quasi-magic,near-magic,magic,diagonally-magic,cpu_seconds\n"
                           "4x6,yes,64,16,8,8,0,10,4,2,0,0,[0-9.]+\n4x8,yes,544,136,68,.*"));
  EXPECT_THAT(table(" --format latex"),
              testing::AllOf(HasSubstr("\\begin{tabular}{lrrrrrrr}"),
                             HasSubstr("$4 \\times 6$ & 64 & 16 & 8 & 8 & 10 & 4 & 2 \\\\\n"),
                             HasSubstr(" & 3,102 & "), EndsWith("\\end{tabular}\n")));
  // OEIS A329370, A330529 and A330611.
  EXPECT_THAT(table(" --format b-file"), EndsWith(".\n3 16\n4 136\n5 3102\n"));
  EXPECT_THAT(table(" --format b-file --term quasi-magic"), EndsWith(".\n3 4\n4 10\n5 30\n"));
  EXPECT_THAT(table(" --format b-file --term quasi-magic,near-magic --first-index 0"),
              EndsWith(".\n0 6\n1 26\n2 52\n"));
}

TEST(Table, GivesNoCountForAnUnfinishedBoardAndResumesWhatRunBegan) {
  const TempDir dir;
  const Json slice = mkt_json(0, "run --board 4x8 --sums ranks --count-only --slice 0/2",
                              {"--dir", dir / "4x8-ranks"});
  const Outcome stopped =
      mkt("table --boards 4x8..4x9 --sums ranks --count-only --time-limit 1e-9 --format csv",
          {"--dir", dir.path()});
  EXPECT_EQ(stopped.exit_code, 3);
  EXPECT_THAT(stopped.out, MatchesRegex(".*seconds\n4x8,no,,,,,,,,,,,[0-9.]+\n"));
  EXPECT_THAT(stopped.err, HasSubstr("ends early, at 4x8"));

  const Json resumed =
      mkt_json(0, "table --boards 4x8 --sums ranks --count-only", {"--dir", dir.path()})
          .at("boards")
          .at(0);
  EXPECT_EQ(resumed.at("frenicle").get<std::int64_t>(), 136);
  EXPECT_EQ(resumed.at("kinds").at("near-magic").get<std::int64_t>(), 16);
  EXPECT_EQ(resumed.at("repeats").get<std::int64_t>(), 0);
  EXPECT_GT(resumed.at("records").get<std::int64_t>(), slice.at("records").get<std::int64_t>());
}

TEST(Table, RefusesBadOptionsBeforeAnyWork) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"4x9..4x8", "no range"},
      {"4x4..5x6", "no range"},
      {"4x4..4x9 --step 2", "do not reach 4x9"},
      {"4x4..4x9 --step 0", "1 or more"},
      {"4x4..", "board"},
      {"5x5..5x6 --sums diagonals", "square board, not 5x6"},
      {"4x4 --format pdf", "not 'pdf'"},
      {"4x4 --term magic", "for --format b-file"},
      {"4x4 --format b-file --term luck", "cannot take 'luck'"},
      {"4x4 --format b-file --term geometric --count-only", "cannot tell"},
      {"4x4,5x5 --format b-file", "needs --first-index"}};
  for (const auto& [options, cause] : cases) {
    const TempDir dir;
    const Outcome outcome = mkt("table --boards " + options, {"--dir", dir.path()});
    EXPECT_EQ(outcome.exit_code, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(std::filesystem::is_empty(dir.path()));
  }
}

using Fields = std::map<std::string, std::string>;

TEST(Kinds, AreNullForAnOldCountAndMustAddUp) {
  const TempDir dir;
  const std::string kinds =
      mkt_json(0, kQuick, {"--count-only", "--dir", dir.path()}).at("kinds").dump();
  EXPECT_EQ(kinds, R"({"not magic":0,"semi-magic":110,"quasi-magic":10,"near-magic":16,)"
                   R"("magic":0,"diagonally magic":0})");
  EXPECT_EQ(mkt_json(0, "status", {dir.path()}).at("kinds").dump(), kinds);

  edit_records(dir.path(), [](Fields& record) {
    if (record.contains("kinds")) record["kinds"] = "1," + record["kinds"].substr(2);
    return true;
  });
  EXPECT_THAT(mkt("status", {dir.path()}).err, HasSubstr("kinds do not add up"));

  const Json old = mkt_json(0, "status", {source_path("tests/compat/0.1.0/runs/counted")});
  EXPECT_EQ(old.at("frenicle").get<std::int64_t>(),
            (old.at("numbered").get<std::int64_t>() + 3) / 4);
  EXPECT_TRUE(old.at("kinds").is_null());
}

TEST(Kinds, JoinAcrossListsAndCountsAndConflictWhereTheyDiffer) {
  const TempDir dir;
  mkt_json(0, kQuick, {"--slice", "0/2", "--dir", dir / "listed"});
  mkt_json(0, kQuick, {"--slice", "1/2", "--count-only", "--dir", dir / "counted"});
  const Json merged =
      mkt_json(0, "merge", {dir / "listed", dir / "counted", "--out", dir / "both"});
  EXPECT_EQ(merged.at("frenicle").get<std::int64_t>(), 136);
  EXPECT_EQ(merged.at("kinds").at("quasi-magic").get<std::int64_t>(), 10);

  mkt_json(0, kQuick, {"--dir", dir / "listed"});
  edit_records(dir / "counted", [](Fields& record) {
    if (record.contains("kinds")) record["kinds"] = "0,0,0,0," + record["count"] + ",0";
    return true;
  });
  const Outcome outcome = mkt("merge", {dir / "listed", dir / "counted", "--out", dir / "wrong"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("tours as semi-magic, and other records make it"));
}

}  // namespace
}  // namespace mkt::test

#include <gmock/gmock.h>

#include "tests/runner/runs.h"

namespace mkt::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Fields = std::map<std::string, std::string>;

class Merge : public testing::Test {
 protected:
  /// Runs a part of kQuick in a new directory below parts/.
  std::string run_part(const Words& options) {
    Words more{"--dir", parts_ + "/" + std::to_string(++count_)};
    more.insert(more.end(), options.begin(), options.end());
    EXPECT_TRUE(mkt_json(0, kQuick, more).at("selection_complete").get<bool>());
    return more[1];
  }

  Json merge(int exit_code) const { return mkt_json(exit_code, "merge", {parts_, "--out", out_}); }

  const TempDir dir_;
  const std::string parts_ = dir_ / "parts";
  const std::string out_ = dir_ / "it's; $joined";
  int count_ = 0;
};

TEST_F(Merge, SlicesGiveTheWholeCatalogue) {
  for (const char* slice : {"0/3", "1/3", "2/3"}) run_part({"--slice", slice});
  EXPECT_EQ(merge(0).at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(out_);
}

TEST_F(Merge, OverlapsCountOnce) {
  for (const char* slice : {"0/2", "1/2", "3/5"}) run_part({"--slice", slice});
  const Json first = merge(0);
  EXPECT_GT(first.at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(out_);

  fs::copy(parts_ + "/1", parts_ + "/copy", fs::copy_options::recursive);
  EXPECT_EQ(merge(0).dump(), first.dump());
}

void carry_out(const Json& commands) {
  const std::string program_folder = fs::path(mkt_command({}).front()).parent_path();
  for (const Json& command : commands) {
    const std::string script = "PATH=$1:$PATH; " + command.get<std::string>();
    EXPECT_EQ(Process({"sh", "-c", script, "sh", program_folder}).wait().exit_code, 0) << script;
  }
}

TEST_F(Merge, ItsCommandsFillTheGaps) {
  run_part({"--slice", "1/3"});
  const Json commands = merge(3).at("commands");
  ASSERT_EQ(commands.size(), 2U);
  carry_out(commands);
  EXPECT_EQ(merge(0).at("repeats").get<std::int64_t>(), 0);
  expect_whole_catalogue(out_);
}

TEST_F(Merge, TheCommandsOfCertifiedSlicesCertify) {
  mkt_json(0, "run --board 5x5 --sums diagonals --certify --slice 0/2", {"--dir", parts_});
  const Json commands = merge(3).at("commands");
  ASSERT_EQ(commands.size(), 1U);
  EXPECT_THAT(commands.front().get<std::string>(), HasSubstr("--certify --slice 1/2"));
}

TEST_F(Merge, ItsCommandsFillTheGapsBetweenCertifiedAndCountedSlices) {
  mkt_json(0, kQuick, {"--certify", "--slice", "0/3", "--dir", parts_ + "/certified"});
  run_part({"--slice", "1/3", "--count-only"});
  carry_out(merge(3).at("commands"));
  EXPECT_EQ(merge(0).at("numbered").get<std::int64_t>(), 544);
}

TEST_F(Merge, CountsAndListsJoin) {
  run_part({"--slice", "0/2", "--count-only"});
  run_part({"--slice", "1/2"});
  const Json result = merge(0);
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 544);
  EXPECT_TRUE(result.at("arithmetic").is_null());
}

TEST_F(Merge, CatchesARemovedRecord) {
  int seen = 0;
  edit_records(run_part({"--slice", "0/2"}), [&](Fields&) { return ++seen != 5; });
  run_part({"--slice", "1/2"});
  const Json commands = merge(3).at("commands");
  ASSERT_EQ(commands.size(), 1U);
  EXPECT_THAT(commands.front().get<std::string>(), HasSubstr("--slice 0/2"));
}

TEST_F(Merge, CatchesAMissingUnit) {
  edit_records(run_part({}), [](Fields& fields) { return fields["unit"] != "a4-b4"; });
  EXPECT_FALSE(merge(3).at("complete").get<bool>());
  EXPECT_THAT(read_file(out_ + "/units.tsv"), testing::ContainsRegex("a4-b4\t[0-9]+\tno"));
}

TEST_F(Merge, ReportsAConflict) {
  run_part({});
  remove_a_tour(run_part({"--slice", "0/2"}));
  const Json result = merge(1);
  EXPECT_FALSE(result.at("complete").get<bool>());
  EXPECT_THAT(result.at("faults").dump(), HasSubstr("hold different tours"));
}

TEST_F(Merge, RefusesTwoProblemsBeforeItWrites) {
  run_part({});
  mkt_json(0, "run --board 4x8 --sums files", {"--dir", parts_ + "/other"});
  const Outcome outcome = mkt("merge", {parts_, "--out", out_});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("another problem"));
  EXPECT_FALSE(fs::exists(out_));
}

TEST_F(Merge, FindsRunsBelowARunAndThroughLinks) {
  run_part({"--slice", "0/3"});
  mkt_json(3, "merge", {parts_, "--out", parts_});
  run_part({"--slice", "1/3"});
  mkt_json(0, kQuick, {"--slice", "2/3", "--dir", dir_ / "elsewhere/deep/2"});
  fs::create_directory_symlink(dir_ / "elsewhere", parts_ + "/link");
  fs::create_directory_symlink(parts_, parts_ + "/loop");
  mkt_json(0, "run --board 4x8 --sums files", {"--dir", parts_ + "/other"});

  const Outcome outcome = mkt("merge", {parts_, "--out", out_});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("passed over: " + parts_ + "/other"));
  expect_whole_catalogue(out_);
}

TEST_F(Merge, AFaultyInputIsNamedAndSpoilsNothing) {
  mkt_json(0, kQuick, {"--dir", out_});
  const auto before = files_in(out_);
  const std::string part = run_part({"--slice", "1/2"});
  mkt_json(0, "run --board 4x8 --sums files", {"--dir", dir_ / "other"});
  for (const std::string& journal : {part + "/journal", part + "/audit/mirrored"}) {
    fs::create_directories(journal);
    fs::copy(fs::directory_iterator(dir_ / "other/journal")->path(), journal + "/copy.journal");
    EXPECT_THAT(merge(1).at("faults").at(0).get<std::string>(),
                testing::StartsWith(journal + "/copy.journal:"));
    EXPECT_TRUE(files_in(out_) == before);
    EXPECT_EQ(mkt("merge", {parts_, "--out", dir_ / "new"}).exit_code, 1);
    EXPECT_FALSE(fs::exists(dir_ / "new"));
    fs::remove(journal + "/copy.journal");
  }
}

TEST_F(Merge, GapsComeAsAListForSlurmToo) {
  for (const char* slice : {"1/8", "5/8", "6/8"}) run_part({"--slice", slice});
  EXPECT_EQ(merge(3).at("array").get<std::string>(), "0,2-4,7");
  EXPECT_THAT(mkt("merge", {parts_, "--out", out_}).out, HasSubstr("--array 0,2-4,7"));
}

TEST_F(Merge, SlicesBeyondSlurmsLimitComeWithAnOffset) {
  run_part({"--slice", "1001/2002"});
  const std::string arrays =
      "--array 0-999; --array 0,2-999 with --offset 1000; --array 0-1 with --offset 2000";
  EXPECT_THAT(mkt("merge", {parts_, "--out", out_}).out, HasSubstr(arrays));
  EXPECT_THAT(mkt("status", {parts_}).out, HasSubstr(arrays));
}

TEST_F(Merge, ProposesNoSearchThatCouldNeverEnd) {
  const std::string found = dir_ / "found.txt";
  ASSERT_EQ(mkt("find --board 10x10 --sums ranks --seed 1 --threads 1", {"--out", found}).exit_code,
            0);
  const Outcome outcome = mkt("merge --json", {found, "--out", out_});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(outcome.json().at("commands"), Json::array());
  EXPECT_THAT(outcome.err, HasSubstr("No search can fill the gaps"));
  EXPECT_THAT(outcome.err, HasSubstr("mkt find --board 10x10 --sums ranks"));
}

TEST_F(Merge, StatusShowsASliceAndAWholeArray) {
  run_part({"--slice", "0/4"});
  const std::string part = run_part({"--slice", "2/4"});
  int seen = 0;
  edit_records(part, [&](Fields& fields) {
    fields["nodes"] = fields["cpu_us"] = "1000";
    return ++seen % 5 != 0;
  });
  const Json own = mkt_json(0, "status", {part});
  EXPECT_NEAR(own.at("selection_covered").get<double>(), 0.8, 0.1);
  EXPECT_NEAR(own.at("covered").get<double>(), 0.2, 0.07);
  EXPECT_THAT(mkt("status", {part}).out, HasSubstr("Of the part that was asked for, about"));

  const auto before = files_in(parts_);
  EXPECT_EQ(mkt_json(0, "status", {parts_}).at("array").get<std::string>(), "1-3");
  EXPECT_THAT(mkt("status", {parts_}).out,
              HasSubstr("Of 4 slices, 1 finished, 1 under way and 2 not started."));
  EXPECT_TRUE(files_in(parts_) == before);
}

TEST_F(Merge, FilesOfToursNeverCover) {
  const std::string tours = run_part({}) + "/catalogue/tours.txt";
  const Json result = mkt_json(3, "merge", {tours, tours, "--out", out_});
  EXPECT_EQ(result.at("problem").get<std::string>(), "--board 4x8 --sums ranks");
  EXPECT_EQ(result.at("numbered").get<std::int64_t>(), 544);
  EXPECT_EQ(result.at("covered").get<double>(), 0);
  EXPECT_EQ(result.at("commands").size(), 1U);

  merge(0);
  expect_whole_catalogue(out_);
  EXPECT_EQ(mkt("merge --sums files", {tours, "--out", dir_ / "wrong"}).exit_code, 1);
  EXPECT_FALSE(fs::exists(dir_ / "wrong"));
}

TEST_F(Merge, AFileCanRefuteACompleteSearch) {
  const std::string part = run_part({});
  fs::copy(part + "/catalogue/tours.txt", parts_ + "/tours.txt");
  edit_records(part, [](Fields& fields) {
    fields["count"] = "0";
    fields["tours"] = "";
    return true;
  });
  const Json result = mkt_json(1, "merge", {part, parts_ + "/tours.txt", "--out", out_});
  EXPECT_THAT(result.at("faults").dump(), HasSubstr("did not find"));
}

}  // namespace
}  // namespace mkt::test

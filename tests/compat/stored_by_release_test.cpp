// Run directories that the releases 0918d2d, 75e981c and f55b914 wrote open whole, and resume to
// the right totals. Their starts.tsv has the commands that made them. Only their pages, index.html,
// are left out.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/text.h"
#include "tests/support/process.h"

namespace mkt::test {
namespace {

namespace fs = std::filesystem;

/// A copy of a stored directory.
class StoredRun {
 public:
  StoredRun(const std::string& release, const std::string& name)
      : stored_(source_path("tests/compat/" + release + "/runs/" + name)) {
    fs::copy(stored_, path(), fs::copy_options::recursive);
  }

  [[nodiscard]] std::string path() const { return scratch_ / "run"; }

  /// The command must succeed. DIR, at the start of a word, stands for the copy.
  [[nodiscard]] Json mkt(std::string_view command) const {
    std::vector<std::string> words;
    for (const std::string_view word : split_text(command, ' ')) {
      words.push_back(word.starts_with("DIR") ? path().append(word.substr(3)) : std::string(word));
    }
    words.emplace_back("--json");
    const Outcome outcome = run_mkt(words);
    EXPECT_EQ(outcome.exit_code, 0) << command << '\n' << outcome.err;
    return outcome.json();
  }

  /// Today's status says what the release said, and so does a check of its catalogue.
  void expect_to_open_whole() const {
    const Json then = Json::parse(read_file(stored_ / "catalogue/summary.json"));
    const Json now = mkt("status DIR");
    for (const char* key :
         {"problem", "complete", "selection_complete", "numbered", "arithmetic", "geometric"}) {
      EXPECT_EQ(now.at(key).dump(), then.at(key).dump()) << key;
    }
    EXPECT_EQ(now.at("damaged").get<std::int64_t>(), 0);
    if (then.at("arithmetic").is_null() || then.at("arithmetic") == 0) return;
    for (const std::string format : {"txt", "json", "csv"}) {
      const Json totals = mkt("verify DIR/catalogue/tours." + format).at("totals");
      EXPECT_EQ(totals.at("valid").get<std::int64_t>(), then.at("arithmetic").get<std::int64_t>())
          << format;
    }
  }

  /// The stored work is kept, and none of it is done again.
  void expect_to_resume(const std::string& problem, int numbered) const {
    const std::int64_t nodes_before = mkt("status DIR").at("nodes").get<std::int64_t>();
    const Json result = mkt("run --dir DIR " + problem);
    EXPECT_TRUE(result.at("complete").get<bool>());
    EXPECT_EQ(result.at("numbered").get<std::int64_t>(), numbered);
    EXPECT_EQ(result.at("repeats").get<std::int64_t>(), 0);
    EXPECT_EQ(result.at("nodes").get<std::int64_t>(),
              nodes_before + result.at("ranks").at(0).at("nodes").get<std::int64_t>());
    for (const fs::directory_entry& segment : fs::directory_iterator(stored_ / "journal")) {
      EXPECT_EQ(read_file(path() / segment.path().lexically_relative(stored_)), read_file(segment));
    }
  }

 private:
  fs::path stored_;
  TempDir scratch_;
};

class EachRelease : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Stored, EachRelease, testing::Values("0.1.0", "75e981c"));

TEST_P(EachRelease, ItsStoppedRunResumes) {
  const StoredRun run(GetParam(), "stopped");
  run.expect_to_open_whole();
  run.expect_to_resume("--board 4x8 --sums ranks", 544);
  EXPECT_EQ(run.mkt("status DIR").at("arithmetic").get<std::int64_t>(), 68);
}

TEST_P(EachRelease, ItsStoppedCountResumes) {
  const StoredRun run(GetParam(), "counted");
  run.expect_to_open_whole();
  run.expect_to_resume("--board 4x8 --sums ranks --count-only", 544);
}

// That the slice counts as finished needs the migration of its start.
TEST_P(EachRelease, ItsSliceOfASymmetricRunResumes) {
  const StoredRun run(GetParam(), "symmetric");
  run.expect_to_open_whole();
  run.expect_to_resume("--board 6x6 --sums none --symmetry quarter-turn", 720);
}

TEST(Release, ItsRunWithGivensIsStillTheSameProblem) {
  const StoredRun run("0.1.0", "given");
  run.expect_to_open_whole();
  run.expect_to_resume("--given DIR/given.txt --sums none --strict", 16);
}

TEST_P(EachRelease, ItsAuditsStillCountAndGoOn) {
  const StoredRun run(GetParam(), "audited");
  run.expect_to_open_whole();
  const Json audit = run.mkt("audit DIR --all --way mirrored");
  EXPECT_EQ(audit.at("share").get<double>(), 1);
  EXPECT_EQ(audit.at("mismatches").get<std::int64_t>(), 0);
  EXPECT_NEAR(audit.at("reference_share").get<double>(), GetParam() == "0.1.0" ? 0.641 : 1, 0.001);
  run.expect_to_resume("--board 4x6 --sums ranks", 64);
}

TEST(Release, ItsStoppedRunWithQuartesResumes) {
  const StoredRun run("f55b914", "quartes");
  run.expect_to_open_whole();
  run.expect_to_resume("--quartes squares-diamonds", 720);
}

TEST(Release, ItsStoppedRunWithAHalfTurnResumes) {
  const StoredRun run("f55b914", "half-turn");
  run.expect_to_open_whole();
  run.expect_to_resume("--board 6x10 --sums files --symmetry half-turn", 104);
}

// A new directory would be divided by tilings, and the whole takes hours by ends.
TEST(Release, ItsRunWithQuartesOnAWideBoardGoesOnByEnds) {
  const StoredRun run("f55b914", "quartes-wide");
  run.expect_to_open_whole();
  const auto nodes_before = run.mkt("status DIR").at("nodes").get<std::int64_t>();
  const Json result =
      run.mkt("run --dir DIR --board 8x12 --quartes regular --closed --slice 0/100000");
  EXPECT_TRUE(result.at("selection_complete").get<bool>());
  EXPECT_GT(result.at("nodes").get<std::int64_t>(), nodes_before);
}

TEST(Release, ItsCertifiedSliceOpensWithItsChecker) {
  const StoredRun run("f55b914", "certified");
  run.expect_to_open_whole();
  EXPECT_THAT(run_mkt({"status", run.path()}).out, testing::HasSubstr("93b2b5fc666c3700"));
  run.expect_to_resume("--board 4x8 --sums ranks", 544);
}

constexpr std::string_view kHashOfItsChecker =
    "bc8643de1ffa2054320118a203390ec8fc8980d044e2c69b5dc8538dc80af0c0";

TEST(Release, ItsReceiptsOpenWithTheirToursAndTheirChecker) {
  const std::string whole = source_path("tests/compat/75e981c/receipts/whole");
  const Json status = run_mkt({"status", whole, "--json"}).json();
  EXPECT_EQ(status.at("certified"), true);
  EXPECT_EQ(status.at("arithmetic"), 8);
  EXPECT_EQ(status.at("sha256").get<std::string>(), kHashOfItsChecker);
  EXPECT_EQ(status.at("part_receipts").at(0).at("tours").size(), 16U);
  EXPECT_THAT(run_mkt({"status", whole}).out, testing::HasSubstr(std::string(kHashOfItsChecker)));
}

TEST(Release, ItsHalfFinishedReceiptsOpenAndARunLeavesThemAlone) {
  const TempDir dir;
  const std::string receipts =
      read_file(source_path("tests/compat/75e981c/receipts/half/receipts-1-2.txt"));
  dir.write("receipts-1-2.txt", receipts);
  const Json before = run_mkt({"status", dir.path(), "--json"}).json();
  EXPECT_EQ(before.at("certified"), false);
  EXPECT_EQ(before.at("accepted_parts"), 2);
  EXPECT_EQ(before.at("part_receipts").at(0).at("tours").size(), 4U);

  run_mkt({"run", "--board", "4x6", "--sums", "ranks", "--certify", "--dir", dir.path()});
  const Json after = run_mkt({"status", dir.path(), "--json"}).json();
  EXPECT_EQ(after.at("certified"), true);
  EXPECT_EQ(after.at("part_receipts"), before.at("part_receipts"));
}

TEST(Release, AReceiptThatAnyoneCouldTypeIsOnlyRead) {
  const TempDir dir;
  const auto status_with = [&](const std::string& tours) {
    dir.write("receipts.txt", "checked 8x8 ranks,files part 0/1 records 1 tours " + tours +
                                  " seconds 1 sha256 " + std::string(kHashOfItsChecker) + "\r\n");
    return run_mkt({"status", dir.path()});
  };
  const Outcome typed = status_with("0");
  EXPECT_THAT(typed.out, testing::HasSubstr("checked no proof"));
  EXPECT_THAT(typed.out, testing::Not(testing::HasSubstr("Certified")));
  EXPECT_EQ(status_with("2").exit_code, 1);
}

}  // namespace
}  // namespace mkt::test

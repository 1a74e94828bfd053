// The receipts in results/ are whole, and agree with the stored runs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <regex>

#include "reading/grid_reader.h"
#include "tests/checker/proofs.h"

namespace mkt::test {
namespace {

/// Of the mkt-check-lean that accepted both runs.
constexpr std::string_view kHashOfStoredRuns =
    "ce2bf2f145051627e859d5891a326c0ccc1f76036ea2f1510cea031dcad11046";

std::set<Tour> magic_classes_in(const std::string& run) {
  std::vector<Tour> found;
  for (const FoundTour& tour : read_tour_file(source_path(run + "/catalogue/tours.txt"))) {
    found.push_back(tour.grid);
  }
  return classes_of({}, found);
}

std::string stored_receipts(const std::string& run) {
  const std::string hash(kHashOfStoredRuns.substr(0, 8));
  return read_file(source_path(run + "/receipts/mkt-check-lean-" + hash + ".txt"));
}

void expect_verified(const std::string& name, const std::string& sums, int numbered) {
  const std::string run = source_path(name);
  const Json status = run_mkt({"status", run, "--json"}).json();
  EXPECT_EQ(status.at("problem"), "--board 8x8 --sums " + sums);
  EXPECT_EQ(status.at("certified"), true);
  EXPECT_EQ(status.at("numbered"), numbered);
  EXPECT_EQ(status.at("checkers").at(0).at("sha256"), kHashOfStoredRuns);
  EXPECT_EQ(run_checkers({"--sums", sums, "--total"}, stored_receipts(name)).exit_code, 0);
}

TEST(Receipts, OfTheVerifiedCheckerShowThatNoTourIsDiagonallyMagic) {
  expect_verified("results/8x8-diagonal", "ranks,files,diagonals", 0);
}

TEST(Receipts, OfTheVerifiedCheckerShowThatTheIntervalKernelMissedNoMagicTour) {
  expect_verified("results/8x8", "ranks,files", 2240);
  EXPECT_EQ(magic_classes_in("results/8x8"), magic_classes_in("results/intervals/8x8"));
}

class VerifiedTotal : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_lean_checker() && std::getenv("CI") == nullptr) GTEST_SKIP() << "run scripts/lean";
  }

  static std::string total(const std::string& receipts, const std::string& sums = "magic") {
    return Process({MKT_BUILD_DIR "/mkt-check-lean", "--sums", sums, "--total"}, receipts)
        .wait()
        .out;
  }

  static std::string edited(const std::string& text, const char* from, const char* to) {
    return std::regex_replace(text, std::regex(from), to, std::regex_constants::format_first_only);
  }
};

// Any edit of the checker voids its receipts, and calls for both proofs anew.
TEST_F(VerifiedTotal, TheStoredRunsAreOfTodaysChecker) {
  EXPECT_THAT(Process({MKT_BUILD_DIR "/mkt-check-lean", "--version"}).wait().out,
              testing::HasSubstr(std::string(kHashOfStoredRuns)));
}

TEST_F(VerifiedTotal, CountsClassesOnlyWithEveryPrintedTour) {
  const std::string covered = "covered 8x8 ranks,files prefixes 81443\n";
  const std::string receipts = stored_receipts("results/8x8");
  EXPECT_EQ(total(receipts), covered + "classes 140\n");
  EXPECT_EQ(total(receipts + receipts), covered + "classes 140\n");

  const char* board = R"(\n\d[\d ]+)";
  EXPECT_EQ(total(edited(receipts, "tours 0 ", "tours 7 ")), covered);
  EXPECT_EQ(total(edited(receipts, "tours 1 ", "tours 0 ")), covered);
  EXPECT_EQ(total(edited(receipts, board, "")), covered);
  EXPECT_EQ(total(edited(receipts, R"((\n\d[\d ]+)\n\d[\d ]+)", "$1$1")), covered);
  EXPECT_EQ(total(std::regex_replace(receipts, std::regex(board), "")), covered);
  EXPECT_THAT(total(edited(receipts, "\nchecked.*", "")),
              testing::MatchesRegex("uncovered [^\n]*\n"));
}

TEST_F(VerifiedTotal, CountsOnlyMagicToursAndEachClassOnce) {
  const auto total_of = [](const std::vector<Tour>& tours, const std::string& sums) {
    std::string text;
    for (const Tour& tour : tours) {
      for (const int number : tour.numbers()) text += std::to_string(number) + ' ';
      text += '\n';
    }
    text += "checked 8x8 " + sums + " part 0/1 records 1 tours " + std::to_string(tours.size());
    const std::string verdict = total(text, sums);
    return verdict.substr(verdict.find('\n') + 1);
  };
  const Tour magic = *magic_classes_in("results/8x8").begin();
  std::vector<Tour> images;
  for (const Symmetry& symmetry : group_of(Problem{})) images.push_back(symmetry.apply(magic));
  ASSERT_EQ(images.size(), 16U);
  EXPECT_EQ(total_of(images, "ranks,files"), "classes 1\n");
  EXPECT_EQ(total_of({magic}, "ranks,files,diagonals"), "");

  samples::Dice dice(1);
  EXPECT_EQ(total_of({samples::random_tour(Board(8, 8), dice)}, "ranks,files"), "");
  // With two ranks swapped it is a magic square still, but no tour.
  std::vector<int> square(magic.numbers().begin(), magic.numbers().end());
  std::swap_ranges(square.begin(), square.begin() + 8, square.begin() + 8);
  EXPECT_EQ(total_of({Tour(Board(8, 8), square)}, "ranks,files"), "");
}

TEST_F(VerifiedTotal, CountsNoClassWithDiagonals) {
  EXPECT_EQ(total(stored_receipts("results/8x8-diagonal"), "diagonally-magic"),
            "covered 8x8 ranks,files,diagonals prefixes 81443\nclasses 0\n");
}

TEST_F(VerifiedTotal, RunsInTwoGigabytesOfAddressSpace) {
  const Outcome outcome = Process({"bash", "-c", R"(ulimit -v 2000000 && "$0" --total)",
                                   MKT_BUILD_DIR "/mkt-check-lean"})
                              .wait();
  EXPECT_THAT(outcome.out, testing::StartsWith("uncovered")) << outcome.err;
}

TEST(Receipts, OfPartsListExactlyTheMagicToursThatTheIntervalKernelFound) {
  const Json receipts = run_mkt({"status", source_path("results/intervals/8x8"), "--json"})
                            .json()
                            .at("part_receipts")
                            .at(0);
  EXPECT_EQ(receipts.at("complete"), true);
  std::vector<Tour> certified;
  for (const Json& numbers : receipts.at("tours"))
    certified.emplace_back(Board(8, 8), numbers.get<std::vector<int>>());
  EXPECT_EQ(certified.size(), 154U);
  EXPECT_EQ(classes_of({}, certified).size(), 140U);
  EXPECT_EQ(classes_of({}, certified), magic_classes_in("results/intervals/8x8"));
}

}  // namespace
}  // namespace mkt::test

// `mkt find`, as a user runs it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "catalogue/families.h"
#include "catalogue/grid_writer.h"
#include "reading/grid_reader.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> semi_magic(std::vector<std::string> more) {
  more.insert(more.begin(), {"find", "--board", "10x10", "--sums", "ranks"});
  return more;
}

std::string totals(std::string_view tours) {
  const Outcome verify = run_mkt({"verify", "--sums", "ranks", "-"}, tours);
  EXPECT_EQ(verify.exit_code, 0) << verify.err;
  return verify.out;
}

TEST(Find, ThreadsPrintDistinctToursUpToTheLimit) {
  const Outcome find = run_mkt(semi_magic({"--limit", "40", "--threads", "3"}));
  EXPECT_EQ(find.exit_code, 0);
  EXPECT_THAT(totals(find.out), HasSubstr("40 valid, 40 distinct"));
}

TEST(Find, OneThreadRepeatsItselfAndOutSkipsWhatItHolds) {
  const TempDir dir;
  const std::string file = dir.write("found.txt", "# no line break after this");
  const auto command = semi_magic({"--limit", "5", "--threads", "1", "--seed", "3", "--out", file});
  const std::string first = run_mkt(command).out;
  const std::string second = run_mkt(command).out;
  EXPECT_EQ(first + second,
            run_mkt(semi_magic({"--limit", "10", "--threads", "1", "--seed", "3"})).out);
  EXPECT_THAT(totals(read_file(file)), HasSubstr("10 valid, 10 distinct"));
}

TEST(Find, SearchesThatShareAFileAddEachClassOnce) {
  const TempDir dir;
  // With one seed, each would add just the tours of the other.
  const auto command = mkt_command(
      semi_magic({"--limit", "150", "--threads", "1", "--seed", "3", "--out", dir / "found.txt"}));
  Process one(command);
  Process other(command);
  EXPECT_THAT(totals(one.wait().out + other.wait().out), HasSubstr("300 valid, 300 distinct"));
  EXPECT_THAT(totals(read_file(dir / "found.txt")), HasSubstr("300 valid, 300 distinct"));
}

TEST(Find, VariedToursAreNoRelativesOfEachOtherOrOfTheFile) {
  const TempDir dir;
  const auto command = semi_magic(
      {"--varied", "--limit", "10", "--threads", "1", "--seed", "1", "--out", dir / "found.txt"});
  EXPECT_THAT(run_mkt(command).err, HasSubstr("They make 10 families."));
  EXPECT_THAT(run_mkt(command).err, HasSubstr("They make 10 families."));
  const auto tours = read_tour_file(dir / "found.txt");
  ASSERT_EQ(tours.size(), 20U);
  for (std::size_t i = 0; i < tours.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(are_relatives(tours[i].grid, tours[j].grid));
  }
}

TEST(Find, CountsTheFamiliesOfItsTours) {
  const Outcome find =
      run_mkt(semi_magic({"--limit", "60", "--threads", "1", "--seed", "1", "--json"}));
  Families families;
  for (const auto& found : read_tours(find.out)) families.add(found.grid);
  EXPECT_EQ(find.json().at("families"), families.count());
  EXPECT_GT(families.count(), 0U);
  EXPECT_LT(families.count(), 30U);
}

TEST(Find, NoTourOfFromIsFound) {
  const Outcome find = run_mkt({"find", "--from", source_path("results/8x8/catalogue/tours.txt"),
                                "--seed", "1", "--threads", "1", "--time-limit", "0.3s"});
  EXPECT_EQ(find.out, "");
  EXPECT_THAT(find.err, HasSubstr("Found 0 tours"));
  EXPECT_THAT(find.err, HasSubstr("complete, and has 140 classes"));
}

TEST(Find, OnlyATourThatIsNotStoredIsCalledNew) {
  const Outcome stored = run_mkt({"find", "--board", "12x12", "--sums", "diagonally-magic",
                                  "--seed", "1", "--threads", "1", "--json"});
  const std::string name = stored.json().at("tours").at(0).at("known");
  EXPECT_THAT(stored.err, HasSubstr("It is known already (" + name + ")"));
  EXPECT_THAT(stored.err, Not(HasSubstr("new")));

  const Outcome other = run_mkt(semi_magic({"--seed", "1", "--threads", "1", "--json"}));
  EXPECT_TRUE(other.json().at("tours").at(0).at("known").is_null());
  EXPECT_THAT(other.err, Not(testing::ContainsRegex("new|known")));
}

TEST(Find, ACompleteCatalogueTakesThePlaceOfAnotherSeed) {
  const Outcome find =
      run_mkt({"find", "--diagonal-sums", "348,168", "--limit", "3", "--time-limit", "0.05s"});
  EXPECT_THAT(find.err, HasSubstr("complete, and has 2 classes"));
  EXPECT_THAT(find.err, Not(HasSubstr("--seed")));
}

TEST(Find, SaysThatAGridHasNoCompletionAndNamesItsFile) {
  const TempDir dir;
  // The corner a5 has two moves, and neither would be left to it.
  const std::string file =
      dir.write("my grid.txt", ". . . . .\n. . 6 . .\n. 12 . . .\n. . . . .\n. . . . 25\n");
  const Outcome find = run_mkt({"find", "--given", file, "--sums", "none"});
  EXPECT_THAT(find.err, HasSubstr("there is no such tour"));
  EXPECT_THAT(find.err, HasSubstr("--given '" + file + "'"));
  EXPECT_THAT(find.err, Not(HasSubstr("numbers in place")));
}

TEST(Find, OutputThatCannotBeWrittenLeavesItUnfinished) {
  const Outcome file = run_mkt(semi_magic({"--out", "/dev/full"}));
  EXPECT_EQ(file.exit_code, 3);
  EXPECT_THAT(file.err, HasSubstr("No space left"));
  EXPECT_EQ(read_tours(file.out).size(), 1U);

  std::vector<std::string> command = mkt_command(semi_magic({"--limit", "1000000"}));
  command.insert(command.begin(), {"sh", "-c", R"("$0" "$@" >/dev/full)"});
  const Outcome printed = Process(command).wait();
  EXPECT_EQ(printed.exit_code, 3);
  EXPECT_THAT(printed.err, HasSubstr("standard output"));
}

TEST(Find, AnInterruptLosesNoTour) {
  const TempDir dir;
  const std::string file = dir.write("found.txt", "");
  Process process(mkt_command(semi_magic({"--limit", "100000000", "--out", file, "--json"})));
  while (std::filesystem::file_size(file) == 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  process.send(SIGINT);
  const Outcome find = process.wait();
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_EQ(find.json().at("tours").size(), read_tour_file(file).size());
}

TEST(Find, AFullDiskStopsItWithWholeGridsInTheFile) {
  const TempDir dir;
  std::vector<std::string> command =
      mkt_command(semi_magic({"--limit", "3", "--out", dir / "found.txt"}));
  // The file is too near its limit for a whole grid; standard output is not.
  const std::string before = "# " + std::string(3900, '-') + "\n\n";
  dir.write("found.txt", before);
  command.insert(command.begin(), {"prlimit", "--fsize=4000"});
  const Outcome find = Process(command).wait();
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_THAT(find.err, HasSubstr("cannot add to"));
  EXPECT_EQ(read_file(dir / "found.txt"), before);
  EXPECT_FALSE(read_tours(find.out).empty());
}

TEST(Find, WhenTimeRunsOutItSaysHowNearAndClaimsNothing) {
  const Outcome find = run_mkt({"find", "--board", "6x12", "--closed", "--time-limit", "0.05s"});
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_EQ(find.out, "");
  EXPECT_THAT(find.err, HasSubstr("nearest"));
  EXPECT_THAT(find.err, HasSubstr("proves nothing"));
  EXPECT_THAT(find.err, Not(HasSubstr("no such tour")));
}

TEST(Find, ADiagonallyMagicChessboardIsSentToTheProof) {
  const Outcome find = run_mkt({"find", "--sums", "diagonally-magic", "--time-limit", "0.05s"});
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_THAT(find.err, HasSubstr("--certify"));
  EXPECT_THAT(find.err, Not(HasSubstr("--time-limit")));
}

TEST(Find, TheoryAnswersAtOnce) {
  const Outcome find = run_mkt({"find", "--board", "10x10", "--json"});
  EXPECT_EQ(find.exit_code, 0);
  EXPECT_THAT(find.json().at("impossible").get<std::string>(), HasSubstr("4k+2"));
  EXPECT_TRUE(find.json().at("tours").empty());
}

TEST(Find, EulersTourFollowsFromItsDiagonal) {
  const Outcome find = run_mkt({"find", "--given", "-", "--sums", "none"},
                               "1 . . . .\n. 7 . . .\n. . 13 . .\n. . . 19 .\n. . . . 25\n");
  const Tour tour = read_tours(find.out).at(0).grid;
  EXPECT_EQ(tour.at(cell_at(6)), 7);
  EXPECT_EQ(tour.sum(tour.board().rank_lines()[2]), 65);
  EXPECT_EQ(tour.sum(tour.board().file_lines()[2]), 65);
}

TEST(Find, FromSetsTheBoard) {
  const std::string kumar = format_grid(published_on(Board(12, 12)));
  const Outcome find = run_mkt({"find", "--from", "-", "--sums", "diagonally-magic"}, kumar);
  EXPECT_THAT(totals(kumar + "\n" + find.out), HasSubstr("2 distinct, 2 magic, 2 diagonally"));
}

TEST(Find, BadInputIsNamedAndChangesNothing) {
  const TempDir dir;
  const std::string page = dir.write("page.json", "[[1]]\n");
  const std::string marlow = dir.write("marlow.txt", format_grid(published_on(Board(10, 10))));
  const std::string huge = dir.write("huge.txt", "");
  std::filesystem::resize_file(huge, 300 << 20);
  const std::string clash = dir.write("clash.txt", "1 2 . .\n. . . .\n. . . .\n");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"find", "--limit", "0"}, "--limit"},
      {{"find", "--without", "luck"}, "no source 'luck'"},
      {{"find", "--out", page}, "page.json:1"},
      {{"find", "--out", huge}, "larger than 256 MB"},
      {{"find", "--out", dir / "missing/found.txt"}, "cannot write"},
      {{"find", "--from", marlow, "--board", "8x8"}, "10x10, not 8x8"},
      {{"find", "--board", "15x17", "--sums", "none"}, "limit"},
      {{"find", "--given", clash, "--sums", "none"}, "1 on a3 and 2 on b3"},
      {{"run", "--given", clash, "--sums", "none"}, "1 on a3 and 2 on b3"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = run_mkt(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(read_file(page), "[[1]]\n");
}

}  // namespace
}  // namespace mkt::test

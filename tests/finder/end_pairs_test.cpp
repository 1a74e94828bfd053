// `mkt find --units`, `mkt find --each-unit`, and the map that `mkt units` makes of their tours.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "board/ends.h"
#include "catalogue/grid_writer.h"
#include "reading/grid_reader.h"
#include "tests/finder/examples.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// 4x7 has units with tours and units without, and more of them than keep their finders.
const Problem kSmall{.board = Board(4, 7), .sums = kFiles};

constexpr const char* kStoredTours = "results/exploring/10x10-ends/tours.txt";

Outcome on_small(const std::string& command, std::vector<std::string> more) {
  more.insert(more.begin(), {command, "--board", "4x7", "--sums", "files"});
  return run_mkt(more);
}

std::string name_of_ends(const Tour& tour) {
  const auto [first, last] = ends_of(tour);
  return tour.board().name(first) + "-" + tour.board().name(last);
}

/// By the name of their ends, and found without units or symmetry.
const std::map<std::string, std::vector<Tour>>& small_solutions() {
  static const auto by_ends = [] {
    std::map<std::string, std::vector<Tour>> all;
    for (const Tour& tour : all_solutions(kSmall)) all[name_of_ends(tour)].push_back(tour);
    return all;
  }();
  return by_ends;
}

std::size_t true_count(const Json& unit) {
  const auto found = small_solutions().find(unit.at("name"));
  return found == small_solutions().end() ? 0 : found->second.size();
}

std::size_t count_verdicts(const Json& report, std::string_view verdict) {
  return std::ranges::count_if(report.at("units"),
                               [&](const Json& unit) { return unit.at("verdict") == verdict; });
}

TEST(EachUnit, DecidesEveryUnitOfASmallBoardRightly) {
  for (const char* seed : {"1", "2"}) {
    const Outcome find =
        on_small("find", {"--each-unit", "--json", "--seed", seed, "--threads", seed});
    EXPECT_EQ(find.exit_code, 0) << find.err;
    const Json report = find.json();
    for (const Json& unit : report.at("units")) {
      EXPECT_EQ(unit.at("verdict"), true_count(unit) > 0 ? "tour" : "none") << unit;
    }
    EXPECT_EQ(report.at("tours").size(), count_verdicts(report, "tour"));
    EXPECT_GT(report.at("tours").size(), 1U);
  }
}

TEST(EachUnit, DecidesEveryUnitAsARunDoesWhereNoLineMustBeMagic) {
  const TempDir dir;
  const auto on_problem = [](const std::string& command, std::vector<std::string> more) {
    more.insert(more.begin(), {command, "--board", "8x4", "--magic-lines", "3"});
    return run_mkt(more);
  };
  const Json found = on_problem("find", {"--each-unit", "--json", "--seed", "1"}).json();
  ASSERT_EQ(on_problem("run", {"--dir", dir / "run"}).exit_code, 0);
  const Json searched = run_mkt({"units", dir / "run", "--json"}).json();
  EXPECT_EQ(count_verdicts(found, "undecided"), 0U);
  EXPECT_GT(count_verdicts(found, "none"), 0U);
  for (std::size_t unit = 0; unit < searched.at("units").size(); ++unit) {
    EXPECT_EQ(found.at("units").at(unit).at("verdict"), searched["units"][unit].at("verdict"));
  }
}

TEST(EachUnit, WithoutAnExhaustiveSearchItProvesNothing) {
  const Outcome find =
      on_small("find", {"--each-unit", "--json", "--without", "restarts,sweep,guesses,walk"});
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_EQ(count_verdicts(find.json(), "none"), 0U);
  EXPECT_THAT(find.err, HasSubstr("proves nothing"));
}

TEST(EachUnit, ResumesFromItsFile) {
  const TempDir dir;
  const std::string file = dir / "ends.txt";
  for (const char* seed : {"1", "1", "2"}) {
    EXPECT_EQ(run_mkt({"find", "--board", "10x10", "--sums", "ranks", "--each-unit", "--limit",
                       "10", "--out", file, "--seed", seed})
                  .exit_code,
              0);
  }
  const std::vector<FoundTour> tours = read_tour_file(file);
  EXPECT_EQ(tours.size(), 30U);
  for (const FoundTour& found : tours) EXPECT_EQ(found.title, "ends " + name_of_ends(found.grid));
  EXPECT_THAT(run_mkt({"units", file, "--sums", "ranks"}).err,
              HasSubstr("Of 650 units: 30 with a tour, 0 proved to have none, 620 undecided."));
}

TEST(FindUnits, GivesEveryClassWithTheEndsAsTheyWereNamed) {
  // The last name is an image of a unit, and not the unit's own name.
  const auto& [name, solutions] = *small_solutions().rbegin();
  std::set<Tour> classes;
  for (const Tour& tour : solutions) classes.insert(arithmetic_form(tour, group_of(kSmall)));
  const Outcome find = on_small("find", {"--units", name, "--limit", "1000"});
  EXPECT_EQ(find.exit_code, 3);
  EXPECT_THAT(find.err, HasSubstr("no other tour"));
  EXPECT_THAT(find.err, HasSubstr("mkt run --board 4x7 --sums files --units " + name));
  const auto tours = read_tours(find.out);
  EXPECT_EQ(tours.size(), classes.size());
  for (const auto& found : tours) EXPECT_EQ(name_of_ends(found.grid), name);
}

TEST(FindUnits, SaysWhichFileHasATourThatItDoesNotPrint) {
  const TempDir dir;
  const auto& [name, solutions] = *small_solutions().begin();
  std::string all;
  for (const Tour& tour : solutions) all += format_grid(tour) + '\n';
  const std::string file = dir.write("held.txt", all);
  for (const char* option : {"--from", "--out"}) {
    const Outcome find = on_small("find", {"--units", name, option, file});
    EXPECT_EQ(find.out, "");
    EXPECT_THAT(find.err, HasSubstr("For 1 unit the tour is in " + file));
    EXPECT_THAT(find.err, HasSubstr("mkt show " + file + " --units "));
  }
  EXPECT_THAT(on_small("find", {"--units", name}).err, Not(HasSubstr("mkt show")));
}

TEST(FindUnits, WalksToARarePairFromThoseBesideIt) {
  const TempDir dir;
  std::string others;
  for (const FoundTour& found : read_tour_file(source_path(kStoredTours))) {
    if (found.title != "ends a9-a2") others += format_grid(found.grid) + '\n';
  }
  const Outcome find = run_mkt({"find", "--sums", "ranks", "--units", "a9-a2", "--from",
                                dir.write("others.txt", others), "--without", "guesses,mirrors",
                                "--seed", "1", "--threads", "1"});
  EXPECT_EQ(name_of_ends(read_tours(find.out).at(0).grid), "a9-a2");
}

TEST(FindUnits, AUnitWithoutToursIsNotTheWholeProblem) {
  const Outcome find = on_small("find", {"--units", "a3-b3"});
  EXPECT_THAT(find.err, HasSubstr("Of 1 unit: 0 with a tour, 1 proved to have none"));
  EXPECT_THAT(find.err, HasSubstr("no such tour with those ends"));
}

TEST(UnitMap, ARunGivesEachUnitItsCount) {
  const TempDir dir;
  ASSERT_EQ(on_small("run", {"--dir", dir / "run"}).exit_code, 0);
  const Outcome units = run_mkt({"units", dir / "run", "--json", "--svg", dir / "map.svg"});
  ASSERT_EQ(units.exit_code, 0) << units.err;
  const Json report = units.json();
  const std::string picture = read_file(dir / "map.svg");
  for (const Json& unit : report.at("units")) {
    EXPECT_EQ(unit.at("tours"), true_count(unit)) << unit;
    EXPECT_EQ(unit.at("verdict"), true_count(unit) > 0 ? "tour" : "none") << unit;
    EXPECT_THAT(picture, HasSubstr(">" + std::to_string(true_count(unit)) + "</text>"));
  }
  EXPECT_THAT(picture, Not(HasSubstr(">?<")));
}

TEST(UnitMap, JoinsAPartOfARunWithAFileOfTours) {
  const TempDir dir;
  ASSERT_EQ(on_small("run", {"--dir", dir / "run", "--units", "a3-b3"}).exit_code, 0);
  const Tour& tour = small_solutions().rbegin()->second.front();
  const std::string file =
      dir.write("tours.txt", format_grid(tour) + "\n" + format_grid(published_on(Board(8, 8))));
  const Outcome units = run_mkt({"units", dir / "run", file, "--svg", dir / "map.svg"});
  EXPECT_THAT(units.err, HasSubstr("1 with a tour, 1 proved to have none"));
  EXPECT_THAT(units.err, HasSubstr("passed over 1 grid"));
  EXPECT_THAT(units.out, HasSubstr("a3-b3\t8\tnone\t0\n"));
  EXPECT_THAT(units.out, HasSubstr("\ttour\t-\n"));
  EXPECT_THAT(read_file(dir / "map.svg"), HasSubstr(">?<"));
}

TEST(UnitMap, TheStoredOneHasATourOfEveryUnitAndLeadsToIt) {
  const Outcome units = run_mkt({"units", source_path(kStoredTours), "--sums", "ranks"});
  EXPECT_THAT(units.err, HasSubstr("Of 650 units: 650 with a tour"));
  EXPECT_EQ(units.out, read_file(source_path("results/exploring/10x10-ends/units.tsv")));
  for (const FoundTour& found : read_tour_file(source_path(kStoredTours))) {
    EXPECT_EQ(found.title, "ends " + name_of_ends(found.grid));
  }

  const std::string picture = read_file(source_path("results/exploring/10x10-ends/map.svg"));
  EXPECT_THAT(picture, HasSubstr("mkt show tours.txt --where ranks --units a10-b10"));
  const Outcome shown = run_mkt(
      {"show", source_path(kStoredTours), "--where", "ranks", "--units", "a10-b10", "--text", "-"});
  EXPECT_EQ(read_tours(shown.out).size(), 1U);
}

TEST(UnitMap, TheLegendExplainsJustTheMarksThatAppear) {
  const TempDir dir;
  const std::string file = dir.write("one.txt", format_grid(small_solutions().begin()->second[0]));
  const std::string of_file = on_small("units", {file, "--svg", "-"}).out;
  EXPECT_THAT(of_file, testing::AllOf(HasSubstr("? is undecided"), HasSubstr("white cell"),
                                      HasSubstr("may stand on several cells"),
                                      Not(HasSubstr("with 0")), Not(HasSubstr("number counts"))));
  ASSERT_EQ(on_small("run", {"--dir", dir / "run", "--count-only"}).exit_code, 0);
  const std::string of_count = run_mkt({"units", dir / "run", "--svg", "-"}).out;
  EXPECT_THAT(of_count, testing::AllOf(HasSubstr("with 0"), HasSubstr("number counts"),
                                       Not(HasSubstr("? is")), Not(HasSubstr("With +")),
                                       Not(HasSubstr("mkt show"))));
}

TEST(UnitMap, TheoryAndGivensSettleUnits) {
  EXPECT_THAT(run_mkt({"units", "--board", "6x6", "--svg", "-"}).out, HasSubstr(" 0 undecided"));
  const Outcome given = run_mkt({"units", "--given", "-", "--sums", "none", "--svg", "-"},
                                "1 . . .\n. . . .\n. . . .\n");
  EXPECT_THAT(given.err, HasSubstr("0 with a tour, 66 proved to have none, 6 undecided"));
}

TEST(UnitMap, BadInputIsNamed) {
  const TempDir dir;
  const std::string marlow = dir.write("marlow.txt", format_grid(published_on(Board(10, 10))));
  ASSERT_EQ(on_small("run", {"--dir", dir / "run", "--units", "a3-b3"}).exit_code, 0);
  ASSERT_EQ(run_mkt({"run", "--board", "6x6", "--sums", "none", "--symmetry", "quarter-turn",
                     "--dir", dir / "cycles"})
                .exit_code,
            0);
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"find", "--units", "a1-c1"}, "is no unit"},
      {{"find", "--units", "a1"}, "two end cells"},
      {{"units", dir / "cycles"}, "not divided by pairs of ends"},
      {{"units", marlow}, "holds none of"},
      {{"units", marlow, "--sums", "ranks", "--svg", marlow}, "would be overwritten"},
      {{"units", dir / "run", "--sums", "none"}, "another problem"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = run_mkt(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace mkt::test

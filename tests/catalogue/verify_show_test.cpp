// mkt verify and mkt show, as a user runs them.
#include <gmock/gmock.h>

#include "catalogue/grid_writer.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string beverley_text() { return format_grid(published_on(Board(8, 8))); }

std::string misprinted_text() {
  std::string text = beverley_text();
  return text.replace(text.find("53"), 2, "35");
}

TEST(Verify, DescribesEachTourAndEndsWithTotals) {
  const Outcome outcome =
      run_mkt({"verify", source_path("data/published.txt"), "-"}, beverley_text());
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(
      outcome.out,
      HasSubstr(
          "standard input:1: valid 8x8 tour: magic, open, code 27; 27a (William Beverley, 1848)"));
  EXPECT_THAT(outcome.out,
              EndsWith("18 read: 18 valid, 17 distinct, 13 magic, 1 diagonally magic\n"));
}

TEST(Verify, ABrokenTourFailsWithItsFault) {
  const std::string input = beverley_text() + '\n' + misprinted_text();
  const Outcome outcome = run_mkt({"verify", "--quiet", "-"}, input);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.out,
            "standard input:10: 8x8 grid, not a tour: 53 is missing, 35 appears twice\n"
            "  ranks: 260 242 260 260 260 260 260 260\n"
            "  files: 260 260 260 260 260 242 260 260\n"
            "  diagonals: 282 and 210, 72 from magic\n\n"
            "2 read: 1 valid, 1 distinct, 1 magic, 0 diagonally magic\n");

  const std::vector<Json> tours =
      run_mkt({"verify", "--json", "-"}, input).json().at("tours").items();
  ASSERT_EQ(tours.size(), 2U);
  EXPECT_TRUE(tours[0].at("valid").as_bool());
  EXPECT_EQ(tours[0].at("grid").dump(), Json(rows_of(published_on(Board(8, 8)))).dump());
  EXPECT_FALSE(tours[1].at("valid").as_bool());
}

TEST(Verify, SumsStateWhatMustHold) {
  EXPECT_EQ(run_mkt({"verify", "--sums", "magic", "-"}, beverley_text()).exit_code, 0);
  const Outcome outcome = run_mkt({"verify", "--sums", "diagonally-magic", "-"}, beverley_text());
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the diagonals add to 282 and 210, not 260"));
}

TEST(Verify, UnreadableInputGivesNoReport) {
  const TempDir dir;
  const std::string good = dir.write("good, and spaced.txt", beverley_text());
  EXPECT_EQ(run_mkt({"verify", good}).exit_code, 0);
  for (const std::string& bad : {dir / "missing.txt", dir.write("empty.txt", ""), dir / "."}) {
    const Outcome outcome = run_mkt({"verify", "--json", bad});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(bad + ": "));
  }
}

TEST(Verify, ATitleStaysTextInCsv) {
  const std::string title = "=HYPERLINK(\"x\",1)\n";
  const Outcome outcome =
      run_mkt({"verify", "--csv", "-"}, title + beverley_text() + title + misprinted_text());
  const std::string field = R"csv("'=HYPERLINK(""x"",1)")csv";
  EXPECT_THAT(outcome.out, HasSubstr("Beverley, 1848\"," + field + ",'-,2,true,,\n"));
  EXPECT_THAT(outcome.out,
              HasSubstr("not a tour" + std::string(17, ',') + field + ",'-,11,false,"));
}

TEST(Show, PrintsSumsInAFormThatReadsBack) {
  const Outcome shown = run_mkt({"show", source_path("data/published.txt")});
  EXPECT_EQ(shown.exit_code, 0);
  EXPECT_THAT(shown.out, HasSubstr(" 8 |   1  30  47  52   5  28  43  54 | 260\n"));
  EXPECT_THAT(run_mkt({"verify", "-"}, shown.out).out, HasSubstr("17 read: 17 valid, 17 distinct"));
}

TEST(Show, TurnsTheChosenTour) {
  const std::string file = source_path("data/published.txt");
  EXPECT_THAT(run_mkt({"show", file, "--tour", "2"}).out, HasSubstr(" 8 |  16  11"));
  EXPECT_THAT(run_mkt({"show", file, "--tour", "2", "--orientation", "frenicle"}).out,
              HasSubstr(" 8 |   4  "));
  EXPECT_EQ(run_mkt({"show", file, "--tour", "18"}).exit_code, 2);
}

TEST(Show, DrawsEachStyle) {
  const auto picture = [](const char* style) {
    return run_mkt({"show", "-", "--svg", "-", "--style", style}, beverley_text());
  };
  EXPECT_THAT(picture("numbers").out, HasSubstr(">47</text>"));
  // From a8 to c7 to b5, on cells of 36.
  EXPECT_THAT(picture("path").out, HasSubstr("<polyline points=\"18,18 90,54 54,126 "));
  EXPECT_THAT(picture("quartes").out, HasSubstr("■ Beverley"));
  // Of 1 30 47 52, the middle two are in colour.
  EXPECT_THAT(picture("jelliss").out, HasSubstr("d=\"M36 0h36v36h-36zM72 0h36v36h-36zM216 0"));
  EXPECT_EQ(picture("cubist").exit_code, 2);
}

TEST(Show, ATitleStaysTextInSvg) {
  const Outcome outcome =
      run_mkt({"show", "-", "--svg", "-"}, "# </text><script>a&b</script>\n" + beverley_text());
  EXPECT_THAT(outcome.out, HasSubstr("&#60;/text&#62;&#60;script&#62;a&#38;b"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("<script")));
}

TEST(Show, LosesNoFile) {
  const TempDir dir;
  const std::string tour = dir.write("tour.txt", beverley_text());
  const std::string old = dir.write("old.svg", "old");
  EXPECT_EQ(run_mkt({"show", tour, "--svg", tour}).exit_code, 2);
  EXPECT_EQ(run_mkt({"show", "-", "--svg", old}, misprinted_text()).exit_code, 1);
  EXPECT_EQ(read_file(tour), beverley_text());
  EXPECT_EQ(read_file(old), "old");
}

}  // namespace
}  // namespace mkt::test

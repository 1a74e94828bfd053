// mkt show, as a user runs it.
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>
#include <system_error>

#include "catalogue/grid_writer.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string beverley() { return format_grid(published_on(Board(8, 8))); }

std::string beverley_with(const std::string& number, const std::string& instead) {
  std::string text = beverley();
  return text.replace(text.find(number), number.size(), instead);
}

int occurrences(const std::string& text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

Outcome show_chessboard(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"show", source_path("results/8x8/catalogue/tours.txt")});
  return run_mkt(arguments);
}

TEST(Show, PrintsSumsInAFormThatReadsBack) {
  const Outcome shown = run_mkt({"show", source_path("data/published.txt")});
  EXPECT_EQ(shown.exit_code, 0);
  EXPECT_THAT(shown.out, HasSubstr(" 8 |   1  30  47  52   5  28  43  54 | 260\n"));
  EXPECT_THAT(run_mkt({"verify", "-"}, shown.out).out, HasSubstr("18 read: 18 valid, 18 distinct"));
}

TEST(Show, TurnsTheChosenTour) {
  const std::string file = source_path("data/published.txt");
  EXPECT_THAT(run_mkt({"show", file, "--tour", "2"}).out, HasSubstr(" 8 |  16  11"));
  EXPECT_THAT(run_mkt({"show", file, "--tour", "2", "--orientation", "frenicle"}).out,
              HasSubstr(" 8 |   4  "));
  EXPECT_EQ(run_mkt({"show", file, "--tour", "19"}).exit_code, 2);
}

TEST(Show, DrawsEachStyle) {
  const auto picture = [](const char* style) {
    return run_mkt({"show", "-", "--svg", "-", "--style", style}, beverley());
  };
  EXPECT_THAT(picture("numbers").out, HasSubstr(">47</text>"));
  // From a8 to c7 to b5, on cells of 36.
  EXPECT_THAT(picture("path").out, HasSubstr("<polyline points=\"18,18 90,54 54,126 "));
  EXPECT_THAT(picture("quartes").out, HasSubstr(">Beverley</text>"));
  // Of 1 30 47 52, the middle two are in colour.
  EXPECT_THAT(picture("jelliss").out, HasSubstr("d=\"M36 0h36v36h-36zM72 0h36v36h-36zM216 0"));
  EXPECT_EQ(picture("cubist").exit_code, 2);
}

TEST(Show, ATitleStaysTextInSvg) {
  const Outcome outcome =
      run_mkt({"show", "-", "--svg", "-"}, "# </text><script>a&b</script>\n" + beverley());
  EXPECT_THAT(outcome.out, HasSubstr("&#60;/text&#62;&#60;script&#62;a&#38;b"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("<script")));
}

TEST(Show, LosesNoFile) {
  const TempDir dir;
  const std::string tour = dir.write("tour.txt", beverley());
  const std::string old = dir.write("old.svg", "old");
  EXPECT_EQ(run_mkt({"show", tour, "--svg", tour}).exit_code, 2);
  EXPECT_EQ(run_mkt({"show", "-", "--svg", old}, beverley_with("53", "35")).exit_code, 1);
  EXPECT_EQ(read_file(tour), beverley());
  EXPECT_EQ(read_file(old), "old");
}

TEST(Show, ChoosesByProperties) {
  const auto chosen = [](const char* list) {
    return occurrences(show_chessboard({"--where", list, "--text", "-"}).out, "\n# 8x8-");
  };
  EXPECT_EQ(chosen("closed,regular"), 44);
  EXPECT_EQ(chosen("Closed, not-cyclic"), 16);
  EXPECT_EQ(chosen("code=27,magic"), 20);
  EXPECT_EQ(chosen("path=8x8-n92bt8yy4c"), 1);

  const Outcome none = show_chessboard({"--where", "diagonally-magic", "--svg", "-"});
  EXPECT_EQ(none.exit_code, 1);
  EXPECT_EQ(none.out, "");
  EXPECT_THAT(none.err, HasSubstr("--where diagonally-magic leaves none of the 140 tours"));
  EXPECT_THAT(show_chessboard({"--where", "round"}).err, HasSubstr("cannot take 'round'"));

  const Outcome mixed = run_mkt({"show", "-", "--where", "open", "--text", "-", "--no-caption"},
                                beverley_with("53", "35") + '\n' + beverley());
  EXPECT_EQ(mixed.out, beverley());
  EXPECT_THAT(mixed.err, HasSubstr("passed over 1 grid that is no tour"));
}

TEST(Show, ChoosesByPositionsRangesAndNamesInTheOrderGiven) {
  const auto chosen = [](const char* list) {
    return run_mkt(
        {"show", source_path("data/published.txt"), "--tour", list, "--text", "-", "--no-caption"});
  };
  const auto grids = [](std::initializer_list<int> positions) {
    std::string text;
    for (const int position : positions)
      text += '\n' + format_grid(published_tours().at(position - 1));
    return text.substr(1);
  };
  EXPECT_EQ(chosen("14e,4-5,8x8-n92bt8yy4c,27a,16-").out, grids({3, 4, 5, 1, 16, 17, 18}));
  EXPECT_EQ(chosen("2..3").out, grids({2, 3}));
  for (const char* bad : {"0", "-1", "5-3", "1-19", "1-2-3", "99999999999999999999", "27z", ""}) {
    EXPECT_EQ(chosen(bad).exit_code, 2) << bad;
  }
}

TEST(Verify, ChoosesAsShowDoesAndCountsThroughItsFiles) {
  const std::string file = source_path("results/8x8/catalogue/tours.txt");
  EXPECT_THAT(run_mkt({"verify", "--quiet", "--where", "closed,regular", file}).out,
              StartsWith("44 read: 44 valid"));
  const Outcome last = run_mkt({"verify", "--tour", "141", file, "-"}, beverley());
  EXPECT_THAT(last.out, AllOf(StartsWith("standard input:1: valid"), HasSubstr("\n1 read")));
  EXPECT_EQ(run_mkt({"verify", "--where", "open,closed", file}).exit_code, 1);
  EXPECT_EQ(run_mkt({"verify", "--tour", "141", file}).exit_code, 2);
}

TEST(Show, SaysEachThingOnce) {
  for (const char* format : {"--svg", "--tikz", "--text"}) {
    const std::string out = show_chessboard({"--tour", "27a,1", "--title", "Two", format, "-"}).out;
    for (const char* part : {"Two", "n92bt8yy4c", "Beverley, 1848"}) {
      EXPECT_EQ(occurrences(out, part), 1) << format << ' ' << part;
    }
    EXPECT_THAT(show_chessboard({"--tour", "27a", "--no-caption", format, "-"}).out,
                AllOf(HasSubstr("64"), Not(HasSubstr("8x8")), Not(HasSubstr("Beverley"))));
  }
  EXPECT_EQ(occurrences(show_chessboard({"--tour", "27a"}).out, "n92bt8yy4c"), 1);

  const std::string once = run_mkt({"show", "-", "--text", "-"}, "# Mine\n" + beverley()).out;
  EXPECT_THAT(once, HasSubstr("1848); Mine\n"));
  EXPECT_EQ(run_mkt({"show", "-", "--text", "-"}, once).out, once);
}

TEST(Show, APageHasAHeadlineOfItsOwnAndQuotesThatOfItsFile) {
  const std::string page =
      run_mkt({"show", "-", "--html", "-"},
              "# My search\n# Not complete: tours may be missing.\n\n"
              "# 8x8-n92bt8yy4c-2: magic, open, code 27; 27a (William Beverley, 1848)\n" +
                  beverley())
          .out;
  EXPECT_THAT(page, HasSubstr("<h1>1 magic knight&#39;s tour of the 8x8 board</h1>"));
  EXPECT_THAT(page, HasSubstr("The file says: My search; Not complete: tours may be missing.</p>"));
  EXPECT_THAT(page, HasSubstr(R"({"name":"8x8-n92bt8yy4c-2")"));
  EXPECT_THAT(page, Not(HasSubstr("magic, open, code 27")));
}

TEST(Show, ATitleThatIsNoTextBecomesWellFormed) {
  const std::string title = "g\xffh\uFFFEi\uFFFFj\x01k\xc3";
  for (const char* format : {"--svg", "--html", "--text"}) {
    const Outcome outcome = run_mkt({"show", "-", format, "-", "--title", title}, beverley());
    EXPECT_THAT(outcome.out, HasSubstr("g\uFFFDh\uFFFDi\uFFFDj k\uFFFD")) << format;
  }
}

TEST(Show, RefusesANameOfAnotherFormat) {
  const TempDir dir;
  for (const auto& [format, name] : {std::pair{"--svg", "a.png"},
                                     {"--svg", "a.PDF"},
                                     {"--tikz", "a.pdf"},
                                     {"--html", "a.svg"},
                                     {"--text", "a.csv"}}) {
    const Outcome outcome = run_mkt({"show", "-", format, dir / name}, beverley());
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("does not write"));
  }
  EXPECT_EQ(run_mkt({"show", "-", "--svg", dir / "a", "--text", dir / "./a"}, beverley()).exit_code,
            2);
  EXPECT_TRUE(std::filesystem::is_empty(dir.path()));
  EXPECT_EQ(run_mkt({"show", "-", "--svg", dir / "figure.1"}, beverley()).exit_code, 0);
  EXPECT_THAT(read_file(dir / "figure.1"), StartsWith("<svg"));
}

TEST(Show, DrawsAPartlyFilledBoard) {
  const Outcome outcome = run_mkt({"show", "-", "--svg", "-"}, beverley_with("53", " ."));
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("partly filled"), HasSubstr(">54<"), Not(HasSubstr(">53<"))));
  // The path is in two pieces, and the blank's rank and file have no sum.
  EXPECT_EQ(occurrences(outcome.out, "<polyline"), 2);
  EXPECT_EQ(occurrences(outcome.out, ">260<"), 14);
}

/// The first group of each match.
std::vector<std::string> matches_in(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  std::vector<std::string> groups;
  for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
       ++match) {
    groups.push_back((*match)[1]);
  }
  return groups;
}

TEST(Show, SetsToursInColumns) {
  const std::vector<std::string> five{"--tour", "1-5", "--style", "path", "--columns", "3"};
  const auto picture = [&](const char* format) {
    std::vector<std::string> arguments = five;
    arguments.insert(arguments.end(), {format, "-"});
    return show_chessboard(arguments).out;
  };
  const std::string svg = picture("--svg");
  const std::vector<std::string> lefts = matches_in(svg, R"(translate\((\d+) )");
  const std::vector<std::string> tops = matches_in(svg, R"(translate\(\d+ (\d+))");
  ASSERT_EQ(lefts.size(), 5U);
  EXPECT_THAT(lefts, testing::ElementsAre("28", "354", "680", "28", "354"));
  EXPECT_THAT(tops, testing::ElementsAre(tops[0], tops[0], tops[0], Not(tops[0]), tops[3]));
  EXPECT_EQ(occurrences(picture("--tikz"), "\\begin{tikzpicture}"), 2);

  EXPECT_EQ(show_chessboard({"--columns", "0", "--svg", "-"}).exit_code, 2);
  EXPECT_THAT(show_chessboard({"--columns", "2"}).err, HasSubstr("--columns is for pictures"));
}

TEST(Show, DropsTheSumsAndTheCoordinates) {
  const auto labels = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"--tour", "27a", "--style", "numbers", "--no-caption", "--svg", "-"});
    return occurrences(show_chessboard(arguments).out, "</text>");
  };
  EXPECT_EQ(labels({}), 64 + 16 + 18);
  EXPECT_EQ(labels({"--no-sums"}), 64 + 16);
  EXPECT_EQ(labels({"--no-coordinates"}), 64 + 18);
  EXPECT_EQ(labels({"--no-sums", "--no-coordinates"}), 64);
}

TEST(Show, InBlackAndWhiteTellsQuartesApartByTheirLines) {
  const auto picture = [](const char* format) {
    return run_mkt({"show", "-", format, "-", "--style", "numbers,quartes,jelliss",
                    "--black-and-white"},
                   beverley())
        .out;
  };
  const std::string svg = picture("--svg");
  const std::vector<std::string> colours = matches_in(svg, "\"#([0-9a-f]{6})\"");
  ASSERT_FALSE(colours.empty());
  for (const std::string& rgb : colours) EXPECT_EQ(rgb.substr(0, 4), rgb.substr(2)) << rgb;
  // Six diamonds and four of Beverley's quartes, each with one more in the legend.
  EXPECT_EQ(occurrences(svg, R"(stroke-dasharray="7 7")"), 7);
  EXPECT_EQ(occurrences(svg, R"(stroke-dasharray="0 6")"), 5);
  EXPECT_THAT(picture("--tikz"), AllOf(HasSubstr("{gray}"), Not(HasSubstr("{HTML}"))));
}

constexpr const char* kAwkwardTitle = "\\input{x} $5 & 100% #1 a_b^c~ <é> \"--\" 騎";

TEST(Show, WritesTikzInWhichATitleStaysText) {
  const Outcome outcome =
      run_mkt({"show", "-", "--tikz", "-", "--title", kAwkwardTitle}, beverley());
  EXPECT_THAT(outcome.out,
              HasSubstr(R"(\textbackslash{}input$\{$x$\}$ \symbol{36}5 \& 100\% \#1 a\_b)"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("$<$é$>$"), HasSubstr("\\mktletter{騎}")));
  EXPECT_THAT(outcome.err, HasSubstr("default fonts lack"));
  // From a8 to c7 to b5.
  EXPECT_THAT(outcome.out, HasSubstr("(0.5,0.5) -- (2.5,1.5) -- (1.5,3.5)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(\node at (4,1.5) {\makebox[18pt]{48}\makebox[18pt]{51})"));
}

TEST(Show, TikzCompilesAloneAndInADocument) {
  const TempDir dir;
  const std::string figure = dir / "figure.tex";
  ASSERT_EQ(show_chessboard({"--tour", "27a,14e", "--style", "numbers,path,quartes", "--title",
                             kAwkwardTitle, "--tikz", figure})
                .exit_code,
            0);
  const std::string paper =
      dir.write("paper.tex", R"(\documentclass{article}\usepackage{tikz}\begin{document}\input{)" +
                                 figure + R"(}\clearpage\input{)" + figure + R"(}\end{document})");
  const bool has_tikz = Process({"env", "kpsewhich", "tikz.sty"}).wait().exit_code == 0;
  if (!has_tikz && std::getenv("CI") == nullptr) GTEST_SKIP() << "this test needs TeX with TikZ";
  for (const std::string& file : {figure, paper}) {
    const Outcome outcome =
        Process({"env", "max_print_line=999", "pdflatex", "-halt-on-error", file}).wait();
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("(2 pages"), Not(HasSubstr("Overfull"))));
  }
}

}  // namespace
}  // namespace mkt::test

// mkt verify, as a user runs it.
#include <gmock/gmock.h>

#include "catalogue/classification.h"
#include "catalogue/grid_writer.h"
#include "catalogue/known_tours.h"
#include "catalogue/names.h"
#include "support/text.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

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
              EndsWith("19 read: 19 valid, 18 distinct, 14 magic, 1 diagonally magic; 18 paths\n"));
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

  const Json tours = run_mkt({"verify", "--json", "-"}, input).json().at("tours");
  ASSERT_EQ(tours.size(), 2U);
  EXPECT_TRUE(tours[0].at("valid").get<bool>());
  EXPECT_EQ(tours[0].at("grid").dump(), Json(rows_of(published_on(Board(8, 8)))).dump());
  EXPECT_FALSE(tours[1].at("valid").get<bool>());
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

TEST(Verify, ReportsTheGoodToursWhateverElseTheFileHolds) {
  std::string unreadable = beverley_text();
  unreadable.replace(unreadable.find("53"), 2, "S3");
  const Outcome noted = run_mkt({"verify", "-"}, "0, 0, 0, 42, 28, 2056\n\n" + beverley_text());
  EXPECT_EQ(noted.exit_code, 0);
  EXPECT_THAT(noted.err, HasSubstr("note: standard input: line 1: "));
  const Outcome bad = run_mkt({"verify", "missing.txt", "-"}, unreadable + beverley_text());
  EXPECT_EQ(bad.exit_code, 2);
  EXPECT_THAT(bad.out,
              HasSubstr(":1: 8x8 grid with unreadable cells: f7 on line 2 is 'S3', 53 is missing"));
  EXPECT_THAT(bad.out, HasSubstr(":9: valid 8x8 tour"));
}

TEST(Verify, SaysHowFarAPartlyFilledBoardIsAPath) {
  const Outcome outcome = run_mkt({"verify", "-"}, "1 4 - -\n- - 2 5\n3 6 - -\n");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("3x4 board, partly filled: a legal path of 6 cells, 6 blank"));
  EXPECT_THAT(outcome.out, HasSubstr("mkt run --given FILE"));
}

TEST(Verify, AFileNameInBracketsIsNoList) {
  EXPECT_THAT(run_mkt({"verify", "[1]"}).err, HasSubstr("mkt: [1]: No such file"));
}

TEST(Verify, ATitleStaysTextInCsv) {
  const std::string title = "=HYPERLINK(\"x\",1)\n";
  const Outcome outcome =
      run_mkt({"verify", "--csv", "-"}, title + beverley_text() + title + misprinted_text());
  const std::string field = R"csv("'=HYPERLINK(""x"",1)")csv";
  EXPECT_THAT(outcome.out,
              HasSubstr("Beverley, 1848\"," + field + ",'-,2,true,,,8x8-n92bt8yy4c,63\n"));
  EXPECT_THAT(outcome.out,
              HasSubstr("not a tour" + std::string(17, ',') + field + ",'-,11,false,"));
}

Json verdicts(std::vector<std::string> arguments, const std::string& input = {}) {
  arguments.insert(arguments.begin(), {"verify", "--json"});
  return run_mkt(std::move(arguments), input).json();
}

TEST(Verify, SortsTheValidToursIntoFamilies) {
  const Tour& beverley = published_on({8, 8});
  const Tour turned = Symmetry{.flips_rows = true, .reverses = true}.apply(beverley);
  const std::string input = joined(
      {beverley_text(), format_grid(published_on({4, 7})), misprinted_text(), format_grid(turned)},
      "\n");
  const Json report = verdicts({"--families", "-"}, input);
  Json families;
  for (const Json& tour : report.at("tours")) families.push_back(tour.at("family"));
  EXPECT_EQ(families.dump(), "[1,2,null,1]");
  EXPECT_EQ(report.at("totals").at("families"), 2);
  EXPECT_EQ(verdicts({"--families", "--sums", "magic", "-"}, input).at("totals").at("families"), 1);

  const Outcome text = run_mkt({"verify", "--families", "-"}, input);
  EXPECT_EQ(text.exit_code, 1);
  EXPECT_THAT(text.out, HasSubstr("  family: 1, which has 2 tours\n"));
  EXPECT_THAT(text.out, EndsWith("; 2 paths; 2 families\n"));
  const std::string table = run_mkt({"verify", "--families", "--csv", "-"}, input).out;
  EXPECT_THAT(table, HasSubstr(",nearest_known,shared_moves,family\n"));
  EXPECT_THAT(table, EndsWith(",8x8-n92bt8yy4c,63,1\n"));
}

// A family's number must be final, though the tour that links two families comes after both.
TEST(Verify, ALaterTourLinksTwoFamilies) {
  const std::vector<Tour> tours = stored_solutions({});
  const Tour& link = published_on({8, 8});
  std::vector<Tour> near;
  std::ranges::copy_if(tours, std::back_inserter(near),
                       [&](const Tour& tour) { return are_relatives(tour, link); });
  for (const Tour& one : near) {
    const auto far =
        std::ranges::find_if(near, [&](const Tour& other) { return !are_relatives(one, other); });
    if (far == near.end()) continue;
    const std::string two = format_grid(one) + '\n' + format_grid(*far) + '\n';
    EXPECT_EQ(verdicts({"--families", "-"}, two).at("tours").at(1).at("family"), 2);
    EXPECT_EQ(verdicts({"--families", "-"}, two + beverley_text()).at("tours").at(1).at("family"),
              1);
    return;
  }
  FAIL() << "all the relatives of Beverley's tour are relatives of each other";
}

TEST(Verify, SaysWhetherATourIsKnownOrElseWhichIsNearest) {
  EXPECT_THAT(
      run_mkt({"verify", "-"}, beverley_text()).out,
      HasSubstr("in the 8x8 catalogue\n  all 140 magic tours of 8x8 were published by 2003"));
  const Tour& kumar = published_on({12, 12});
  const Json known = verdicts({"-"}, format_grid(kumar)).at("tours").at(0);
  EXPECT_EQ(known.at("in_catalogue"), true);
  EXPECT_EQ(known.at("nearest_known"), Json({{"name", class_name(kumar)}, {"shared_moves", 143}}));

  // The end steps back to an earlier cell, which changes one move.
  std::vector<Cell> path = kumar.path();
  std::vector<Cell> reached = kumar.board().knight_moves(path.back());
  std::erase(reached, path[path.size() - 2]);
  std::reverse(std::ranges::find(path, reached.at(0)) + 1, path.end());
  const std::string changed = format_grid(Tour::from_path(kumar.board(), path));
  const Json near = verdicts({"-"}, changed).at("tours").at(0);
  EXPECT_EQ(near.at("in_catalogue"), false);
  EXPECT_EQ(near.at("nearest_known").at("shared_moves"), 142);
  EXPECT_THAT(run_mkt({"verify", "-"}, changed).out,
              testing::AllOf(HasSubstr("which holds only some diagonally magic tours"),
                             HasSubstr("which shares 142 of its 143 moves")));

  const Json other = verdicts({"-"}, format_grid(published_on({10, 10}))).at("tours").at(0);
  EXPECT_TRUE(other.at("nearest_known").is_null());
}

TEST(Verify, CountsThe30IrregularPathsOfTheLiterature) {
  const Json totals =
      verdicts({"--quiet", "--where", "irregular", source_path("data/8x8-magic.txt")}).at("totals");
  EXPECT_EQ(totals.at("distinct"), 35);
  EXPECT_EQ(totals.at("paths"), 30);
}

TEST(Verify, SaysWhichShiftsKeepTheDiagonals) {
  const std::string file = source_path("results/exploring/12x12-catalogue/tours.txt");
  const std::string report = run_mkt({"verify", file, "--tour", "12x12-jzfq4m6v97"}).out;
  EXPECT_THAT(report, HasSubstr("stay magic with 72 added to every number, and so do both"));
  EXPECT_THAT(report, HasSubstr("with 36 or 108 added to every number, but a diagonal does not"));

  int spoilt = 0;
  const Json closed = verdicts({"--where", "closed", file});
  for (const Json& tour : closed.at("tours")) {
    std::vector<int> shifts;
    for (const int shift : tour.at("magic_shifts").get<std::vector<int>>()) {
      const auto number = [&](int row, int column) {
        return (tour.at("grid")[row][column].get<int>() - 1 + shift) % 144 + 1;
      };
      int falling = 0;
      int rising = 0;
      for (int i = 0; i < 12; ++i) {
        falling += number(i, i);
        rising += number(i, 11 - i);
      }
      if (falling == 870 && rising == 870) shifts.push_back(shift);
    }
    EXPECT_EQ(tour.at("diagonal_shifts").get<std::vector<int>>(), shifts);
    spoilt += shifts.size() < tour.at("magic_shifts").size() ? 1 : 0;
  }
  EXPECT_EQ(spoilt, 8);
}

TEST(Verify, UnitsChooseByTheEndsOfAnyImage) {
  const Grid beverley = published_on(Board(8, 8));
  for (const Symmetry& symmetry : beverley.symmetries()) {
    const Json tours =
        verdicts({"--units", "b2-b3, A8-C1", "-"}, format_grid(beverley.image(symmetry)))
            .at("tours");
    ASSERT_EQ(tours.size(), 1U);
    EXPECT_EQ(tours[0].at("ends") == "a8-c1", symmetry == Symmetry{});
  }
  for (const char* command : {"verify", "show"}) {
    const Outcome other = run_mkt({command, "--units", "a8-e1", "-"}, beverley_text());
    EXPECT_EQ(other.exit_code, 1);
    EXPECT_THAT(other.err, HasSubstr("--units a8-e1 leaves none of the 1 tour"));
    EXPECT_EQ(run_mkt({command, "--units", "a8", "-"}, beverley_text()).exit_code, 2);
  }
}

TEST(Verify, UnitsTellWhenTheOtherDirectionIsMagic) {
  const Grid tour = published_on(Board(10, 10));
  const std::string direction = classify(tour).ranks_magic ? "ranks" : "files";
  const std::string ends = classify(tour.image({.transposes = true})).ends;
  const Outcome any = run_mkt({"verify", "--units", ends, "-"}, format_grid(tour));
  EXPECT_EQ(any.exit_code, 0);
  EXPECT_THAT(any.err, HasSubstr("1 tour has those ends only when transposed"));
  const auto exit_code = [&](const std::string& pair) {
    return run_mkt({"verify", "--units", pair, "--where", direction, "-"}, format_grid(tour))
        .exit_code;
  };
  EXPECT_EQ(exit_code(ends), 1);
  EXPECT_EQ(exit_code(classify(tour).ends), 0);
}

TEST(Words, SumsAndWhereChooseTheSameTours) {
  const std::string file = source_path("data/published.txt");
  const auto valid_names = [&](const std::string& option, const std::string& word) {
    std::vector<std::string> names;
    const Json report = verdicts({option, word, file});
    for (const Json& tour : report.at("tours")) {
      if (tour.at("valid").get<bool>()) names.push_back(tour.at("name").get<std::string>());
    }
    return names;
  };
  for (const char* word : {"ranks", "files", "diagonals", "one-diagonal", "magic",
                           "diagonally-magic", "semi-magic", "quasi-magic", "near-magic"}) {
    EXPECT_EQ(valid_names("--sums", word), valid_names("--where", word)) << word;
  }
  EXPECT_EQ(valid_names("--sums", "semi-magic").size(), 5U);
}

TEST(Words, WhereTakesEachSymmetryThatVerifyPrints) {
  const TempDir dir;
  ASSERT_EQ(run_mkt({"run", "--board", "3x10", "--sums", "none", "--closed", "--threads", "1",
                     "--dir", dir / "run"})
                .exit_code,
            0);
  // Bergholt's six closed paths of 3x10: two have a mirror, and two a half turn.
  for (const char* word : {"mirror", "half-turn", "not-symmetric"}) {
    EXPECT_EQ(verdicts({"--where", word, dir / "run"}).at("totals").at("paths"), 2) << word;
  }
}

TEST(Words, EulersKindIsTheSameInARunAndInWhere) {
  const TempDir dir;
  const auto run = [&](const std::string& option, const std::string& word) {
    run_mkt({"run", "--board", "5x5", option, word, "--threads", "1", "--dir", dir / word});
    return verdicts({"--where", "euler", dir / word}).at("totals").at("distinct");
  };
  const Json among_all = run("--sums", "none");
  EXPECT_GT(among_all, 0);
  EXPECT_EQ(run("--kind", "euler"), among_all);
  EXPECT_EQ(verdicts({dir / "euler"}).at("totals").at("read"), among_all);
}

TEST(Words, ARunSaysHowVerifyCountsItsClasses) {
  const TempDir dir;
  const auto run = [&](const std::string& sums) {
    return run_mkt({"run", "--symmetry", "half-turn", "--quartes", "squares-diamonds", "--sums",
                    sums, "--threads", "1", "--dir", dir / sums})
        .out;
  };
  const auto classes = [&](const std::string& sums) {
    return count_of(verdicts({"--quiet", dir / sums}).at("totals").at("distinct").get<int>(),
                    "arithmetic class", "arithmetic classes");
  };
  // A magic tour has magic ranks in two orientations that this problem keeps apart.
  const std::string with_magic = run("ranks");
  EXPECT_THAT(with_magic, HasSubstr("as verify counts, they make " + classes("ranks")));
  const std::string without = run("semi-magic");
  EXPECT_THAT(without, HasSubstr(", in " + classes("semi-magic")));
  EXPECT_THAT(without, testing::Not(HasSubstr("as verify counts")));
}

// The counts are those of OEIS A328340.
TEST(Words, ARunForSymmetricToursSaysHowToGetTheOpenOnes) {
  const TempDir dir;
  const auto report = [&](const std::string& board) {
    return run_mkt({"run", "--board", board, "--sums", "none", "--symmetry", "half-turn",
                    "--threads", "1", "--dir", dir / board})
        .out;
  };
  for (const auto& [board, open] : {std::pair<std::string, int>("3x4", 2), {"4x5", 3}}) {
    const std::string all = "all-" + board;
    EXPECT_THAT(report(board),
                HasSubstr("  mkt run --board " + board + " --sums none --dir " + all +
                          "\n  mkt verify " + all + " --where open,half-turn\n"));
    run_mkt({"run", "--board", board, "--sums", "none", "--threads", "1", "--dir", dir / all});
    EXPECT_EQ(verdicts({dir / all, "--where", "open,half-turn"}).at("totals").at("paths"), open);
  }
  EXPECT_THAT(report("3x10"), HasSubstr("an open tour can be symmetric too"));
  EXPECT_THAT(report("4x6"), testing::Not(HasSubstr("open")));
}

TEST(Verify, TakesARunDirectoryAsShowDoes) {
  const TempDir dir;
  const auto run = [&](const std::string& name, std::vector<std::string> problem) {
    problem.insert(problem.begin(),
                   {"run", "--board", "3x4", "--threads", "1", "--dir", dir / name});
    run_mkt(problem);
    return dir / name;
  };
  const std::string listed = run("listed", {"--sums", "none"});
  for (const std::string& path : {listed, listed + "/catalogue"}) {
    EXPECT_THAT(run_mkt({"verify", path}).out,
                testing::StartsWith(listed + "/catalogue/tours.txt:"));
    EXPECT_EQ(run_mkt({"show", path, "--tour", "3"}).exit_code, 0);
  }
  const Outcome counted = run_mkt({"verify", run("counted", {"--sums", "none", "--count-only"})});
  EXPECT_EQ(counted.exit_code, 2);
  EXPECT_THAT(counted.err, HasSubstr("unless it only counts"));
  EXPECT_THAT(run_mkt({"verify", run("empty", {"--sums", "files"})}).err,
              HasSubstr("this catalogue is empty"));
}

}  // namespace
}  // namespace mkt::test

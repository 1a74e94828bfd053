// The page, opened from disk in Chromium and in Firefox, and used as a reader would use it.
#include "catalogue/formats/page.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "reading/grid_reader.h"
#include "tests/catalogue/browser.h"
#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kBeverley = "8x8-n92bt8yy4c";

TEST(PageResult, DeniesDiagonalMagicOnlyWhereTheRunShowsIt) {
  const std::string denial = "No knight's tour of the 8x8 board is diagonally magic.";
  const ClassCounts counts{2240, 140, 108, 0};
  const Problem diagonal{.sums = {.diagonals = MagicDiagonals::kBoth}};
  EXPECT_THAT(result_in_words({}, counts, true),
              StartsWith("There are exactly 140 such tours, up to symmetry. " + denial + '\n'));
  EXPECT_THAT(result_in_words(diagonal, {}, true), StartsWith("There is no such tour. " + denial));
  EXPECT_THAT(result_in_words(diagonal, {}, true), HasSubstr("docs/trust.md"));

  for (const std::string& result :
       {result_in_words({}, counts, false), result_in_words(diagonal, {}, false),
        result_in_words({.closed = true}, counts, true),
        result_in_words({.strict = true}, counts, true),
        result_in_words({.quartes = Quartes::kRegular}, counts, true),
        result_in_words({.givens = {{cell_at(0), 1}}}, {}, true),
        result_in_words({}, {2240, 140, 108, 1}, true)}) {
    EXPECT_THAT(result, Not(HasSubstr("diagonally magic")));
  }
}

TEST(PageResult, TellsATheoremFromASearchAndFromAnUnfinishedOne) {
  EXPECT_THAT(result_in_words({.board = Board(10, 10)}, {}, true),
              HasSubstr("needs no search. Both sides of the 10x10 board have the form 4k+2"));
  EXPECT_THAT(result_in_words({.board = Board(4, 8)}, {}, true),
              StartsWith("There is no such tour.\nThe search is complete"));
  EXPECT_EQ(result_in_words({}, {}, false),
            "Not complete: tours may be missing.\n"
            "None has been found so far, which does not show that there is none.");
}

TEST(PageResult, TheStoredPagesSayWhoAcceptedTheProofAndWhatMktIs) {
  for (const std::string run : {"8x8", "8x8-diagonal"}) {
    const std::string page = read_file(source_path("results/" + run + "/catalogue/index.html"));
    EXPECT_THAT(page.substr(0, page.find("<details")),
                testing::AllOf(HasSubstr("formally verified in Lean, has accepted all of it"),
                               HasSubstr("<dfn>mkt</dfn>, a program that"),
                               HasSubstr("all 140 magic tours"), HasSubstr("MathWorld says")));
  }
  EXPECT_THAT(result_in_words({}, {}, true, {"mkt-check"}),
              testing::AllOf(HasSubstr("mkt-check, has accepted"), Not(HasSubstr("verified"))));
  EXPECT_THAT(result_in_words({}, {}, true), Not(HasSubstr("accepted")));
  EXPECT_THAT(result_in_words({}, {}, false, {"mkt-check"}), Not(HasSubstr("accepted")));
}

TEST(PageResult, GivesTheMagicSumsOfItsOwnBoard) {
  EXPECT_THAT(Page(Board(12, 12)).html("", ""), HasSubstr("which is 870 on 12x12"));
  EXPECT_THAT(Page(Board(4, 7)).html("", ""), HasSubstr("101.5 for a rank and 58 for a file"));
}

class CataloguePage : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    try {
      browser_ = GetParam() == "Chromium" ? start_chromium() : start_firefox();
    } catch (const std::system_error& error) {
      const std::string cause = "this test needs " + GetParam() + ": ";
      if (std::getenv("CI") != nullptr) FAIL() << cause << error.what();
      GTEST_SKIP() << cause << error.what();
    }
    browser_->resize(1280, 800);
  }

  Browser& browser() { return *browser_; }
  void open(const std::string& fragment) {
    browser().open("file://" + dir_ / "index.html" + fragment);
  }
  void open_page(const std::string& html, const std::string& fragment = "") {
    dir_.write("index.html", html);
    open(fragment);
  }

  void open_chessboard(const std::string& fragment = "") {
    Catalogue catalogue({});
    for (const FoundTour& found : read_tour_file(source_path("results/8x8/catalogue/tours.txt"))) {
      catalogue.add(found.grid);
    }
    write_catalogue(catalogue, dir_.path(), {.title = "8x8", .complete = true});
    open(fragment);
  }

  void open_tours_of(const std::string& file, const std::string& fragment = "") {
    open_page(run_mkt({"show", source_path(file), "--html", "-"}).out, fragment);
  }

  /// As when a link is followed within the page, which is quicker than opening it again.
  void follow(const std::string& fragment) {
    browser().value(
        "new Promise((done) => {"
        "  addEventListener('hashchange', () => done(0), { once: true });"
        "  location.hash = " +
        Json(fragment).dump() + "; })");
  }

  /// Throws if the condition does not come true.
  void await(const std::string& condition) {
    browser().value(
        "new Promise((done, fail) => {"
        "  setTimeout(() => fail(new Error('it did not happen')), 20000);"
        "  const look = () => (" +
        condition +
        ") ? done(0) : setTimeout(look, 20);"
        "  look(); })");
  }

  void tick(const std::string& property) { browser().click("input[value=" + property + "]"); }
  void choose(const std::string& menu, const std::string& option) {
    browser().value("Object.assign(document.getElementById('" + menu + "'), { value: '" + option +
                    "' }).dispatchEvent(new Event('input', { bubbles: true }))");
  }

  std::string status() { return browser().text("#status"); }
  std::string fragment() { return browser().value("location.hash").get<std::string>(); }
  /// What the expression gives for each element `e` that the selector finds, joined by commas.
  std::string each(const std::string& selector, const std::string& expression) {
    return browser()
        .value("[...document.querySelectorAll('" + selector + "')].map((e) => " + expression +
               ").join()")
        .get<std::string>();
  }
  std::string ticked() { return each(":checked[type=checkbox]", "e.value"); }
  bool is_in_view(const std::string& element) {
    return browser()
        .value("(({ top, bottom }) => bottom > 0 && top < innerHeight)(" + element +
               ".getBoundingClientRect())")
        .get<bool>();
  }
  std::int64_t count(const std::string& selector) {
    return browser()
        .value("document.querySelectorAll('" + selector + "').length")
        .get<std::int64_t>();
  }

 private:
  TempDir dir_;
  std::unique_ptr<Browser> browser_;
};

INSTANTIATE_TEST_SUITE_P(Browsers, CataloguePage, testing::Values("Chromium", "Firefox"),
                         [](const auto& browser) { return browser.param; });

TEST_P(CataloguePage, CombinesFiltersAndKeepsThemInALinkAndThroughBack) {
  open_chessboard();
  EXPECT_THAT(browser().text("#result p"), HasSubstr("No knight's tour of the 8x8 board is diag"));
  EXPECT_THAT(status(), StartsWith("140 tours on 108 paths"));
  EXPECT_EQ(count("section.several"), 15);

  tick("closed");
  EXPECT_THAT(status(), StartsWith("63 tours on 31 paths"));
  EXPECT_EQ(each("input[value=regular] ~ output", "e.value"), "44");
  EXPECT_EQ(each("input[value=open]", "e.disabled"), "true");
  EXPECT_EQ(each("#code option", "e.text"), "all,00 (47),12 (16)");
  tick("regular");
  EXPECT_THAT(status(), StartsWith("44 tours"));
  choose("order", "diagonals");
  const std::string link = fragment();
  const std::string cards = each("article", "e.id");
  EXPECT_EQ(link, "#where=closed,regular&order=diagonals");

  browser().back();
  EXPECT_EQ(each("#order", "e.value"), "listed");
  browser().back();
  EXPECT_EQ(ticked(), "closed");
  EXPECT_EQ(count("article"), 63);
  browser().back();
  EXPECT_EQ(ticked(), "");
  EXPECT_EQ(count("article"), 140);

  open(link);
  EXPECT_EQ(ticked(), "closed,regular");
  EXPECT_EQ(each("#order", "e.value"), "diagonals");
  EXPECT_EQ(each("article", "e.id"), cards);
}

TEST_P(CataloguePage, FindsSortsAndFollowsLinks) {
  open_chessboard("#order=diagonals");
  const Json distances =
      Json::parse('[' + each(".facts", R"(e.textContent.match(/(\d+) from magic/)[1])") + ']');
  std::vector<std::int64_t> order;
  for (const Json& distance : distances) order.push_back(distance.get<std::int64_t>());
  EXPECT_EQ(order.size(), 140U);
  EXPECT_TRUE(std::is_sorted(order.begin(), order.end()));

  browser().click("#find");
  browser().type("Beverley 1848");
  EXPECT_EQ(each("article", "e.id"), kBeverley);
  browser().back();
  EXPECT_EQ(fragment(), "#order=diagonals");
  EXPECT_EQ(each("#find", "e.value"), "");
  open("#find=264+256");
  EXPECT_EQ(count("article"), 9);

  open("#where=closed&tour=27a");
  EXPECT_EQ(each(".linked", "e.id"), kBeverley);
  EXPECT_EQ(each(".linked", "Math.abs(e.getBoundingClientRect().top) < innerHeight"), "true");
  open("#where=open,round&page=9&tour=99z%");
  EXPECT_THAT(status(), StartsWith("77 tours on 77 paths"));
  EXPECT_THAT(browser().text("#complaint"),
              testing::AllOf(HasSubstr("property “round”"), HasSubstr("page “9”"),
                             HasSubstr("tour “99z%”")));
}

TEST_P(CataloguePage, FindsTheWordsOfACardAndTakesThoseOfWhere) {
  open_chessboard();
  for (const auto& [link, tours] : {std::pair{"#find=Beverley's+tour", 1},
                                    {"#find=half-turn+symmetry", 17},
                                    {"#find=code+27", 20},
                                    {"#find=closed+and+regular", 44},
                                    {"#find=diagonals", 140},
                                    {"#find=magic+diagonals", 0},
                                    {"#find=shifted+by+16", 35},
                                    {"#find=shifted+by+12", 0},
                                    {"#find=Beverley+quartes", 65},
                                    {"#find=not+Beverley", 75},
                                    {"#find=not+cyclic+closed", 16},
                                    {"#find=family+27", 0},
                                    {"#find=n92bt", 1},
                                    {"#where=closed,not-cyclic", 16},
                                    {"#where=code=27", 20},
                                    {"#where=path=8x8-n92bt8yy4c", 1}}) {
    follow(link);
    EXPECT_EQ(count("article"), tours) << link;
    EXPECT_EQ(each("#complaint", "e.textContent"), "") << link;
  }
  follow("#find=182");
  EXPECT_THAT(each("section h2", "e.textContent"), HasSubstr("One path, 2 of its 4 numberings"));

  open_tours_of("results/exploring/12x12-catalogue/tours.txt", "#find=diagonally+magic");
  EXPECT_THAT(status(), testing::MatchesRegex("670 tours on .* paths, in 141 families"));
  EXPECT_EQ(browser().text("h1"), "670 diagonally magic knight's tours of the 12x12 board");
  follow("#order=family");
  EXPECT_THAT(browser().text("section h2"), StartsWith("Family "));
  EXPECT_THAT(browser().text(".primer"), HasSubstr("870 on 12x12"));
  EXPECT_EQ(each("#order option", "e.value"), "listed,family,code");
  // With 36 added to its numbers, a diagonal of this tour is 1014.
  follow("#12x12-jzfq4m6v97");
  EXPECT_THAT(browser().text(".linked .facts"), Not(HasSubstr("shifted by 36")));
}

TEST_P(CataloguePage, EveryWordAndClauseOfACardFindsThatCard) {
  // Drawing the cards for each of thousands of searches would take minutes, so this asks the
  // function that the field asks. Returns the number of searches, and then those that fail.
  const std::string search_all = R"(document.body.dataset.result = JSON.stringify((() => {
    const cardsWith = new Map();
    for (const tour of tours) {
      const parts = card(tour, { ...WHOLE, order: "family" }).querySelectorAll("h3 > *, .facts");
      for (const { textContent: text } of parts) {
        for (const find of [text, ...[/[;·]/, /[,;·:]/, / /, /[ -]/].flatMap((at) => text.split(at))]) {
          cardsWith.set(find, (cardsWith.get(find) ?? new Set()).add(tour));
        }
      }
    }
    return [cardsWith.size, ...[...cardsWith].filter(([find, cards]) => {
      const found = new Set(toursLeftBy({ ...WHOLE, find }));
      return ![...cards].every((tour) => found.has(tour));
    }).map(([find]) => find)];
  })()))";
  for (const char* file : {"results/8x8/catalogue/tours.txt", "data/published.txt",
                           "results/exploring/12x12-regular-half-turn.txt"}) {
    open_tours_of(file);
    // Firefox lets only a script of the page see the page's functions.
    browser().value(
        "document.body.append(Object.assign(document.createElement('script'), { text: " +
        Json(search_all).dump() + " })) ?? 0");
    const Json failures = Json::parse(each("body", "e.dataset.result"));
    EXPECT_GT(failures.at(0), 200) << file;
    EXPECT_EQ(failures.size(), 1U) << failures;
  }
}

TEST_P(CataloguePage, AFamilyIsALinkToItsToursInOneOrientation) {
  open_tours_of("results/exploring/12x12-catalogue/tours.txt");
  browser().click("#families summary");
  browser().click("#families a[href*=\"family+55&\"]");
  await("location.hash.includes('55') && document.querySelector('.unlike')");
  EXPECT_EQ(fragment(), "#find=family+55&order=family");
  EXPECT_EQ(each("article", "e.querySelectorAll('.unlike').length"), "0,4");
  EXPECT_THAT(browser().text("article + article .facts"), HasSubstr("in 4 of 143 moves"));
  // As drawn, the second path has all the moves of the first but the marked ones.
  EXPECT_EQ(
      browser().value(R"((([first, second]) => second.filter((m) => !first.includes(m)).length)(
      [...document.querySelectorAll(".line > :first-child")].map((line) =>
          line.getAttribute("points").split(" ")).map((cells) =>
          cells.slice(1).map((cell, i) => [cell, cells[i]].sort().join(" ")))))"),
      4);

  // The sums turn with the numbers, on an oblong too.
  const Grid lying(3, 4, {1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8});
  const Grid standing(4, 3, {1, 12, 3, 4, 9, 6, 7, 2, 11, 10, 5, 8});
  Page page;
  for (const Grid& tour : {lying, standing}) {
    for (const Symmetry& symmetry : tour.symmetries()) {
      if (!symmetry.reverses) page.add(make_listing(tour.image(symmetry)));
    }
  }
  open_page(page.html("", ""), "#order=family");
  EXPECT_EQ(count("article"), 8);
  EXPECT_EQ(count(".unlike"), 0);
  EXPECT_EQ(browser().value("new Set([...document.querySelectorAll('.numbers')]"
                            ".map((picture) => picture.textContent)).size"),
            1);
}

TEST_P(CataloguePage, BackKeepsThePlaceAndTheFocus) {
  browser().resize(360, 700);
  open_chessboard();
  tick("closed");
  browser().value("document.querySelector('input[value=regular]').focus()");
  tick("regular");
  const auto place = browser().value("scrollY").get<double>();
  browser().back();
  EXPECT_EQ(ticked(), "closed");
  EXPECT_NEAR(browser().value("scrollY").get<double>(), place, 1);
  EXPECT_EQ(browser().value("document.activeElement.value"), "regular");

  const std::string last = each("section:last-child article:last-child", "e.id");
  browser().click("section:last-child article:last-child .facts a");
  await("document.activeElement.id === 'chosen'");
  EXPECT_TRUE(is_in_view("document.querySelector('article')"));
  browser().back();
  EXPECT_EQ(browser().value("document.activeElement.id"), last);
  await("Math.abs(document.activeElement.getBoundingClientRect().top) < innerHeight");
}

TEST_P(CataloguePage, ALinkBringsItsToursIntoViewAndTheFocusWithThem) {
  browser().resize(360, 700);
  open_chessboard("#27a");
  browser().press(Key::kTab);
  EXPECT_EQ(browser().value("document.activeElement.textContent"), kBeverley);

  open("#where=closed");
  for (const std::string selector : {"#status", "#filter", "article"}) {
    EXPECT_TRUE(is_in_view("document.querySelector('" + selector + "')")) << selector;
  }

  open_tours_of("results/exploring/12x12-catalogue/tours.txt");
  browser().click("#pages-below button:nth-of-type(3)");
  EXPECT_EQ(fragment(), "#page=2");
  browser().press(Key::kTab);
  EXPECT_EQ(count("#pages-above :focus"), 1);
  EXPECT_TRUE(is_in_view("document.activeElement"));
}

TEST_P(CataloguePage, APhoneShowsALargeBoardWhole) {
  browser().resize(360, 700);
  for (const std::string board : {"12x12", "16x16"}) {
    open_tours_of("results/exploring/" + board + "-diagonal.txt");
    EXPECT_EQ(browser().value("innerWidth"), 360);
    EXPECT_EQ(each(".forms svg", "e.getBoundingClientRect().right <= innerWidth"), "true,true");
    EXPECT_EQ(each(".forms", "e.scrollWidth <= e.clientWidth"), "true") << board;
  }
}

TEST_P(CataloguePage, WhatIsCopiedOrSavedVerifies) {
  const auto verified = [](const std::string& text) {
    const Outcome outcome = run_mkt({"verify", "--sums", "magic", "-"}, text);
    EXPECT_EQ(outcome.exit_code, 0) << text << outcome.err;
    return outcome.out;
  };
  open_chessboard("#27a");
  browser().click(".linked button");
  const std::string label =
      std::string(kBeverley) + ": 27a (William Beverley, 1848); source: http://magictour.free.fr";
  EXPECT_THAT(browser().clipboard(), StartsWith("# " + label));
  EXPECT_THAT(verified(browser().clipboard()), HasSubstr("1 valid"));
  for (const auto& [button, kind] : {std::pair{"2", ".txt"}, {"3", ".svg"}}) {
    browser().click(std::string(".linked button:nth-child(") + button + ")");
    EXPECT_THAT(browser().download(std::string(kBeverley) + kind), HasSubstr(label));
  }

  open("#where=closed,regular");
  browser().value("getSelection().selectAllChildren(document.querySelector('.numbers'))");
  browser().press(Key::kCopy);
  const std::string first = browser().text("h3 a");
  EXPECT_THAT(verified(browser().clipboard()),
              testing::AllOf(HasSubstr("name: " + first), HasSubstr("\n1 read: 1 valid")));

  for (const auto& [button, file] :
       {std::pair{"#save-text", "tours.txt"}, {"#save-json", "tours.json"}}) {
    browser().click(button);
    EXPECT_THAT(verified(browser().download(file)), HasSubstr("44 read: 44 valid, 44 distinct"));
  }
  browser().click(".actions button:last-child");
  EXPECT_THAT(browser().download(first + ".svg"), HasSubstr(">64</text>"));
}

TEST_P(CataloguePage, FitsAPhoneAndKeepsUsersTextAsText) {
  const std::string markup = "</script></title><img src=x onerror=alert(1)><!-- {{js}} &amp;";
  Page page;
  for (const Tour& tour : published_tours()) page.add(make_listing(tour, markup));
  browser().resize(360, 700);
  open_page(page.html(markup, markup));

  EXPECT_EQ(each("title, h1, #result p", "e.textContent"), markup + ',' + markup + ',' + markup);
  EXPECT_EQ(browser().text("h3 span"), "27a · William Beverley, 1848 · " + markup);
  EXPECT_EQ(count("img"), 0);
  EXPECT_EQ(browser().value("performance.getEntriesByType('resource').length").get<std::int64_t>(),
            0);
  EXPECT_THAT(each("article:first-child .numbers text", "e.textContent"), StartsWith("1,30,47,"));
  EXPECT_EQ(each("article:first-child polyline", "e.points.length"), "64");

  EXPECT_TRUE(browser().value("document.documentElement.scrollWidth <= innerWidth").get<bool>());
  const Json pixels_of_a_sum = browser().value(R"(((frame) =>
      parseFloat(getComputedStyle(frame.querySelector(".sum")).fontSize) * frame.clientWidth /
      frame.firstChild.viewBox.baseVal.width)(document.querySelector(".numbers")))");
  EXPECT_GT(pixels_of_a_sum.get<double>(), 10.9);
}

TEST_P(CataloguePage, ShowsTheFirstTenThousandAPageAtATime) {
  const std::vector<Tour> tours = all_solutions(any_tour(Board(4, 7)));
  ASSERT_GT(tours.size(), kMaxToursOnPage);
  Page page;
  for (const Tour& tour : tours) page.add(make_listing(tour));
  const std::string name = class_name(tours.at(kMaxToursOnPage / 2));
  open_page(page.html("4x7", ""), '#' + name);

  EXPECT_THAT(browser().text("#notice"), HasSubstr("the first 10,000 tours of 12,756"));
  EXPECT_THAT(status(), StartsWith("10,000 tours on "));
  EXPECT_EQ(browser().text(".linked a"), name);
  EXPECT_LE(count("article"), 160);

  const std::string last = each("#pages-below select", "e.length");
  browser().click("#pages-below button:last-child");
  EXPECT_EQ(fragment(), "#page=" + last);
  EXPECT_EQ(each("nav button:disabled", "e.textContent"), "Next,Last,Next,Last");
  const std::string cards = each("article", "e.id");
  open("#page=" + last);
  EXPECT_EQ(each("article", "e.id"), cards);

  follow("#where=open");
  browser().click("#save-text");
  EXPECT_THAT(browser().download("tours.txt"),
              testing::AllOf(HasSubstr("# Partial: the page holds only the first 10,000 of 12,756"),
                             HasSubstr("# mkt show tours.txt --where open --text")));
}

}  // namespace
}  // namespace mkt::test

// Opens the page from disk in headless Chromium. A script appended to it works the controls as a
// user would, and leaves what it saw in the document.
#include "catalogue/formats/page.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>

#include "tests/support/process.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

constexpr std::string_view kHelpers = R"(
  const seen = {};
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector).textContent;
  const choose = (id, value) => {
    const control = document.getElementById(id);
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    return text("#status");
  };)";

class CataloguePage : public testing::Test {
 protected:
  void SetUp() override {
    const char* chosen = std::getenv("MKT_CHROMIUM");
    browser_ = chosen == nullptr ? "chromium" : chosen;
    try {
      Process({browser_, "--version"}).wait();
    } catch (const std::system_error&) {
      GTEST_SKIP() << "no chromium on PATH, and MKT_CHROMIUM names none";
    }
  }

  /// Returns the script's `seen`.
  Json visit(const std::string& page, std::string_view script, const std::string& anchor = "") {
    const TempDir dir;
    const std::string file =
        dir.write("index.html",
                  page + "<script>{" + std::string(kHelpers) + std::string(script) +
                      "document.body.replaceChildren('seen' + ':' + JSON.stringify(seen).replace("
                      "/[<>&]/g, (c) => '\\\\u00' + c.charCodeAt(0).toString(16)));}</script>");
    std::vector<std::string> command{browser_,
                                     "--headless",
                                     "--disable-gpu",
                                     "--disable-quic",
                                     "--no-first-run",
                                     "--disable-background-networking",
                                     "--disable-component-update",
                                     "--disable-sync",
                                     "--disable-dev-shm-usage",
                                     "--window-size=500,800",
                                     "--user-data-dir=" + dir / "profile",
                                     "--dump-dom",
                                     "file://" + file + anchor};
    // As root, Chromium starts only without its sandbox.
    if (geteuid() == 0) command.emplace_back("--no-sandbox");
    const Outcome outcome = Process(command).wait();
    const std::size_t start = outcome.out.find("seen:{");
    if (start == std::string::npos) throw std::runtime_error("the script failed:\n" + outcome.err);
    return Json::parse(outcome.out.substr(start + 5, outcome.out.find('<', start) - start - 5));
  }

 private:
  std::string browser_;
};

TEST_F(CataloguePage, DrawsGroupsFiltersAndSorts) {
  const std::string markup = "</script></title><img src=x onerror=alert(1)><!-- {{js}} &amp;";
  Page page;
  for (const Tour& tour : published_tours()) page.add(make_listing(tour, markup));
  page.add(make_listing(published_tours().at(3).shifted(48)));

  const Json seen = visit(page.html(markup, markup), R"(
    seen.status = text("#status");
    seen.titles = [document.title, text("h1"), text("header p")];
    seen.caption = text("article h3 span");
    seen.images = all("img").length;
    seen.numbers = all("section:first-child svg:first-child text").slice(0, 3).map((n) => n.textContent).join();
    seen.moves = document.querySelector("polyline").points.length;
    seen.together = all("section.several article").length;
    seen.overflows = document.documentElement.scrollWidth > innerWidth;
    seen.fetched = performance.getEntriesByType("resource").length;
    seen.cyclic = choose("class", "cyclic");
    choose("class", "");
    seen.code = choose("code", "14");
    choose("code", "");
    seen.found = choose("search", "roberts");
    choose("search", "");
    choose("order", "diagonals");
    seen.nearest = all("h3 a").slice(0, 2).map((a) => a.getAttribute("href")).join();)");

  EXPECT_EQ(seen.at("status").as_string(), "18 tours on 17 paths");
  for (const Json& title : seen.at("titles").items()) EXPECT_EQ(title.as_string(), markup);
  EXPECT_EQ(seen.at("caption").as_string(), "27a · William Beverley, 1848 · " + markup);
  EXPECT_EQ(seen.at("images").as_int(), 0);
  EXPECT_EQ(seen.at("numbers").as_string(), "1,30,47");
  EXPECT_EQ(seen.at("moves").as_int(), 64);
  EXPECT_EQ(seen.at("together").as_int(), 2);
  EXPECT_FALSE(seen.at("overflows").as_bool());
  EXPECT_EQ(seen.at("fetched").as_int(), 0);
  EXPECT_EQ(seen.at("cyclic").as_string(), "5 tours on 4 paths");
  EXPECT_EQ(seen.at("code").as_string(), "2 tours on 2 paths");
  EXPECT_EQ(seen.at("found").as_string(), "2 tours on 2 paths");
  // Kumar's diagonally magic tour, then the one with diagonals 264 and 256.
  EXPECT_EQ(seen.at("nearest").as_string(), "#12x12-b95np7b9s7,#8x8-bmcm1yg1aw");
}

TEST_F(CataloguePage, ShowsTheFirstTenThousandASheetAtATime) {
  const std::vector<Tour> tours = all_solutions(any_tour(Board(4, 7)));
  ASSERT_GT(tours.size(), kMaxToursOnPage);
  Page page;
  for (const Tour& tour : tours) page.add(make_listing(tour));
  const std::string name = class_name(tours.at(kMaxToursOnPage / 2));

  const Json seen = visit(page.html("4x7", ""), R"(
    seen.notice = text("#notice");
    seen.status = text("#status");
    seen.linked = text(".linked a");
    seen.shown = all("article").length;
    document.getElementById("previous").click();
    seen.turned = text("#status");)",
                          "#" + name);

  EXPECT_EQ(seen.at("notice").as_string(),
            "This page shows only the first 10000 of the 12756 tours.");
  EXPECT_THAT(seen.at("status").as_string(), testing::StartsWith("10,000 tours on "));
  EXPECT_EQ(seen.at("linked").as_string(), name);
  EXPECT_LE(seen.at("shown").as_int(), 160);
  EXPECT_NE(seen.at("turned").as_string(), seen.at("status").as_string());
}

}  // namespace
}  // namespace mkt::test

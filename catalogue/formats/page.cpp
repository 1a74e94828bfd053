#include "catalogue/formats/page.h"

#include <fmt/core.h>

#include <map>

#include "catalogue/embedded.h"
#include "catalogue/formats/escape.h"
#include "catalogue/formats/records.h"
#include "catalogue/listing.h"
#include "support/json.h"
#include "support/text.h"

namespace mkt {
namespace {

/// In JSON "<" stands only in strings, where this spelling cannot end the script.
std::string script_safe(std::string_view json) {
  std::string safe;
  for (const char byte : json) {
    safe += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  }
  return safe;
}

std::string paragraphs(std::string_view text) {
  std::string html;
  for (const std::string_view line : split_text(text, '\n')) {
    if (!line.empty()) html += "<p>" + escape_markup(line) + "</p>\n";
  }
  return html;
}

std::string holdings_json(const Families& families, std::size_t total) {
  Json properties = Json::array();
  for (const Property& property : all_properties()) {
    properties.push_back(Json::object(
        {{"name", property.name}, {"label", property.label}, {"meaning", property.meaning}}));
  }
  return script_safe(one_line(Json::object(
      {{"properties", properties}, {"families", families.numbers()}, {"total", total}})));
}

/// A clause, such as ", which is 260 on 8x8".
std::string magic_sums(int ranks, int files) {
  const double average = (ranks * files + 1) / 2.0;
  if (ranks == files) return fmt::format(", which is {} on {}x{}", files * average, ranks, files);
  return fmt::format(", which on {}x{} is {} for a rank and {} for a file", ranks, files,
                     files * average, ranks * average);
}

}  // namespace

Page::Page(const Board& board) : sums_(magic_sums(board.ranks(), board.files())) {}

void Page::add(const Listing& listing) {
  if (sums_.empty()) sums_ = magic_sums(listing.tour.ranks(), listing.tour.files());
  if (++count_ > kMaxToursOnPage) return;
  families_.add(listing.tour);
  Json names = Json::array();
  for (const Property& property : all_properties()) {
    if (property.holds(listing)) names.push_back(property.name);
  }
  tours_ += count_ == 1 ? "\n" : ",\n";
  Json record = listing_json(listing);
  record["properties"] = names;
  tours_ += script_safe(one_line(record));
}

std::string Page::html(std::string_view title, std::string_view remark) const {
  const std::string notice =
      count_ <= kMaxToursOnPage
          ? ""
          : fmt::format("This page holds only the first {} of {}, and its filters see no others.",
                        count_of(kMaxToursOnPage, "tour"), count_of(count_, "tour"));
  const std::map<std::string_view, std::string> parts{
      {"title", escape_markup(title)},
      {"remark", paragraphs(remark)},
      {"notice", notice},
      {"sums", sums_},
      {"holdings", holdings_json(families_, count_)},
      {"tours", tours_},
      {"css", std::string(embedded::page_css())},
      {"js", std::string(embedded::page_js())}};

  // One pass, so that a title that looks like a slot is not filled in.
  std::string page;
  std::string_view rest = embedded::page_html();
  for (std::size_t at = rest.find("{{"); at != std::string_view::npos; at = rest.find("{{")) {
    const std::size_t end = rest.find("}}", at);
    page.append(rest.substr(0, at)).append(parts.at(rest.substr(at + 2, end - at - 2)));
    rest.remove_prefix(end + 2);
  }
  return page.append(rest);
}

}  // namespace mkt

#include "catalogue/formats/page.h"

#include <fmt/core.h>

#include <map>

#include "catalogue/embedded.h"
#include "catalogue/formats/records.h"
#include "catalogue/formats/svg.h"

namespace mkt {

void Page::add(const Listing& listing) {
  if (++count_ > kMaxToursOnPage) return;
  tours_ += count_ == 1 ? "\n{" : ",\n{";
  // In JSON "<" stands only in strings, where this spelling cannot end the script.
  for (const char byte : json_members(listing)) {
    tours_ += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  }
  tours_ += '}';
}

std::string Page::html(std::string_view title, std::string_view remark) const {
  const std::string heading = escape_markup(title);
  const std::string below = escape_markup(remark);
  const std::string notice = count_ <= kMaxToursOnPage
                                 ? ""
                                 : fmt::format("This page shows only the first {} of the {} tours.",
                                               kMaxToursOnPage, count_);
  const std::map<std::string_view, std::string_view> parts{{"title", heading},
                                                           {"remark", below},
                                                           {"notice", notice},
                                                           {"tours", tours_},
                                                           {"css", embedded::page_css()},
                                                           {"js", embedded::page_js()}};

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

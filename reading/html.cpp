#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>
#include <utility>

#include "reading/encoding.h"
#include "reading/markup.h"

namespace mkt::reading {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string lower_case(std::string text) {
  for (char& character : text) {
    if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
  }
  return text;
}

/// A tag in a comment line is part of a title, and makes no HTML file.
bool has_tag(std::string_view lower, std::string_view tag) {
  std::size_t line = 0;
  for (std::size_t at = lower.find(tag); at != kNowhere; at = lower.find(tag, line)) {
    const std::size_t before = lower.rfind('\n', at);
    if (lower[before == kNowhere ? 0 : before + 1] != '#') return true;
    line = lower.find('\n', at);
  }
  return false;
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// Takes an entity such as "&amp;" or "&#49;" off the text; or else just the "&".
char32_t take_entity(std::string_view& text) {
  const std::size_t end = text.substr(0, 12).find(';');
  const std::string_view name = text.substr(1, end == kNowhere ? 0 : end - 1);
  text.remove_prefix(name.empty() ? 1 : end + 1);
  if (name.starts_with('#')) {
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t code = 0;
    std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
    return code < ' ' || (code > '~' && code < 0xA1) ? ' ' : code;
  }
  constexpr std::array<std::pair<std::string_view, char>, 5> kNamed{
      {{"", '&'}, {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}}};
  for (const auto& [known, character] : kNamed) {
    if (name == known) return character;
  }
  return ' ';
}

class HtmlFlattener {
 public:
  HtmlFlattener(std::string_view text, std::string_view lower) : text_(text), lower_(lower) {}

  std::string run() && {
    while (at_ < text_.size()) {
      const char next = at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
      if (text_[at_] == '<' && (is_ascii_letter(next) || next == '/' || next == '!')) {
        take_tag();
      } else if (text_[at_] == '&') {
        std::string_view rest = text_.substr(at_);
        append_utf8(out_, take_entity(rest));
        at_ = text_.size() - rest.size();
      } else {
        const char character = text_[at_++];
        out_ += character == '\n' && in_row_ ? kLineEnd : character;
      }
    }
    return std::move(out_);
  }

 private:
  void skip_past(std::string_view end) {
    const std::size_t found = lower_.find(end, at_);
    const std::size_t stop = found == kNowhere ? text_.size() : found + end.size();
    out_.append(std::count(text_.begin() + at_, text_.begin() + stop, '\n'), kLineEnd);
    at_ = stop;
  }

  void take_tag() {
    if (lower_.substr(at_).starts_with("<!--")) return skip_past("-->");
    const std::string_view rest = lower_.substr(at_ + 1);
    const std::string_view name = rest.substr(0, rest.find_first_of(" \t\n/>", 1));
    skip_past(">");
    if (is_one_of(name, {"script", "style"})) {
      skip_past("</" + std::string(name) + ">");
    } else if (is_one_of(name, {"td", "th"})) {
      out_ += '|';
      in_cell_ = true;
    } else if (is_one_of(name, {"tr", "/tr", "table", "/table", "pre"})) {
      if (in_cell_) out_ += '|';
      if (in_cell_ || name != "tr") out_ += kRowEnd;
      in_row_ = name == "tr";
      in_cell_ = false;
    } else if (is_one_of(name, {"br", "p", "/p", "/div", "li", "/pre", "/caption", "/title"}) ||
               (name.size() == 3 && name.starts_with("/h"))) {
      out_ += in_cell_ && name != "br" ? ' ' : kRowEnd;
    } else if (name.starts_with('/')) {
      out_ += ' ';
    }
  }

  std::string_view text_;
  std::string_view lower_;
  std::size_t at_ = 0;
  bool in_row_ = false;
  bool in_cell_ = false;
  std::string out_;
};

}  // namespace

std::string flatten_html(std::string text) {
  if (text.find('<') == kNowhere) return text;
  const std::string lower = lower_case(text);
  const auto has = [&](std::string_view tag) { return has_tag(lower, tag); };
  if (!(has("<tr") && has("<td")) && !has("<html") && !has("<pre") && !has("<br")) return text;
  return HtmlFlattener(text, lower).run();
}

}  // namespace mkt::reading

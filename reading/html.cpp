#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "reading/markup.h"
#include "reading/text.h"

namespace mkt::reading {
namespace {

bool is_one_of(const xmlNode& node, std::initializer_list<std::string_view> names) {
  return node.type == XML_ELEMENT_NODE &&
         std::count(names.begin(), names.end(), reinterpret_cast<const char*>(node.name)) > 0;
}

bool is_block(const xmlNode& node) {
  return is_one_of(node, {"table", "caption", "pre", "p", "div", "li", "title", "h1", "h2", "h3",
                          "h4", "h5", "h6"});
}

/// Writes a table's row as "|1|30|47|", and other text as a browser breaks it.
struct Flattener {
  void enter(const xmlNode& node) {
    if (node.type == XML_TEXT_NODE) {
      for (const char byte : clean(reinterpret_cast<const char*>(node.content))) {
        line += byte == '\n' ? 1 : 0;
        text += byte == '\n' && in_row ? kLineEnd : byte;
      }
    }
    if (node.type != XML_ELEMENT_NODE) return;
    for (; line < xmlGetLineNo(&node); ++line) text += kLineEnd;
    if (is_one_of(node, {"td", "th"})) text += "| ";
    if (is_one_of(node, {"br", "table", "pre"}) || (is_block(node) && !in_row)) text += kRowEnd;
    if (is_one_of(node, {"tr", "table", "pre"})) in_row = is_one_of(node, {"tr"});
  }

  void leave(const xmlNode& node) {
    if (is_one_of(node, {"tr"})) {
      if (std::exchange(in_row, false)) text += '|';
      text += kRowEnd;
    } else if (node.type == XML_ELEMENT_NODE) {
      text += is_block(node) && !in_row ? kRowEnd : ' ';
    }
  }

  std::string text;
  long line = 1;
  bool in_row = false;
};

}  // namespace

bool is_html(std::string text) {
  if (text.find('<') == std::string::npos) return false;
  for (char& byte : text) byte = is_ascii_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
  const auto has = [&](std::string_view tag) { return has_mark(text, tag); };
  return (has("<tr") && has("<td")) || has("<html") || has("<pre") || has("<br");
}

std::string flatten_html(const std::string& text) {
  const int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                      HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | static_cast<int>(XML_PARSE_HUGE);
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", options),
      xmlFreeDoc);
  Flattener flattener;
  // No recursion: tags that are never closed nest without limit. Scripts are no text nodes.
  for (const xmlNode* node = document ? document->children : nullptr; node != nullptr;) {
    flattener.enter(*node);
    if (node->type == XML_ELEMENT_NODE && node->children != nullptr) {
      node = node->children;
      continue;
    }
    flattener.leave(*node);
    while (node->next == nullptr && node->parent != nullptr)
      flattener.leave(*(node = node->parent));
    node = node->next;
  }
  return std::move(flattener.text);
}

}  // namespace mkt::reading

#include <algorithm>
#include <string_view>

#include "reading/encoding.h"
#include "reading/markup.h"

namespace mkt::reading {
namespace {

constexpr std::size_t kNoPosition = std::string::npos;

bool opens(char character) { return character == '[' || character == '(' || character == '{'; }
bool closes(char character) { return character == ']' || character == ')' || character == '}'; }

enum class Group { kOther, kPair, kList };

/// What the inside of an innermost pair of brackets holds.
Group classify(std::string_view inside) {
  int numbers = 0;
  int commas = 0;
  int letters = 0;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    const bool continues = i > 0 && (is_digit(inside[i - 1]) || inside[i - 1] == '.');
    if (is_digit(inside[i]) && !continues) ++numbers;
    if (inside[i] == ',') ++commas;
    if (is_ascii_letter(inside[i])) ++letters;
  }
  // {"x": 0, "y": 1} is a pair; the time in [12:00:01] is nothing.
  if (inside.find_first_of(":=/") != kNoPosition) {
    return numbers == 2 && commas == 1 && letters > 0 ? Group::kPair : Group::kOther;
  }
  if (numbers == 2 && commas <= 1 && letters == 0) return Group::kPair;
  if (commas >= 2) return Group::kList;
  return numbers >= 3 && letters == 0 && inside.find('-') == kNoPosition ? Group::kList
                                                                         : Group::kOther;
}

/// Printed with one entry to a line, as JSON often is.
bool is_spread(std::string_view inside) {
  return std::count(inside.begin(), inside.end(), '\n') >=
             std::count(inside.begin(), inside.end(), ',') &&
         inside.find(',') != kNoPosition;
}

}  // namespace

// Each bracket is overwritten in place. A list ends its row only if another follows on its line,
// so that a sum or a comment after it stays with it.
std::string flatten_lists(std::string text) {
  std::size_t open = kNoPosition;
  std::size_t last_list_end = kNoPosition;
  bool after_pair = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (character == '#' && (at == 0 || text[at - 1] == '\n') && open == kNoPosition) {
      at = std::min(text.find('\n', at), text.size());
      last_list_end = kNoPosition;
    }
    if (character == '\n' || character == kRowEnd) last_list_end = kNoPosition;
    if (opens(character)) open = at;
    if (!closes(character)) continue;
    if (open == kNoPosition) {
      if (after_pair) last_list_end = at;
      continue;
    }
    const std::string_view inside = std::string_view(text).substr(open + 1, at - open - 1);
    const Group group = classify(inside);
    after_pair = group == Group::kPair;
    if (group != Group::kOther) {
      if (after_pair || is_spread(inside)) std::replace(&text[open], &text[at], '\n', kLineEnd);
      if (last_list_end != kNoPosition) text[last_list_end] = kRowEnd;
      text[open] = after_pair ? kPairStart : kListEdge;
      text[at] = after_pair ? ' ' : kListEdge;
      last_list_end = after_pair ? kNoPosition : at;
    }
    open = kNoPosition;
  }
  return text;
}

}  // namespace mkt::reading

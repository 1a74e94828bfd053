#include "reading/encoding.h"

#include <algorithm>
#include <array>

#include "support/error.h"

namespace mkt::reading {
namespace {

constexpr char32_t kEscape = 0x1B;
constexpr char32_t kReplacement = 0xFFFD;

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

/// Without a byte-order mark, UTF-16 shows in the zero bytes of its digits and spaces.
bool is_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.starts_with(big_endian ? "\xFE\xFF" : "\xFF\xFE")) return true;
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
  std::size_t ascii = 0;
  for (std::size_t i = 0; i < units; ++i) {
    if (bytes[2 * i + (big_endian ? 0 : 1)] == 0 && bytes[2 * i + (big_endian ? 1 : 0)] != 0) {
      ++ascii;
    }
  }
  return 4 * ascii > units;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(text, character);
  }
  return text;
}

std::string clean(std::string_view rest) {
  std::string text;
  text.reserve(rest.size());
  while (!rest.empty()) {
    if ((rest.front() >= ' ' && rest.front() <= '~') || rest.front() == '\n') {
      text += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const char32_t character = take_character(rest);
    if (character == 0) {
      throw InputError("this is not a text file; from a spreadsheet, save the grid as CSV");
    }
    if (character == '\r' || character == 0x2028 || character == 0x2029) {
      if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) text += '\n';
    } else if (character == kEscape && rest.starts_with('[')) {
      const std::size_t last = rest.find_first_not_of("0123456789;", 1);
      rest.remove_prefix(last == std::string_view::npos ? rest.size() : last + 1);
    } else if (character >= U'０' && character <= U'９') {
      text += static_cast<char>('0' + (character - U'０'));
    } else if (character == U'−') {
      text += '-';
    } else if ((character < 0xA1 && character != '\t') || character == 0xFFFE ||
               character == 0xFFFF) {
      text += ' ';
    } else if (character != 0xFEFF) {
      append_utf8(text, character);
    }
  }
  return text;
}

}  // namespace

std::string decode(std::string_view bytes) {
  for (const bool big_endian : {false, true}) {
    if (is_utf16(bytes, big_endian)) return clean(from_utf16(bytes, big_endian));
  }
  return clean(bytes);
}

char32_t take_character(std::string_view& text) {
  const char32_t lead = static_cast<unsigned char>(text.front());
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  char32_t character = lead & (0x7FU >> length);
  bool valid = length > 1 && length <= text.size() && lead < 0xF8;
  for (std::size_t i = 1; valid && i < length; ++i) {
    const char32_t byte = static_cast<unsigned char>(text[i]);
    valid = byte >> 6 == 2;
    character = character << 6 | (byte & 0x3F);
  }
  valid = valid && character >= kLeast.at(length);
  text.remove_prefix(valid ? length : 1);
  return valid ? character : lead;
}

void append_utf8(std::string& text, char32_t character) {
  if (is_surrogate(character) || character > 0x10FFFF) character = kReplacement;
  const int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead.at(more) | character >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
}

}  // namespace mkt::reading

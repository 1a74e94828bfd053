// From the bytes that editors and spreadsheets save to clean text.
#pragma once

#include <string>
#include <string_view>

namespace mkt::reading {

/// Valid UTF-8 from UTF-8, UTF-16 or Latin-1. Lines end in "\n". Byte-order marks, terminal
/// colours and control characters other than tabs are gone. Throws InputError for a binary file.
std::string decode(std::string_view bytes);

/// Takes the first character off non-empty text. A byte that is not UTF-8 counts as Latin-1.
char32_t take_character(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

constexpr bool is_ascii_letter(char32_t character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

}  // namespace mkt::reading

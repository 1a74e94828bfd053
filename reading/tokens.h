// Splits one row of text. Whatever is no token, such as a frame or a quote, only separates.
#pragma once

#include <string_view>
#include <vector>

namespace mkt::reading {

struct Token {
  enum class Kind {
    kNumber,
    kDigits,   ///< in a word or a fraction: part of a cell's name or place, but no cell of a grid
    kWord,     ///< letters; also a date, a time or a spreadsheet's error
    kBlank,    ///< ".", "_", "?", "null"
    kDash,     ///< "-", "*" or "x" on its own: a blank, or else a separator
    kDivider,  ///< stands between the cells of a table, as in CSV
    kBar,      ///< the same, but at the ends of a row it is a frame
    kRule,     ///< part of a horizontal line
    kListEdge,
  };

  Kind kind;
  int value = 0;
  std::string_view text{};

  [[nodiscard]] bool has_value() const { return kind == Kind::kNumber || kind == Kind::kDigits; }
  [[nodiscard]] bool divides() const { return kind == Kind::kDivider || kind == Kind::kBar; }
  [[nodiscard]] bool touches(const Token& next) const { return text.end() == next.text.begin(); }
};

/// The value of some digits. All that are too large for a board count as 999,999,999.
int value_of(std::string_view digits);

/// The length of the error value that the text starts with, such as "#DIV/0!" or "#N/A"; or else 0.
std::size_t spreadsheet_error_length(std::string_view text);

/// Stops after `limit` tokens, or one more.
std::vector<Token> tokenize(std::string_view text, std::size_t limit);

}  // namespace mkt::reading

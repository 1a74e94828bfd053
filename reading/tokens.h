// Splits one row of text. Whatever is no token, such as a frame or a comma, only separates.
#pragma once

#include <string_view>
#include <vector>

namespace mkt::reading {

struct Token {
  enum class Kind {
    kNumber,
    kCell,     ///< a name such as "c7": `value` is its file and `rank` its rank, both from 1
    kWord,     ///< also a date, a time, a fraction or a spreadsheet's error
    kBlank,    ///< ".", "_", "?", "null"
    kDivider,  ///< stands between the cells of a table, as in CSV
    kBar,      ///< the same, but at the ends of a row it is a frame
    kRule,     ///< part of a horizontal line
    kListEdge,
    kPairStart,
  };

  Kind kind;
  int value = 0;
  int rank = 0;
  std::string_view word{};
};

/// The length of the error value that the text starts with, such as "#DIV/0!" or "#N/A"; or else 0.
std::size_t spreadsheet_error_length(std::string_view text);

/// Replaces `tokens`, and stops after `limit` of them or a few more.
void tokenize(std::string_view text, std::size_t limit, std::vector<Token>& tokens);

}  // namespace mkt::reading

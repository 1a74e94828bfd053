// HTML, LaTeX and bracketed lists end their rows elsewhere than their lines. These functions
// rewrite them as plain rows, with control characters that clean() never lets through, so that
// messages can still give the line of the file.
#pragma once

#include <string>
#include <string_view>

namespace mkt::reading {

/// Ends a row, but not a line of the file.
inline constexpr char kRowEnd = '\x01';
/// Ends a line of the file, but not a row.
inline constexpr char kLineEnd = '\x02';
/// Numbers on its two sides do not belong together.
inline constexpr char kListEdge = '\x03';

/// Whether the mark stands in the text. In a comment it is part of a title, and does not count.
bool has_mark(std::string_view text, std::string_view mark);

bool is_html(std::string text);
std::string flatten_html(const std::string& text);

bool is_latex(std::string_view text);
std::string flatten_latex(std::string_view text);

/// JSON, and the lists of programming languages. Other text is unchanged.
std::string flatten_lists(std::string text);

/// Of each record in mkt's own JSON and CSV, only the grid. Other text is unchanged.
std::string flatten_records(std::string_view text);

}  // namespace mkt::reading

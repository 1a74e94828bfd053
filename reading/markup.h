// HTML, LaTeX and bracketed lists end their rows elsewhere than their lines. These functions
// rewrite them as plain rows, with control characters that decode() never lets through, so that
// messages can still give the line of the file.
#pragma once

#include <string>

namespace mkt::reading {

/// Ends a row, but not a line of the file.
inline constexpr char kRowEnd = '\x01';
/// Ends a line of the file, but not a row.
inline constexpr char kLineEnd = '\x02';
/// Numbers on its two sides do not belong together.
inline constexpr char kListEdge = '\x03';
/// The next two numbers are the coordinates of a cell.
inline constexpr char kPairStart = '\x04';

// Each returns other kinds of text unchanged.

std::string flatten_html(std::string text);
std::string flatten_latex(std::string text);
/// JSON, and the lists of programming languages.
std::string flatten_lists(std::string text);

}  // namespace mkt::reading

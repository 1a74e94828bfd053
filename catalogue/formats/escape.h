// Users' text, made safe for each format that mkt writes. It may hold any bytes.
#pragma once

#include <string>
#include <string_view>

namespace mkt {

/// One line of valid UTF-8 that XML allows. Control characters become spaces, and whatever is no
/// character becomes U+FFFD.
std::string printable(std::string_view text);

/// Safe between tags and inside quoted attributes, in XML and in HTML.
std::string escape_markup(std::string_view text);

/// Prints as itself in LaTeX's default fonts. A letter that they lack is wrapped in `\mktletter{}`,
/// since it would stop pdflatex.
std::string escape_tex(std::string_view text);

}  // namespace mkt

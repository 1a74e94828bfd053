#include <algorithm>
#include <string_view>
#include <utility>

#include "reading/markup.h"
#include "reading/text.h"

namespace mkt::reading {
namespace {

/// How many of a command's arguments in braces are settings, not text.
int settings_of(std::string_view command) {
  if (command == "multicolumn" || command == "multirow" || command == "rule") return 2;
  for (const std::string_view name :
       {"begin", "end", "cline", "cmidrule", "hhline", "hspace", "vspace", "phantom", "label",
        "documentclass", "usepackage"}) {
    if (command == name) return 1;
  }
  return command.ends_with("color") ? 1 : 0;
}

class LatexFlattener {
 public:
  explicit LatexFlattener(std::string_view text) : rest_(text) {}

  std::string run() && {
    while (!rest_.empty()) {
      const char character = rest_.front();
      rest_.remove_prefix(1);
      if (character == '\\') {
        take_command();
      } else if (character == '%') {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (character == '\n') {
        out_ += in_row_ ? kLineEnd : '\n';
      } else if (character != '{' && character != '}' && character != '$') {
        in_row_ = in_row_ || (character == '&' && in_environment_);
        out_ += character;
      }
    }
    return std::move(out_);
  }

 private:
  /// Drops an argument, if one follows. It ends with its line at the latest.
  void skip_argument(char open, char close) {
    if (!rest_.starts_with(open)) return;
    int depth = 0;
    do {
      depth += rest_.front() == open ? 1 : rest_.front() == close ? -1 : 0;
      rest_.remove_prefix(1);
    } while (depth > 0 && !rest_.empty() && rest_.front() != '\n');
  }

  void take_command() {
    std::size_t length = 0;
    while (length < rest_.size() && is_ascii_letter(rest_[length])) ++length;
    if (rest_.starts_with('\\') || rest_.starts_with('&') || rest_.starts_with('%')) length = 1;
    const std::string_view command = rest_.substr(0, length);
    rest_.remove_prefix(length);
    const bool has_columns = rest_.starts_with("{tabular") || rest_.starts_with("{array") ||
                             rest_.starts_with("{longtable");
    skip_argument('[', ']');
    for (int i = 0; i < settings_of(command); ++i) skip_argument('{', '}');
    if (command == "begin") {
      in_environment_ = true;
      skip_argument('[', ']');
      while (has_columns && rest_.starts_with('{')) skip_argument('{', '}');
    }
    const bool ends_row = command == "\\" || command == "cr" || command == "tabularnewline" ||
                          command == "begin" || command == "end";
    in_row_ = in_row_ && !ends_row;
    out_ += ends_row ? kRowEnd : command == "cdot" ? '.' : ' ';
  }

  std::string_view rest_;
  bool in_environment_ = false;
  bool in_row_ = false;
  std::string out_;
};

}  // namespace

bool is_latex(std::string_view text) {
  return has_mark(text, "&") && (has_mark(text, "\\\\") || has_mark(text, "\\begin{"));
}

std::string flatten_latex(std::string_view text) { return LatexFlattener(text).run(); }

}  // namespace mkt::reading

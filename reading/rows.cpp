#include "reading/rows.h"

#include <algorithm>
#include <utility>

#include "reading/markup.h"
#include "reading/table.h"

namespace mkt::reading {
namespace {

using Kind = Token::Kind;

/// A set of kinds, so that a row's tokens are looked at once.
constexpr unsigned bit(Kind kind) { return 1U << static_cast<int>(kind); }

/// The "Nc" of "Nc7" is no word either.
std::string words_in(std::span<const Token> tokens) {
  std::string letters;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != Kind::kWord) continue;
    const bool is_name = i + 1 < tokens.size() && tokens[i + 1].kind == Kind::kDigits;
    const std::string_view word = tokens[i].text;
    if (word.size() > (is_name ? 3 : 1) && !is_digit(word.front())) letters += word;
  }
  return letters;
}

/// A comment after a row has a word in it; "#" may also be a separator, or mean "number".
std::string_view without_comment(std::string_view text) {
  std::size_t at = text.find(" #");
  while (at < text.size() && spreadsheet_error_length(text.substr(at + 1)) > 0)
    at = text.find(" #", at + 1);
  at = std::min(at, text.find(" //"));
  if (at == std::string_view::npos || text.find_first_of("0123456789.-_") > at) return text;
  const std::string_view tail = text.substr(at);
  return std::any_of(tail.begin(), tail.end(), is_ascii_letter) ? text.substr(0, at) : text;
}

/// Where columns touch, only the first number of a run of digits can be short.
void add_number(std::vector<int>& cells, const Token& number, std::size_t digits) {
  std::string_view rest = number.text;
  if (digits == 0 || rest.size() <= digits || !std::all_of(rest.begin(), rest.end(), is_digit)) {
    return cells.push_back(number.value);
  }
  for (std::size_t length = (rest.size() - 1) % digits + 1; !rest.empty(); length = digits) {
    cells.push_back(value_of(rest.substr(0, length)));
    rest.remove_prefix(length);
  }
}

}  // namespace

std::vector<int> Row::cells(View view) const {
  if (!view.dashes && view.digits == 0 && !marks.empty()) return marks;
  std::vector<int> best;
  std::vector<int> run;
  run.reserve(tokens.size());
  const auto interrupt = [&] {
    if (run.size() >= best.size()) std::swap(run, best);
    run.clear();
  };
  const Token* previous = nullptr;
  for (const Token& token : tokens) {
    // A bar at the row's end is a frame, but a comma there has a cell beside it.
    const bool closes_empty_cell =
        token.divides() &&
        (previous == nullptr ? token.kind == Kind::kDivider : previous->text == token.text);
    if (view.empties && closes_empty_cell) run.push_back(kEmptyCell);
    if (view.dashes && token.kind == Kind::kDash) run.push_back(kDashCell);
    if (token.kind == Kind::kBlank) run.push_back(kBlankCell);
    if (token.kind == Kind::kNumber) add_number(run, token, view.digits);
    if ((bit(token.kind) & (bit(Kind::kWord) | bit(Kind::kDigits) | bit(Kind::kListEdge))) != 0)
      interrupt();
    previous = &token;
  }
  if (view.empties && previous != nullptr && previous->kind == Kind::kDivider)
    run.push_back(kEmptyCell);
  interrupt();
  return best;
}

std::span<const Token> Row::listed() const {
  const auto is_edge = [](const Token& token) { return token.kind == Kind::kListEdge; };
  const auto open = std::find_if(tokens.begin(), tokens.end(), is_edge);
  if (open == tokens.end() || open + 1 == tokens.end()) return tokens;
  return {open + 1, std::find_if(open + 1, tokens.end(), is_edge)};
}

Rows::Rows(Text& text) : text_(text), piece_(flatten_records(text.next_piece())) {
  if (is_html(piece_)) piece_ = flatten_html(piece_ + text.rest());
  if (is_latex(piece_)) piece_ = flatten_latex(piece_ + text.rest());
  rest_ = piece_ = flatten_lists(std::move(piece_));
}

const Row* Rows::peek(int ahead) {
  while (std::ssize(window_) <= ahead) {
    if (rest_.empty()) {
      const std::string next = text_.next_piece();
      if (next.empty()) return nullptr;
      rest_ = piece_ = flatten_lists(flatten_records(next));
      is_first_piece_ = false;
    }
    read_row();
  }
  return &window_[ahead];
}

void Rows::drop(int count) {
  words_before_ = std::move(window_[count - 1].words);
  window_.erase(window_.begin(), window_.begin() + count);
}

bool Rows::rewind_without_comments() {
  if (!is_first_piece_) return false;
  rest_ = piece_;
  line_ = 1;
  has_comments_ = false;
  return true;
}

void Rows::read_row() {
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != kRowEnd) ++end;
  Row& row = window_.emplace_back(Row{.text = std::string(rest_.substr(0, end))});
  const bool ends_line = rest_.substr(end).starts_with('\n');
  rest_.remove_prefix(std::min(end + 1, rest_.size()));

  const std::string_view text = row.text;
  const std::string_view content = text.substr(std::min(text.find_first_not_of(" \t\x02"), end));
  line_ += std::count(text.begin(), text.end(), kLineEnd);
  row.line = line_ - std::count(content.begin(), content.end(), kLineEnd);
  line_ += ends_line ? 1 : 0;
  row.is_comment =
      has_comments_ && content.starts_with('#') && spreadsheet_error_length(content) == 0;
  row.after_gap = after_gap_ || row.is_comment || (content.empty() && line_is_empty_ && ends_line);
  line_is_empty_ = ends_line;

  row.tokens = tokenize(row.is_comment ? text : without_comment(text), kMaxTokens);
  row.words = words_in(row.tokens);
  if (row.is_comment) row.tokens.clear();
  row.marks = row.cells({});
  unsigned kinds = 0;
  for (const Token& token : row.tokens) {
    kinds |= bit(token.kind);
    row.dashes += token.kind == Kind::kDash ? 1 : 0;
  }

  // Bars and dashes alone are a rule, but bars alone are a row of empty cells.
  const bool is_row = row.is_comment ||
                      (kinds & (bit(Kind::kNumber) | bit(Kind::kDigits) | bit(Kind::kWord))) != 0 ||
                      (kinds != 0 && (kinds & bit(Kind::kRule)) == 0);
  after_gap_ = is_row ? row.is_comment : row.after_gap;
  if (!is_row) window_.pop_back();
}

}  // namespace mkt::reading

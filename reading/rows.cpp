#include "reading/rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "board/board.h"
#include "reading/encoding.h"
#include "reading/markup.h"
#include "support/error.h"

namespace mkt::reading {
namespace {

using Tokens = std::span<const Token>;
using Values = std::vector<int>;

constexpr std::size_t kMaxTokens = 1 << 16;

/// The longest of the runs that it is given, and of equal ones the last.
class LongestRun {
 public:
  void add(int value) {
    if (run_.empty()) run_.reserve(16);
    run_.push_back(value);
  }
  void interrupt() {
    if (run_.size() >= best_.size()) std::swap(run_, best_);
    run_.clear();
  }
  Values take() {
    interrupt();
    return std::move(best_);
  }

 private:
  Values run_;
  Values best_;
};

bool interrupts_numbers(const Token& token) {
  using enum Token::Kind;
  return token.kind == kWord || token.kind == kCell || token.kind == kListEdge ||
         token.kind == kPairStart;
}

Values numbers_in(Tokens tokens) {
  LongestRun run;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::kNumber) run.add(token.value);
    if (interrupts_numbers(token)) run.interrupt();
  }
  return run.take();
}

/// Numbers and blanks. Nothing between two dividers, or between a divider and the row's end, is
/// an empty cell; a bar at the row's end is a frame.
Values entries_in(Tokens tokens) {
  using enum Token::Kind;
  LongestRun run;
  Token::Kind previous = kRule;
  bool first = true;
  for (const Token& token : tokens) {
    const bool divides = token.kind == kDivider || token.kind == kBar;
    if (divides && (previous == token.kind || (first && token.kind == kDivider))) {
      run.add(kEmptyCell);
    }
    if (token.kind == kNumber) run.add(token.value);
    if (token.kind == Token::Kind::kBlank) run.add(reading::kBlank);
    if (interrupts_numbers(token)) run.interrupt();
    previous = token.kind;
    first = false;
  }
  if (previous == kDivider) run.add(kEmptyCell);
  return run.take();
}

Values cells_in(Tokens tokens) {
  LongestRun run;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::kWord && token.word != "to") run.interrupt();
    if (token.kind != Token::Kind::kCell) continue;
    run.add(token.value);
    run.add(token.rank);
  }
  return run.take();
}

Values pairs_in(Tokens tokens) {
  Values values;
  int wanted = 0;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::kPairStart && wanted == 0) wanted = 2;
    if (token.kind != Token::Kind::kNumber || wanted == 0) continue;
    values.push_back(token.value);
    --wanted;
  }
  values.resize(values.size() / 2 * 2);
  return values;
}

std::string words_in(Tokens tokens) {
  std::string letters;
  for (const Token& token : tokens) {
    const std::size_t known = letters.size();
    for (const char byte : token.word) {
      if (!is_digit(byte)) letters += byte;
    }
    if (letters.size() == known + 1) letters.pop_back();
  }
  return letters;
}

void fill(Row& row, Tokens tokens, bool blanks) {
  const auto offer = [&](Row::Kind kind, Values values) {
    if (values.empty() || (row.width() >= kLeastSide && values.size() <= row.values.size())) return;
    row.kind = kind;
    row.values = std::move(values);
  };
  row.words = words_in(tokens);
  offer(Row::Kind::kNumbers, blanks ? entries_in(tokens) : numbers_in(tokens));
  if (blanks || row.values.size() == tokens.size()) return;
  offer(Row::Kind::kCells, cells_in(tokens));
  offer(Row::Kind::kPairs, pairs_in(tokens));
}

/// Bars and dashes alone are a rule, but bars alone are a row of empty cells.
bool is_rule(Tokens tokens, bool blanks) {
  using enum Token::Kind;
  const auto has = [&](Token::Kind kind) {
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) { return token.kind == kind; });
  };
  if (has(kNumber) || has(kWord) || has(kCell)) return false;
  return !blanks || has(kRule) || !(has(Token::Kind::kBlank) || has(kDivider) || has(kBar));
}

/// A comment after a row has a word in it; "#" may also be a separator, or mean "number".
std::string_view without_comment(std::string_view text) {
  const std::size_t at = std::min(text.find(" #"), text.find(" //"));
  if (at == std::string_view::npos || text.find_first_of("0123456789.") > at) return text;
  const std::string_view tail = text.substr(at);
  if (spreadsheet_error_length(tail.substr(1)) > 0) return text;
  const auto is_letter = [](char byte) { return is_ascii_letter(byte); };
  return std::any_of(tail.begin(), tail.end(), is_letter) ? text.substr(0, at) : text;
}

/// Among blanks, a row with such a word would pass for a heading, and the board lose a rank.
void refuse_spreadsheet_errors(Tokens tokens, int line) {
  for (const Token& token : tokens) {
    if (!token.word.starts_with('#')) continue;
    refuse(line, fmt::format("{} is a spreadsheet's error, not a number or a blank", token.word));
  }
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  return flatten_lists(flatten_latex(flatten_html(decode(bytes))));
}

const Row* Rows::peek(int ahead) {
  while (std::ssize(window_) <= ahead && !rest_.empty()) read_line();
  return ahead < std::ssize(window_) ? &window_[ahead] : nullptr;
}

void Rows::drop(int count) {
  for (int i = 0; i < count; ++i) window_.pop_front();
}

void Rows::read_line() {
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != kRowEnd) ++end;
  const std::string_view text = rest_.substr(0, end);
  const bool ends_line = rest_.substr(end).starts_with('\n');
  rest_.remove_prefix(std::min(end + 1, rest_.size()));

  const std::size_t first = std::min(text.find_first_not_of(" \t\x02"), text.size());
  const auto lines_in = [](std::string_view part) {
    return static_cast<int>(std::count(part.begin(), part.end(), kLineEnd));
  };
  Row row{.line = line_ + lines_in(text.substr(0, first)), .text = text, .after_gap = after_gap_};
  line_ += lines_in(text) + (ends_line ? 1 : 0);
  const bool is_empty = first == text.size();
  after_gap_ = after_gap_ || (is_empty && line_is_empty_ && ends_line);
  line_is_empty_ = ends_line;

  const bool is_comment = !is_empty && text[first] == '#' && !options_.comments &&
                          spreadsheet_error_length(text.substr(first)) == 0;
  tokenize(is_comment ? text : without_comment(text), kMaxTokens, tokens_);
  if (tokens_.size() >= kMaxTokens && !is_comment) {
    refuse(row.line, fmt::format("a row of more than {} items is past the limit", kMaxTokens));
  }
  if (is_rule(tokens_, options_.blanks && !is_comment)) return;
  if (is_comment) {
    row.words = words_in(tokens_);
  } else {
    if (options_.blanks) refuse_spreadsheet_errors(tokens_, row.line);
    fill(row, tokens_, options_.blanks);
  }
  after_gap_ = false;
  window_.push_back(std::move(row));
}

void refuse(int line, const std::string& message) {
  throw InputError(fmt::format("line {}: {}", line, message));
}

}  // namespace mkt::reading

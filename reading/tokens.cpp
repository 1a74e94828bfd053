#include "reading/tokens.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "reading/markup.h"
#include "reading/text.h"

namespace mkt::reading {
namespace {

using Kind = Token::Kind;

std::size_t count_digits(std::string_view text, std::size_t from = 0) {
  std::size_t end = from;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end - from;
}

std::size_t letters_length(std::string_view text) {
  std::string_view rest = text;
  for (std::string_view next = rest; !next.empty(); rest = next) {
    const auto character = static_cast<UChar32>(take_character(next));
    if (u_isalpha(character) == 0 && (U_GET_GC_MASK(character) & U_GC_M_MASK) == 0) break;
  }
  return text.size() - rest.size();
}

/// Whether the text starts with this shape, where 0 is any digit.
bool matches(std::string_view text, std::string_view shape) {
  const auto fits = [](char wanted, char byte) {
    return wanted == '0' ? is_digit(byte) : byte == wanted;
  };
  return text.size() >= shape.size() && std::equal(shape.begin(), shape.end(), text.begin(), fits);
}

/// "1,00;30,00;47,00" holds three numbers.
bool has_decimal_commas(std::string_view text) {
  int commas = 0;
  for (std::size_t at = text.find(','); at != std::string_view::npos; at = text.find(',', at + 1)) {
    if (at > 0 && text[at - 1] == '"') continue;
    const std::size_t digits = count_digits(text, at + 1);
    if (digits == 0 || text.substr(at + 1, digits).find_first_not_of('0') < digits) return false;
    ++commas;
  }
  return commas >= 3 && text.find_first_of(";\t\"") != std::string_view::npos;
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::size_t limit)
      : text_(text), rest_(text), limit_(limit), decimal_commas_(has_decimal_commas(text)) {}

  std::vector<Token> run() && {
    tokens_.reserve(std::min<std::size_t>(text_.size() / 2, 64));
    while (!rest_.empty() && tokens_.size() < limit_) {
      if (rest_.front() == ' ') {
        rest_.remove_prefix(1);
      } else if (is_digit(rest_.front())) {
        take_number();
      } else if (const std::size_t letters = letters_length(rest_); letters > 0) {
        take_word(letters);
      } else if (const std::size_t error = spreadsheet_error_length(rest_); error > 0) {
        add(Kind::kWord, error);
      } else {
        take_symbol();
      }
    }
    return std::move(tokens_);
  }

 private:
  /// The byte `back` places before the rest.
  [[nodiscard]] char before(std::size_t back) const {
    const std::size_t at = text_.size() - rest_.size();
    return at >= back ? text_[at - back] : ' ';
  }

  [[nodiscard]] char ahead(std::size_t at) const { return at < rest_.size() ? rest_[at] : ' '; }

  void add(Kind kind, std::size_t length, int value = 0) {
    tokens_.push_back({kind, value, rest_.substr(0, length)});
    rest_.remove_prefix(length);
  }

  /// A date or a time, as in a title or at the start of each line of a log.
  [[nodiscard]] std::size_t stamp_length() const {
    for (const char* date : {"0000-00-00", "0000/00/00", "00/00/0000", "00.00.0000"}) {
      if (matches(rest_, date)) return 10;
    }
    const bool is_time = matches(rest_, "00:00:00") && before(1) != ':' && ahead(8) != ':' &&
                         !is_digit(ahead(8)) && rest_.size() >= 14;
    return is_time ? std::min(rest_.find_first_of(" \t];|"), rest_.size()) : 0;
  }

  /// A hyphen between two things, as in "3.2-4.0" or "3.2--4.0", only joins them.
  [[nodiscard]] bool follows_minus() const {
    return before(1) == '-' && before(2) != '-' && !is_alphanumeric(before(2));
  }

  void take_number() {
    const std::size_t length = count_digits(rest_);
    const int value = value_of(rest_.substr(0, length));
    const char next = ahead(length);
    if (next != ' ' && stamp_length() > 0) return add(Kind::kWord, stamp_length());
    if (has_fraction(length)) return take_fraction(length);
    const bool follows_word = !tokens_.empty() && tokens_.back().kind == Kind::kWord &&
                              tokens_.back().text.end() == rest_.begin();
    if (follows_word || (next != ' ' && letters_length(rest_.substr(length)) > 0)) {
      return add(Kind::kDigits, length, value);
    }
    const bool has_decimals = decimal_commas_ && next == ',';
    add(Kind::kNumber, has_decimals ? length + 1 + count_digits(rest_, length + 1) : length,
        follows_minus() && next != '-' ? -value : value);
  }

  /// Decimals or an exponent follow the digits. In "1.30.47" the dots only separate.
  [[nodiscard]] bool has_fraction(std::size_t digits) const {
    if ((ahead(digits) | 0x20) == 'e') {
      return (ahead(digits + 1) == '+' || ahead(digits + 1) == '-') && is_digit(ahead(digits + 2));
    }
    const std::size_t decimals = ahead(digits) == '.' ? count_digits(rest_, digits + 1) : 0;
    return decimals > 0 && ahead(digits + 1 + decimals) != '.' && before(1) != '.';
  }

  /// "30.0" and "3e+01" are 30. "3.7" is no number of a grid, but may be a cell of a list.
  void take_fraction(std::size_t digits) {
    double value = 0.5;
    const std::size_t length =
        std::from_chars(rest_.begin(), rest_.end(), value).ptr - rest_.begin();
    if (value < 1e9 && value == std::floor(value)) {
      return add(Kind::kNumber, length, static_cast<int>(follows_minus() ? -value : value));
    }
    add(Kind::kDigits, digits, value_of(rest_.substr(0, digits)));
    add(Kind::kDigits, length - digits, value_of(rest_.substr(1, count_digits(rest_, 1))));
  }

  void take_word(std::size_t length) {
    const std::string_view word = rest_.substr(0, length);
    if (is_digit(before(1)) || is_digit(ahead(length))) return add(Kind::kWord, length);
    const bool is_blank =
        word == "null" || word == "None" || word == "NaN" || word == "nan" || word == "NA";
    add(is_blank ? Kind::kBlank : word == "x" || word == "X" ? Kind::kDash : Kind::kWord, length);
  }

  void take_symbol() {
    const char first = rest_.front();
    std::string_view after = rest_;
    const char32_t symbol = take_character(after);
    const auto is_in = [&](std::u32string_view set) { return set.find(symbol) < set.size(); };
    std::size_t length = rest_.size() - after.size();
    if (is_in(U"._-*")) length = std::min(rest_.find_first_not_of(first), rest_.size());

    const bool ends_sentence = first == '.' && (before(1) == ')' || before(1) == ']');
    const auto is_open = [](char byte) {
      return byte <= ' ' || byte == ',' || byte == ';' || byte == '"';
    };

    if (is_in(U"._") && !ends_sentence && !is_alphanumeric(before(1)) &&
        !is_alphanumeric(ahead(length))) {
      const bool is_rank = first == '.' && length > 3 && (is_open(before(1)) || before(1) == '|');
      if (!is_rank) return add(length <= 3 ? Kind::kBlank : Kind::kRule, length);
      // "........" is a rank of blanks.
      for (; length > 0 && tokens_.size() < limit_; --length) add(Kind::kBlank, 1);
      return;
    }
    if (is_in(U"-*–—") && length <= 3 && is_open(before(1)) && is_open(ahead(length))) {
      return add(first == '-' && length == 3 ? Kind::kRule : Kind::kDash, length);
    }
    if (is_in(U",;\t&")) return add(Kind::kDivider, length);
    if (is_in(U"|│┃║¦")) return add(Kind::kBar, length);
    if (is_in(U"?·")) return add(Kind::kBlank, length);
    if (is_in(U"-=─━═") || (first == '*' && length > 3)) return add(Kind::kRule, length);
    if (symbol == kListEdge) return add(Kind::kListEdge, length);
    rest_.remove_prefix(length);
  }

  std::string_view text_;
  std::string_view rest_;
  std::size_t limit_;
  bool decimal_commas_;
  std::vector<Token> tokens_;
};

}  // namespace

int value_of(std::string_view digits) {
  long value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), 999'999'999L);
  return static_cast<int>(value);
}

// Each language has its own names: "#VALUE!" is "#WERT!" and "#¡VALOR!" too.
std::size_t spreadsheet_error_length(std::string_view text) {
  constexpr std::size_t kLongest = 32;
  if (!text.starts_with('#')) return 0;
  for (const std::string_view name : {"#N/A", "#N/D", "#NV"}) {
    if (text.starts_with(name)) return name.size();
  }
  const std::string_view cell =
      text.substr(0, text.substr(0, kLongest).find_first_of("!? ,;\t|") + 1);
  const auto is_small = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  const bool is_error = cell.size() > 4 && !is_digit(cell[1]) &&
                        (cell.ends_with('!') || cell.ends_with('?')) &&
                        std::none_of(cell.begin(), cell.end(), is_small);
  return is_error ? cell.size() : 0;
}

std::vector<Token> tokenize(std::string_view text, std::size_t limit) {
  return Tokenizer(text, limit).run();
}

}  // namespace mkt::reading

#include "reading/tokens.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "board/board.h"
#include "reading/encoding.h"
#include "reading/markup.h"

namespace mkt::reading {
namespace {

using Kind = Token::Kind;

/// Outside ASCII, all is a letter but for the blocks of punctuation, symbols and box drawing.
bool is_letter(char32_t character) {
  if (character < 0xC0) return is_ascii_letter(character);
  const auto within = [&](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  return character != U'×' && !within(0x2000, 0x303F) && !within(0xFE00, 0xFF20) &&
         !within(0xFF5B, 0xFF65) && !within(0x1F000, 0x1FFFF);
}

std::size_t count_digits(std::string_view text, std::size_t from = 0) {
  std::size_t end = from;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end - from;
}

int value_of(std::string_view digits) {
  int value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

/// The length of the start of the text that has this shape, where 0 is any digit; or else 0.
std::size_t match(std::string_view text, std::string_view shape) {
  if (text.size() < shape.size()) return 0;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == '0' ? !is_digit(text[i]) : text[i] != shape[i]) return 0;
  }
  return shape.size();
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
  Tokenizer(std::string_view text, std::vector<Token>& tokens)
      : text_(text), rest_(text), tokens_(tokens), decimal_commas_(has_decimal_commas(text)) {}

  void run(std::size_t limit) {
    while (!rest_.empty() && tokens_.size() < limit) {
      if (rest_.front() == ' ') {
        rest_.remove_prefix(1);
      } else if (is_digit(rest_.front())) {
        take_number();
      } else if (word_length() > 0) {
        take_word(word_length());
      } else if (const std::size_t length = spreadsheet_error_length(rest_); length > 0) {
        add({.kind = Kind::kWord, .word = rest_.substr(0, length)}, length);
      } else {
        take_symbol();
      }
    }
  }

 private:
  /// The byte `back` places before the rest.
  [[nodiscard]] char before(std::size_t back) const {
    const std::size_t at = text_.size() - rest_.size();
    return at >= back ? text_[at - back] : ' ';
  }

  [[nodiscard]] char ahead(std::size_t at) const { return at < rest_.size() ? rest_[at] : ' '; }

  /// Letters and digits, from `start` on.
  [[nodiscard]] std::size_t word_length(std::size_t start = 0) const {
    std::string_view tail = rest_.substr(start);
    std::size_t length = start;
    while (!tail.empty()) {
      const char32_t character = take_character(tail);
      if (!is_letter(character) && !is_digit(character)) break;
      length = rest_.size() - tail.size();
    }
    return length;
  }

  void add(Token token, std::size_t length) {
    tokens_.push_back(token);
    rest_.remove_prefix(length);
  }

  /// A date or a time, as in a title or at the start of each line of a log.
  [[nodiscard]] std::size_t stamp_length() const {
    std::size_t length = 0;
    for (const char* shape : {"0000-00-00", "0000/00/00", "00/00/0000", "00.00.0000"}) {
      length = std::max(length, match(rest_, shape));
    }
    const bool is_time =
        match(rest_, "00:00:00") > 0 && before(1) != ':' && ahead(8) != ':' && !is_digit(ahead(8));
    if (length == 0 && (!is_time || rest_.size() < 14)) return 0;
    return std::min(rest_.find_first_of(" \t];|", length), is_time ? rest_.size() : length);
  }

  void take_number() {
    std::size_t length = count_digits(rest_);
    const char next = ahead(length);
    if (next != ' ' && stamp_length() > 0) return add({Kind::kWord}, stamp_length());
    if (has_fraction(length)) return take_fraction();
    if (next != ' ' && word_length(length) > length) return take_word(word_length(length));
    if (length > 3 && take_glued(rest_.substr(0, length))) return;
    if (length > 9) return add({Kind::kWord}, length);

    const bool negative = before(1) == '-' && next != '-' && !is_digit(before(2)) &&
                          before(2) != '-' && !is_ascii_letter(before(2));
    const int value = value_of(rest_.substr(0, length));
    if (decimal_commas_ && next == ',') length += 1 + count_digits(rest_, length + 1);
    add({Kind::kNumber, negative ? -value : value}, length);
  }

  /// Decimals or an exponent follow the digits. In "1.30.47" the dots only separate.
  [[nodiscard]] bool has_fraction(std::size_t digits) const {
    if ((ahead(digits) | 0x20) == 'e') {
      return (ahead(digits + 1) == '+' || ahead(digits + 1) == '-') && is_digit(ahead(digits + 2));
    }
    const std::size_t decimals = ahead(digits) == '.' ? count_digits(rest_, digits + 1) : 0;
    return decimals > 0 && ahead(digits + 1 + decimals) != '.' && before(1) != '.';
  }

  /// "30.0" and "3e+01" are 30, and "0.25" is a word.
  void take_fraction() {
    double value = 0.5;
    const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
    const bool is_whole = value < 1e9 && value == std::floor(value);
    const int number = is_whole ? static_cast<int>(value) * (before(1) == '-' ? -1 : 1) : 0;
    add({is_whole ? Kind::kNumber : Kind::kWord, number}, end - rest_.data());
  }

  /// Numbers that fill their columns: "70107112" in columns of three, or a whole row in twos.
  bool take_glued(std::string_view digits) {
    constexpr std::size_t kLongest = 96;
    if (digits.size() > kLongest) return false;
    const std::size_t first = (digits.size() - 1) % 3 + 1;
    bool in_threes = digits.front() != '0';
    for (std::size_t at = first; at < digits.size(); at += 3) {
      const int value = value_of(digits.substr(at, 3));
      in_threes = in_threes && value >= 100 && value <= kMaxCells;
    }
    const bool in_twos = digits.size() >= 10 && digits.size() % 2 == 0 &&
                         text_.find_first_not_of("0123456789 ") == std::string_view::npos &&
                         tokens_.empty() && rest_.size() <= digits.size() + 1;
    if (!in_threes && !in_twos) return false;
    const std::size_t step = in_twos ? 2 : 3;
    for (std::size_t length = in_twos ? 2 : first; !digits.empty(); length = step) {
      add({Kind::kNumber, value_of(digits.substr(0, length))}, length);
      digits.remove_prefix(length);
    }
    return true;
  }

  /// "c7", "Nc7" and "a8c7b5" are cells.
  void take_word(std::size_t length) {
    const std::string_view word = rest_.substr(0, length);
    if (word == "null" || word == "None" || word == "NaN") return add({Kind::kBlank}, length);
    const std::size_t known = tokens_.size();
    std::string_view tail = length <= std::size_t{4} * kMaxCells ? word : "?";
    while (tail.size() >= 2) {
      if (tail[0] == 'N' && is_ascii_letter(tail[1])) tail.remove_prefix(1);
      const std::size_t digits = count_digits(tail, 1);
      if (!is_ascii_letter(tail[0]) || digits < 1 || digits > 2) break;
      tokens_.push_back(
          {Kind::kCell, (tail[0] | 0x20) - 'a' + 1, value_of(tail.substr(1, digits))});
      tail.remove_prefix(1 + digits);
    }
    if (tail.empty()) return rest_.remove_prefix(length);
    tokens_.resize(known);
    add({.kind = Kind::kWord, .word = word}, length);
  }

  void take_symbol() {
    const char first = rest_.front();
    if (first == '.' || first == '_') {
      const std::size_t length = std::min(rest_.find_first_not_of(first), rest_.size());
      const auto is_solid = [](char byte) { return is_digit(byte) || is_ascii_letter(byte); };
      if (is_solid(before(1)) || is_solid(ahead(length))) return rest_.remove_prefix(length);
      return add({length <= 3 ? Kind::kBlank : Kind::kRule}, length);
    }
    const char32_t symbol = take_character(rest_);
    const auto is_in = [&](std::u32string_view set) { return set.find(symbol) < set.size(); };
    if (is_in(U",;\t&")) return add({Kind::kDivider}, 0);
    if (is_in(U"|│┃║¦")) return add({Kind::kBar}, 0);
    if (is_in(U"?·")) return add({Kind::kBlank}, 0);
    if (is_in(U"-=─━═")) return add({Kind::kRule}, 0);
    if (symbol == kListEdge) return add({Kind::kListEdge}, 0);
    if (symbol == kPairStart) add({Kind::kPairStart}, 0);
  }

  std::string_view text_;
  std::string_view rest_;
  std::vector<Token>& tokens_;
  bool decimal_commas_;
};

}  // namespace

// Each language has its own names: "#VALUE!" is "#WERT!" and "#¡VALOR!" too.
std::size_t spreadsheet_error_length(std::string_view text) {
  constexpr std::size_t kLongest = 32;
  if (!text.starts_with('#')) return 0;
  const std::string_view cell = text.substr(0, text.substr(0, kLongest).find_first_of(" ,;\t|\""));
  if (cell == "#N/A" || cell == "#N/D" || cell == "#NV") return cell.size();
  const auto is_small = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  const bool is_error = cell.size() > 4 && !is_digit(cell[1]) &&
                        (cell.ends_with('!') || cell.ends_with('?')) &&
                        std::none_of(cell.begin(), cell.end(), is_small);
  return is_error ? cell.size() : 0;
}

void tokenize(std::string_view text, std::size_t limit, std::vector<Token>& tokens) {
  tokens.clear();
  Tokenizer(text, tokens).run(limit);
}

}  // namespace mkt::reading

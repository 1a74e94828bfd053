// The rows of a file, each reduced to what it holds. They are read as they are needed, so that
// time and memory grow no faster than the file.
#pragma once

#include <deque>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "reading/tokens.h"

namespace mkt::reading {

/// In a partly filled grid: a mark such as ".", and a table cell with nothing in it.
inline constexpr int kBlank = std::numeric_limits<int>::min();
inline constexpr int kEmptyCell = kBlank + 1;

/// The narrowest board with a tour is 3x4. Shorter rows and lists are parts of titles.
inline constexpr int kLeastSide = 3;
inline constexpr int kLeastCells = 12;

struct Row {
  enum class Kind { kText, kNumbers, kCells, kPairs };

  Kind kind = Kind::kText;
  int line = 0;
  std::string_view text{};
  /// The letters of its words, run together. Single letters are labels, and left out.
  std::string words{};
  /// The longest run that no word interrupts. A cell or a pair takes two entries.
  std::vector<int> values{};
  /// An empty line comes before it.
  bool after_gap = false;

  [[nodiscard]] int width() const { return static_cast<int>(values.size()); }
};

struct RowOptions {
  /// Keep kBlank and kEmptyCell among the values.
  bool blanks = false;
  /// Read the lines that begin with "#" like any other.
  bool comments = false;
};

/// Decoded, and with its markup flattened. Throws InputError.
std::string plain_text(std::string_view bytes);

class Rows {
 public:
  /// `text` comes from plain_text(), and must outlive the rows.
  Rows(std::string_view text, RowOptions options) : rest_(text), options_(options) {}

  /// The row that many places on, or null past the end. Empty lines and rules are not rows.
  const Row* peek(int ahead = 0);
  void drop(int count);

 private:
  void read_line();

  std::string_view rest_;
  RowOptions options_;
  int line_ = 1;
  bool line_is_empty_ = true;
  bool after_gap_ = false;
  std::vector<Token> tokens_;
  std::deque<Row> window_;
};

/// Throws InputError: "line 7: " and the message.
[[noreturn]] void refuse(int line, const std::string& message);

}  // namespace mkt::reading

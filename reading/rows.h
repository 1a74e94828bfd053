// The rows of a file. They are read as they are needed and dropped when they are done with, so
// that memory does not grow with the file.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "reading/text.h"
#include "reading/tokens.h"

namespace mkt::reading {

/// How a row is cut into cells. Each is right for some files, and the numbers tell which.
struct View {
  /// A dash is a blank cell. Otherwise it only separates.
  bool dashes = false;
  /// So is nothing between two dividers. Otherwise that is padding.
  bool empties = false;
  /// Columns of this many digits touch, as in "70107112". Or 0.
  std::size_t digits = 0;
};

struct Row {
  /// The longest run of cells that no word interrupts. table.h has the values of the blanks.
  [[nodiscard]] std::vector<int> cells(View view) const;
  /// The tokens of the list in brackets, if the row has one; or else all.
  [[nodiscard]] std::span<const Token> listed() const;

  long line = 0;
  std::string text{};
  /// They point into the text. A comment has none.
  std::vector<Token> tokens{};
  /// The letters of its words, run together. Single letters are labels, and left out.
  std::string words{};
  /// Its cells in the plain view.
  std::vector<int> marks{};
  int dashes = 0;
  /// An empty line or a comment comes before it.
  bool after_gap = false;
  bool is_comment = false;
};

inline constexpr std::size_t kMaxTokens = 1 << 20;

class Rows {
 public:
  explicit Rows(Text& text);

  /// The row that many places on, or null past the end. Empty lines and rules are not rows.
  const Row* peek(int ahead = 0);
  void drop(int count);
  /// The words of the row that was dropped last, which may name the columns of the next.
  [[nodiscard]] const std::string& words_before() const { return words_before_; }

  /// Starts again, and reads lines that begin with "#" like any other. False for a long file.
  bool rewind_without_comments();

 private:
  void read_row();

  Text& text_;
  std::string piece_;
  std::string_view rest_;
  bool is_first_piece_ = true;
  bool has_comments_ = true;
  long line_ = 1;
  bool line_is_empty_ = true;
  bool after_gap_ = false;
  std::string words_before_;
  std::deque<Row> window_;
};

}  // namespace mkt::reading

// Reads a file part by part, as a stream. A part that cannot be read hides none of the others.
#pragma once

#include <functional>
#include <istream>
#include <string>
#include <variant>
#include <vector>

#include "board/grid.h"
#include "support/error.h"

namespace mkt {

/// Something that stands in a file where a tour should. It may be broken or partly filled.
struct FoundGrid {
  /// Numbered from 1, whatever the file does. A bad cell is blank.
  Grid grid;
  /// Where it starts, counted from 1.
  long line = 0;
  /// The heading or comment above it, if any. It is the user's text: escape it.
  std::string title{};
  /// What the reader had to decide, such as "numbered from 0". Tell the user.
  std::vector<std::string> notes{};
  /// Faults that the grid cannot show: a list of cells that names one twice.
  std::vector<std::string> faults{};
  /// What could not be read, such as "c2 holds '5 3', which is not a number".
  std::vector<std::string> bad_cells{};
  /// The file's own number for the first cell of the path: 0 or 1.
  int first = 1;
};

/// Lines that gave no grid.
struct Remark {
  enum class Kind {
    kHeading,     ///< a line of the text that opens the file, above the first grid's own title
    kPassedOver,  ///< numbers that show no sign of a tour
    kUnreadable,  ///< what may be a tour, but is incomplete or ambiguous
    kTooLarge,    ///< a board past the limit
  };

  Kind kind;
  long line = 0;
  std::string text;
};

using Part = std::variant<FoundGrid, Remark>;

/// The bytes of a file cannot be had.
class UnreadableFile : public InputError {
 public:
  using InputError::InputError;
};

/// Gives each part in the order of the file. `encoding` holds where there is no byte-order mark.
/// Throws UnreadableFile, and InputError if the encoding is unknown.
void read_parts(std::istream& bytes, const std::string& encoding,
                const std::function<void(Part)>& take);

/// The same for a file, which errors then name. "-" is standard input.
void read_file_parts(const std::string& path, const std::string& encoding,
                     const std::function<void(Part)>& take);

/// The path, or "standard input".
std::string name_of_file(const std::string& path);

inline constexpr const char* kDefaultEncoding = "UTF-8";

}  // namespace mkt

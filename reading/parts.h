// Reads a file part by part, as a stream. A part that cannot be read hides none of the others.
#pragma once

#include <functional>
#include <istream>
#include <limits>
#include <optional>
#include <string>
#include <variant>

#include "board/grid.h"
#include "reading/grid_reader.h"
#include "support/error.h"

namespace mkt {

/// It may be partly filled, or past the limit of a Board. A bad cell is blank.
using FoundGrid = Found<Grid>;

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

inline constexpr const char* kDefaultEncoding = "UTF-8";

struct ReadOptions {
  /// Where there is no byte-order mark.
  std::string encoding = kDefaultEncoding;
  /// A longer file is refused: at once if its size is known, and else when so much has been read.
  std::size_t most_bytes = std::numeric_limits<std::size_t>::max();
};

/// Gives each part in the order of the file. Throws UnreadableFile, and InputError if the encoding
/// is unknown.
void read_parts(std::istream& bytes, const ReadOptions& options,
                const std::function<void(Part)>& take);

/// Opens a file for `read`, and adds its name to any UnreadableFile. "-" is standard input.
void with_file(const std::string& path, const ReadOptions& options,
               const std::function<void(std::istream&)>& read);

/// Throws InputError with the line and the message.
[[noreturn]] void refuse(long line, const std::string& message);

/// Refuses a grid that has unreadable cells, or is too large for the searches.
void require_searchable(const FoundGrid& found);

/// The path, or "standard input".
std::string name_of_file(const std::string& path);

}  // namespace mkt

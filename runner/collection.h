// The file of `mkt find --out`, which only ever grows by whole tours.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/tour.h"

namespace mkt {

class Collection {
 public:
  /// Opens or creates the file. Throws InputError if it cannot be written, or holds anything but
  /// plain grids and comments; it is then left as it was.
  explicit Collection(std::string path);
  Collection(const Collection&) = delete;
  Collection& operator=(const Collection&) = delete;
  ~Collection();

  /// Those that it held when it was opened.
  [[nodiscard]] const std::vector<Tour>& tours() const { return tours_; }

  /// Throws std::system_error, after taking back any part that was written.
  void append(const Tour& tour);

 private:
  std::string path_;
  std::vector<Tour> tours_;
  /// What must come before the next grid, to leave a blank line.
  std::string_view separator_;
  int descriptor_ = -1;
};

}  // namespace mkt

// The file of `mkt find --out`, which only ever grows by whole tours. Several searches may share
// it: each takes the file's lock, reads what the others have added, and only then adds a tour.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/tour.h"

namespace mkt {

class Collection {
 public:
  /// Opens or creates the file. Throws InputError if it cannot be written.
  explicit Collection(std::string path);
  Collection(const Collection&) = delete;
  Collection& operator=(const Collection&) = delete;
  ~Collection();

  /// std::lock_guard calls these. Reading and appending need the lock.
  void lock() const;
  void unlock() const;

  /// The tours that are in the file, but for those that this object has read or appended before.
  /// Throws InputError if it is unreadable or too large, or holds anything but plain grids and
  /// comments.
  std::vector<Tour> read_on();

  // These throw std::system_error.

  /// A failure takes back any part that was written. The title, if any, is one line.
  void append(const Tour& tour, std::string_view title = {});
  /// Returns once the tours are on the disk.
  void close();

 private:
  /// From the end of what is known.
  [[nodiscard]] std::string read_up_to(std::int64_t size) const;
  [[noreturn]] void fail(int cause, std::string_view damage = {}) const;

  std::string path_;
  int descriptor_ = -1;
  /// How much of the file is known.
  std::int64_t bytes_ = 0;
  std::int64_t lines_ = 0;
  /// What must come before the next grid, to leave a blank line.
  std::string_view separator_;
  double synced_at_ = 0;
};

}  // namespace mkt

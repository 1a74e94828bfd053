// Sorts more items than memory holds. Each memoryful is sorted and put in a temporary file, and the
// batches are merged as they are read back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mkt {

/// The file is in TMPDIR, and has no name, so that no kill can leave it behind. Every failure
/// throws std::system_error.
class DiskSort {
 public:
  static constexpr std::size_t kDefaultMemory = std::size_t{16} << 20;

  /// Every item has `width` bytes. They order as unsigned bytes do.
  explicit DiskSort(std::size_t width, std::size_t memory = kDefaultMemory);
  DiskSort(const DiskSort&) = delete;
  DiskSort& operator=(const DiskSort&) = delete;
  ~DiskSort();

  void add(std::string_view item);
  /// Visits all the items so far in ascending order, equal ones too.
  void for_each(const std::function<void(std::string_view)>& visit);

 private:
  [[nodiscard]] std::vector<std::string_view> sorted_buffer() const;
  void spill();
  void merge_batches(const std::function<void(std::string_view)>& visit) const;

  std::size_t width_;
  std::size_t memory_;
  std::string buffer_;
  int descriptor_ = -1;
  /// Where each sorted batch starts in the file, and where the last one ends.
  std::vector<std::uint64_t> bounds_{0};
};

}  // namespace mkt

// A set of tours at one byte a cell. In a std::set<Tour>, the 415,000 classes of 6x6 tours would
// take five times the memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "board/tour.h"

namespace mkt {

class TourSet {
 public:
  explicit TourSet(Board board) : board_(board) {}

  struct Insertion {
    /// Tours are counted from 0 in the order in which they first came.
    std::size_t position;
    bool is_new;
  };

  /// The tour must be on the set's board, with numbers from 1 to N.
  Insertion insert(const Tour& tour);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Tour at(std::size_t position) const;
  /// The positions of the tours, in ascending order of the tours.
  [[nodiscard]] std::vector<std::uint32_t> sorted_positions() const;

 private:
  [[nodiscard]] std::string_view bytes_at(std::size_t position) const;
  /// The slot that holds these bytes, or the empty one where they belong.
  std::uint32_t& slot_for(std::string_view bytes);

  Board board_;
  std::size_t size_ = 0;
  /// Pages of packed tours, so that growing never copies them all.
  std::deque<std::string> pages_;
  /// An open-addressed hash table of position + 1, at most half full.
  std::vector<std::uint32_t> slots_;
};

}  // namespace mkt

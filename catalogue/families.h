// How different tours are.
//
// Two tours are relatives if, after the best rotation or reflection, they share at least 80% of
// their N - 1 moves, taken without direction. A family is a set that relatives link together.
//
// Every grid here must be a knight's tour. A board is the same board when it is turned on its side.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "board/grid.h"

namespace mkt {

/// Moves of one board, without direction.
class DrawnMoves {
 public:
  /// The moves of the tour under each rotation and reflection that leaves no more ranks than files.
  static std::vector<DrawnMoves> images_of(const Grid& tour);

  /// A number for each move, less than four times the number of cells.
  [[nodiscard]] std::vector<int> places() const;
  /// How many of these moves the other set lacks. The count may stop once it is past `enough`.
  [[nodiscard]] int missing_from(const DrawnMoves& other,
                                 int enough = std::numeric_limits<int>::max()) const;
  void add(const DrawnMoves& more);

 private:
  std::vector<std::uint64_t> words_;
};

/// Sorts tours into families as they come. They may be of several boards. The answers are exact.
class Families {
 public:
  Families();
  ~Families();

  /// The tour may start a family, or join one, or link several into one.
  void add(const Grid& tour);
  /// Among the tours that were added. A tour is its own relative.
  [[nodiscard]] bool has_relative(const Grid& tour) const;

  /// The number of families.
  [[nodiscard]] std::size_t count() const { return count_; }
  /// The family of each tour, in the order of adding. Families are numbered from 1, in the order of
  /// their first tours.
  [[nodiscard]] std::vector<std::size_t> numbers() const;

 private:
  class Sieve;
  class Branch;
  class Forest;

  /// The first tour of a tour's family.
  std::size_t first_of(std::size_t tour);
  void join(std::size_t one, std::size_t other);

  /// By the shorter and the longer side of the board.
  std::map<std::pair<int, int>, std::unique_ptr<Forest>> forests_;
  /// For each tour an earlier one of its family, or itself if it is the first.
  std::vector<std::size_t> earlier_;
  std::size_t count_ = 0;
};

}  // namespace mkt

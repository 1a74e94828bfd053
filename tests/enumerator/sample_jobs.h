// Tours and jobs to try the search on.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "board/prefix.h"
#include "board/tour.h"
#include "enumerator/engine.h"

namespace mkt::samples {

/// A seeded source that gives the same numbers with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  /// From `low` to `high`, both included.
  int roll(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937_64 engine_;
};

/// William Beverley, 1848.
Tour beverley();
/// Printed by H. E. Dudeney, 1917. Its diagonals add to 264 and 256.
Tour dudeney();
/// An ordinary tour. The board must have one.
Tour random_tour(const Board& board, Dice& dice);
/// One that a half turn maps onto itself. Both sides are even, and at least 6.
Tour random_symmetric_tour(const Board& board, Dice& dice);

/// The tour's first `low` and last `high` cells.
Prefix cut(const Tour& tour, int low, int high);
/// The tour less a random run of `gap` inner numbers.
Prefix random_cut(const Tour& tour, int gap, Dice& dice);
/// Lengthens the two ends in turn at random to `depth` cells in all, or until they are stuck.
Prefix random_walk(const Board& board, Prefix prefix, int depth, Dice& dice);
/// Each pair of cells, as the ends.
std::vector<Prefix> all_ends(const Board& board);
/// Random end cells of the colours that a tour needs.
Prefix random_ends(const Board& board, Dice& dice);

/// Always the same random prefixes of the 8x8 board, each of `depth` cells.
std::vector<Prefix> chessboard_jobs(int depth, int count);

/// The tour's own sums on the ranks, files and diagonals.
std::vector<LineSum> own_sums(const Tour& tour);

}  // namespace mkt::samples

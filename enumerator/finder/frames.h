// Every diagonally magic tour whose dominoes pair as A B A B, as in Kumar's 12x12 tour.
//
// The ends of the two strands are the frame of such a tour. There are few frames, and within one
// the strands are independent: a million routes of A and a million of B stand for 10^12 tours, of
// which a handful have all their sums right. Matching the routes by what they add to the lines and
// the diagonals finds just those.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "enumerator/finder/source.h"
#include "enumerator/finder/strand.h"
#include "enumerator/finder/tour_pool.h"

namespace mkt::finder {

class Frames final : public Source {
 public:
  /// A square whose strands are short enough to have all their routes listed.
  static bool suits(const Board& board);

  /// The pool only tells which frames are images of each other.
  Frames(const Board& board, const TourPool& pool, Random& random);

  std::uint64_t step(const PathSink& sink) override;
  [[nodiscard]] bool is_spent() const override { return frames_.empty(); }

 private:
  /// The cells of A's first and last number, and of B's.
  using Frame = std::array<Cell, 4>;

  /// A numbering with the frame and the pairing, though not by knight's moves.
  [[nodiscard]] Path numbering_of(const Frame& frame) const;

  Board board_;
  /// The last is in hand, and takes three steps.
  std::vector<Frame> frames_;
  /// After the first: a bit for the hash of each change that A can make.
  std::vector<bool> offered_;
  /// After the second: the routes of B that seem to need one of those.
  std::optional<Routes> candidates_;
};

}  // namespace mkt::finder

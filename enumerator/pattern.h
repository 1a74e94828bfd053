// What --kind and --magic-lines ask of lines together, though of no line in particular.
#pragma once

#include <vector>

#include "board/problem.h"

namespace mkt {

struct Pattern {
  /// All the ranks, or all the files. So their sums add to as much as if they were all magic.
  struct Direction {
    std::vector<Line> lines;
    int magic_sum;
  };

  /// Those that need not be all magic. Empty, if there is nothing to prune with.
  std::vector<Direction> directions{};
  /// No more of their lines miss the magic sum.
  int most_misses = 0;
  /// Of each direction.
  SemiMagicKind kind = SemiMagicKind::kAny;
};

/// Every solution fits it. It may ask for less than the problem does.
Pattern pattern_of(const Problem& problem);

}  // namespace mkt

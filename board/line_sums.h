// The sums of a tour's ranks and files, and all that depends on them alone.
#pragma once

#include <vector>

#include "board/magic_kind.h"
#include "board/problem.h"
#include "board/tour.h"

namespace mkt {

struct LineSums {
  explicit LineSums(const Tour& tour);

  /// Becomes those of the tour numbered from its other end.
  void reverse();
  /// Becomes those of the closed tour whose first cell has moved to its end.
  void advance(Cell first);

  [[nodiscard]] int magic_ranks() const;
  [[nodiscard]] int magic_files() const;
  /// Never kDiagonal, which these sums cannot tell from kMagic.
  [[nodiscard]] MagicKind kind() const;
  /// All that the problem asks of ranks and files.
  [[nodiscard]] bool meet(const Problem& problem) const;

  Board board;
  /// From the top, and from the left.
  std::vector<int> ranks;
  std::vector<int> files;
};

MagicKind kind_of(const Tour& tour);

}  // namespace mkt

#pragma once

#include <compare>
#include <vector>

#include "board/board.h"

namespace mkt {

/// Both ends of a path. It stands for all the tours that begin and end so.
///
/// Each part is a knight's path of at least one cell, and they share no cell, except that on the
/// 1x1 board both are its one cell. When they fill the board, they need not join.
struct Prefix {
  std::vector<Cell> low;   ///< the cells of 1, 2, 3, ...
  std::vector<Cell> high;  ///< the cells of N, N - 1, N - 2, ...

  friend auto operator<=>(const Prefix&, const Prefix&) = default;
};

}  // namespace mkt

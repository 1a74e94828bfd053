// The boards of a table: "4x8..4x18", "5x5..7x7,4x10".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.h"

namespace mkt::cli {

struct BoardList {
  std::vector<Board> boards{};
  /// Of the first board as a term of a sequence: its growing side over the step. So 4x8 is term 8
  /// of 4 x n, and term 4 of 4 x 2n. Nothing, if there are several items.
  std::optional<int> first_index{};
};

/// Each item is a board or a range, in which one side or both grow by `step`. Throws InputError.
BoardList parse_boards(const std::vector<std::string>& items, int step);

}  // namespace mkt::cli

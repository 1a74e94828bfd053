#include "enumerator/pattern.h"

#include <algorithm>
#include <utility>

namespace mkt {

Pattern pattern_of(const Problem& problem) {
  if (problem.kind == SemiMagicKind::kAny && problem.magic_lines == 0) return {};
  const Board& board = problem.board;
  Pattern pattern{.most_misses = board.ranks() + board.files() - problem.magic_lines,
                  .kind = problem.kind};
  const auto add = [&](std::vector<Line> lines) {
    const int twice = board.twice_magic_sum(static_cast<int>(lines.front().size()));
    if (twice % 2 == 0) {
      pattern.directions.push_back({std::move(lines), twice / 2});
    } else {
      // No sum is half a number, so they all miss.
      pattern.most_misses = std::max(0, pattern.most_misses - static_cast<int>(lines.size()));
    }
  };
  if (!problem.sums.ranks) add(board.rank_lines());
  if (!problem.sums.files) add(board.file_lines());
  return pattern;
}

}  // namespace mkt

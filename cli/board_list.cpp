#include "cli/board_list.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/error.h"

namespace mkt::cli {

BoardList parse_boards(const std::vector<std::string>& items, int step) {
  if (step < 1) throw InputError(fmt::format("--step must be 1 or more, not {}", step));
  if (items.empty()) throw InputError("--boards needs a board or a range, such as 4x8..4x18");
  BoardList list;
  for (const std::string_view item : items) {
    const std::size_t dots = item.find("..");
    const Board first = Board::parse(item.substr(0, dots));
    const Board last = dots == std::string_view::npos ? first : Board::parse(item.substr(dots + 2));
    const int down = last.ranks() - first.ranks();
    const int across = last.files() - first.files();
    const int growth = std::max(down, across);
    if ((down != 0 && down != growth) || (across != 0 && across != growth) || growth < 0) {
      throw InputError(fmt::format(
          "'{}' is no range: one side must grow, as in 4x8..4x18, or both alike, as in 5x5..8x8",
          item));
    }
    if (growth % step != 0) {
      throw InputError(
          fmt::format("steps of {} from {} do not reach {}", step, first.name(), last.name()));
    }
    for (int steps = 0; steps <= growth / step; ++steps) {
      list.boards.emplace_back(first.ranks() + (down == 0 ? 0 : steps * step),
                               first.files() + (across == 0 ? 0 : steps * step));
    }
    if (items.size() == 1)
      list.first_index = (down > across ? first.ranks() : first.files()) / step;
  }
  return list;
}

}  // namespace mkt::cli

#include "partition/ledger/reach.h"

#include <algorithm>

namespace mkt {

Reach::Reach(const Problem& problem) : last_number_(problem.board.size()) {
  for (const Given& given : problem.givens) {
    waypoints_.push_back({given, problem.board.distances(given.cell)});
  }
}

bool Reach::allows(const Prefix& prefix) const {
  return std::ranges::all_of(waypoints_, [&](const Waypoint& waypoint) {
    // The given is to be the cell of this end that is `place` from its start.
    const auto suits = [&](const std::vector<Cell>& end, int place) {
      if (place < std::ssize(end)) return end[place] == waypoint.given.cell;
      const auto spare = place + 1 - std::ssize(end) - waypoint.distances[index(end.back())];
      return spare >= 0 && spare % 2 == 0 && std::ranges::count(end, waypoint.given.cell) == 0;
    };
    return suits(prefix.low, waypoint.given.number - 1) &&
           suits(prefix.high, last_number_ - waypoint.given.number);
  });
}

}  // namespace mkt

#include "merge/unit_check.h"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "board/prefix.h"

namespace mkt {
namespace {

/// Counts the colours as a path would use them: 1, 3, 5, ... take that of the first cell.
bool could_be_ends(const Problem& problem, int first, int last) {
  const int files = problem.board.files();
  const int size = problem.board.size();
  const auto is_light = [&](int cell) { return (cell / files + cell % files) % 2 == 0; };
  const int cells_like_first = is_light(first) ? (size + 1) / 2 : size / 2;
  const int odd_numbers = (size + 1) / 2;
  const bool last_is_odd = size % 2 == 1;
  const bool closes =
      std::abs((first / files - last / files) * (first % files - last % files)) == 2;
  return cells_like_first == odd_numbers && (is_light(first) == is_light(last)) == last_is_odd &&
         (first != last || size == 1) &&
         (closes || !(problem.closed || is_searched_by_cycle(problem)));
}

/// Every closed path takes both moves of the top left corner. So one unit, counted once, holds
/// them all if its root is just one of those moves.
bool holds_every_cycle(const Board& board, const std::vector<Unit>& units) {
  if (units.size() != 1 || units.front().weight != 1) return false;
  const std::vector<Cell>& low = units.front().root.low;
  const std::vector<Cell>& high = units.front().root.high;
  if (low != std::vector{cell_at(0)} || high.size() != 1) return false;
  return index(high.front()) == board.files() + 2 || index(high.front()) == 2 * board.files() + 1;
}

}  // namespace

std::vector<std::string> unit_faults(const Problem& problem, std::string_view tree,
                                     const std::vector<Unit>& units) {
  const Board& board = problem.board;
  if (tree == kTilingsTree) {
    if (units.size() == 1 && units.front().root == Prefix{} &&
        units.front().weight == std::ssize(group_of(problem))) {
      return {};
    }
    return {"the units do not hold every tiling, once for each image"};
  }
  if (tree == kCyclesTree) {
    if (holds_every_cycle(board, units)) return {};
    return {"the units do not hold every closed path once"};
  }
  const int size = board.size();
  const std::vector<Symmetry> group = group_of(problem);
  std::vector<std::string> faults;
  std::vector<int> times_met(static_cast<std::size_t>(size) * size);
  for (const Unit& unit : units) {
    std::set<int> images;
    for (const Symmetry& symmetry : group) {
      const int low = index(symmetry.apply(board, unit.root.low.front()));
      const int high = index(symmetry.apply(board, unit.root.high.front()));
      images.insert(symmetry.reverses ? high * size + low : low * size + high);
    }
    for (const int pair : images) ++times_met[pair];
    if (std::ssize(images) != unit.weight) {
      faults.push_back(fmt::format("unit {} has {} images, but counts {} times", unit.name,
                                   images.size(), unit.weight));
    }
  }
  for (int pair = 0; pair < size * size; ++pair) {
    const int first = pair / size;
    const int last = pair % size;
    if (could_be_ends(problem, first, last) && times_met[pair] != 1) {
      faults.push_back(fmt::format("the ends {}-{} are in {} units", board.name(cell_at(first)),
                                   board.name(cell_at(last)), times_met[pair]));
    }
  }
  return faults;
}

}  // namespace mkt

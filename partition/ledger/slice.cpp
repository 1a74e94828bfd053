// Neighbouring parts of the tree cost about the same, and distant ones differ a hundredfold. So the
// tree is cut into many blocks, and of each M neighbours every slice gets one. A hash decides
// which, or a slice might always get the first child.
#include "partition/ledger/slice.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "partition/ledger/entry.h"
#include "partition/ledger/measure.h"
#include "support/error.h"

namespace mkt {
namespace {

/// More blocks even out the slices, but each costs a record. Small boards need few, and so
/// do a search of half of each tour, and a tree whose parts are all alike. Stored slices depend on
/// these numbers.
std::uint64_t blocks_wanted(const Tree& tree, const Problem& problem, std::uint64_t slices) {
  const bool is_halved = is_searched_by_cycle(problem) && tree.name() == kEndsTree;
  const int cells_a_doubling = tree.has_like_parts() ? 13 : is_halved ? 7 : 4;
  const int doublings = problem.board.size() / cells_a_doubling;
  const std::uint64_t in_all = std::uint64_t{1} << std::min(doublings, 16);
  const std::uint64_t for_each_slice = std::clamp<std::uint64_t>(in_all / 256, 1, 256);
  return std::max(in_all, for_each_slice * slices);
}

}  // namespace

Slice Slice::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = parse_number(text.substr(0, slash));
  const auto count = parse_number(text.substr(slash + 1));
  if (slash == std::string_view::npos || !index || !count) {
    throw InputError(fmt::format("--slice needs K/M, such as 0/64, not '{}'", text));
  }
  if (*count < 1 || *count > kMaxCount) {
    throw InputError(fmt::format("--slice {}: M must be from 1 to {}", text, kMaxCount));
  }
  if (*index >= *count) {
    throw InputError(fmt::format("--slice {}: K must be from 0 to {}", text, *count - 1));
  }
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

std::string Slice::text() const { return fmt::format("{}/{}", index, count); }

Region region_of(const Tree& tree, const Problem& problem, Slice slice) {
  const std::uint64_t units = tree.units().size();
  const auto slices = static_cast<std::uint64_t>(slice.count);
  if (units == 0 || slices == 1) return whole_tree(tree);
  const std::uint64_t per_unit = (blocks_wanted(tree, problem, slices) + units - 1) / units;

  std::vector<Stretch> blocks;
  for (std::uint64_t first = 0; first < units * per_unit; first += slices) {
    const std::uint64_t turn = hash_text(std::to_string(first)) % slices;
    const std::uint64_t mine = first + (turn + static_cast<std::uint64_t>(slice.index)) % slices;
    if (mine >= units * per_unit) continue;
    const auto unit = static_cast<int>(mine / per_unit);
    blocks.push_back({unit, block_start(tree, unit, mine % per_unit, per_unit),
                      block_start(tree, unit, mine % per_unit + 1, per_unit)});
  }
  return Region(std::move(blocks));
}

}  // namespace mkt

// What the tests of this folder share.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "board/problem.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/walker.h"

namespace mkt::test {

inline constexpr Sums kNoSums{.ranks = false, .files = false};
inline constexpr Sums kRanks{.ranks = true, .files = false};

inline Position at(std::string_view text) { return Position::parse(text).value_or(Position{}); }

/// The stretches hold all of the tree, and no part of it twice.
inline bool tiles(const Tree& tree, std::vector<Stretch> stretches) {
  std::erase_if(stretches, [](const Stretch& stretch) { return stretch.empty(); });
  std::sort(stretches.begin(), stretches.end());
  const auto overlap = [](const Stretch& first, const Stretch& second) {
    return !first.clipped(second).empty();
  };
  return std::ranges::adjacent_find(stretches, overlap) == stretches.end() &&
         Region(stretches) == whole_tree(tree);
}

/// One record for each stretch of the region.
inline std::vector<Record> search_all(const Tree& tree, const Region& region,
                                      std::unique_ptr<Searcher> searcher) {
  Walker walker(tree, std::move(searcher), false);
  std::vector<Record> records;
  for (const Stretch& stretch : region.stretches()) {
    records.push_back(walker.work({.stretch = stretch, .seconds = 1e9}, [] { return false; }));
  }
  return records;
}

}  // namespace mkt::test

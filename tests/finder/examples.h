#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "finder/finder.h"

namespace mkt::test {

inline constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();

inline constexpr Sums kNoSums{.ranks = false, .files = false};
inline constexpr Sums kRanks{.files = false};
inline constexpr Sums kFiles{.ranks = false};
inline constexpr Sums kDiagonallyMagic{.diagonals = MagicDiagonals::kBoth};

/// The first `count` tours of the finder, or fewer if a generous number of nodes does not do.
inline std::vector<Tour> first_tours(Finder& finder, std::size_t count) {
  constexpr std::uint64_t kMostNodes = 5'000'000;
  std::vector<Tour> tours;
  while (tours.size() < count && !finder.exhausted() && finder.approach().nodes < kMostNodes) {
    for (const Tour& tour : finder.step()) {
      if (tours.size() < count) tours.push_back(tour);
    }
  }
  return tours;
}

inline std::vector<Tour> examples_of(const Problem& problem, std::size_t count,
                                     std::uint64_t seed = 1) {
  Finder finder(problem, seed);
  return first_tours(finder, count);
}

}  // namespace mkt::test

// Which sources work on a problem, and with what share of the time.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "finder/aim.h"
#include "finder/source.h"
#include "finder/tour_pool.h"

namespace mkt::finder {

inline constexpr auto kSourceNames = std::to_array<std::string_view>(
    {"restarts", "sweep", "guesses", "braids", "cycles", "rotations", "walk", "splices", "folds",
     "frames", "mirrors", "extensions"});

enum class Role {
  kWhole,     ///< searches the whole problem: once it is spent, there is nothing more to find
  kSeeds,     ///< makes tours from nothing
  kImproves,  ///< needs a tour in the pool
};

struct Member {
  std::string_view name;
  Role role;
  std::unique_ptr<Source> source;
  /// Its share of the time. That of seeds grows once they have given a tour.
  double share = 1;
  /// It starts when the others have spent this many nodes for each unit of their shares.
  double delay = 0;
  /// Its share is at least as large as those of all the others that have work.
  bool takes_half = false;
};

/// Every source that suits the problem. They keep references to all the arguments.
std::vector<Member> make_roster(const Problem& problem, Aim& aim, TourPool& pool, Random& random);

}  // namespace mkt::finder

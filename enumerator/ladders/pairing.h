// The tours on four ranks that have magic files, as pairs of paths through a ladder.
#pragma once

#include <array>
#include <vector>

#include "enumerator/ladders/ladder.h"

namespace mkt::ladders {

/// Index 0 is for the half that holds 1, and index 1 for the half that holds N.
template <class T>
using ByHalf = std::array<T, 2>;

struct PairStep {
  ByHalf<Rung> rungs;
  State next;
};

/// The halves take turns in a rank. So it is magic just if the places of the one half on the even
/// files add to as much as those of the other on the odd ones. This is the first sum less the
/// second, for an outer and for an inner rank. The other two ranks then have the rest of equal
/// totals.
using Tilt = std::array<int, 2>;

inline Tilt tilt_of(const PairStep& step, int file) {
  const auto [outer, inner] = step.rungs[file % 2];
  return file % 2 == 0 ? Tilt{outer, inner} : Tilt{-outer, -inner};
}

/// All such tours whose ends are in two given files.
struct Pairing {
  struct TiltRange {
    Tilt least;
    Tilt most;
  };

  Layers<PairStep> layers;
  /// By state: what the files from there on can add.
  std::vector<TiltRange> tilts{{}};
};

Pairing pairing_of(const Ladder& ladder, int files, ByHalf<int> end_files);

}  // namespace mkt::ladders

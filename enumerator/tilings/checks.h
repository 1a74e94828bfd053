// Two other ways to the paths of a tiling, for audits and tests.
#pragma once

#include <memory>

#include "enumerator/tilings/lanes.h"

namespace mkt::tilings {

/// A backtracker that is short enough to believe by reading. It sifts out no band.
std::unique_ptr<Lanes> make_plain_lanes(const BandStack& stack, bool closed);

/// Searches each tiling turned by half, with its paths reversed. `inner` then meets other links, in
/// another order.
std::unique_ptr<Lanes> mirrored(const BandStack& stack, std::unique_ptr<Lanes> inner);

}  // namespace mkt::tilings

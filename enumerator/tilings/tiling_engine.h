// Regular magic tours: first the tilings of the board by quartes, and only then paths through them.
#pragma once

#include <memory>
#include <string_view>

#include "enumerator/engine.h"

namespace mkt::tilings {

/// Changes whenever the nodes of a search do.
inline constexpr int kEngineVersion = 3;

/// The richest outer bands take most of a second. So prefixes should be small, and calls long.
inline constexpr double kWorthwhileSeconds = 0.016;

/// How to find the paths through a tiling. See checks.h for the last two.
enum class Way { kTuned, kMirrored, kPlain };

/// For a problem that can_be_tiled(), and prefixes of kTilingsTree. Of each class under the
/// problem's group it hands over the least tour. It may hand over tours that solves() rejects.
/// `isa` is one of available_isas().
std::unique_ptr<Engine> make_tiling_engine(const Problem& problem, std::string_view isa, Way way);

}  // namespace mkt::tilings

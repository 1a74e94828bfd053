// Tours on four ranks with magic files: a file at a time, and not along the path.
#pragma once

#include <memory>

#include "enumerator/engine.h"

namespace mkt::ladders {

/// Changes whenever the nodes of a search do.
inline constexpr int kEngineVersion = 1;

/// The first search of a process lists the ladder. For so many files that takes some seconds.
inline constexpr int kMostFiles = 36;

/// The board has a side of 4, and the problem asks for magic lines of that length.
bool suits(const Problem& problem);

/// Hands over the tours that have those lines and the givens, and magic long lines if the problem
/// asks for them, whatever else it asks.
std::unique_ptr<Engine> make_ladder_engine(const Problem& problem);

}  // namespace mkt::ladders

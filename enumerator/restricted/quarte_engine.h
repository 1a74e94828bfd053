#pragma once

#include <memory>

#include "enumerator/engine.h"

namespace mkt {

/// It asks for quartes on a board that splits into blocks, with no givens and no quarter turn.
bool suits_quarte_engine(const Problem& problem);

/// Hands over the tours that have the problem's quartes, ranks, files and half turn, whatever else
/// it asks.
/// The board must split into blocks.
std::unique_ptr<Engine> make_quarte_engine(const Problem& problem);

}  // namespace mkt

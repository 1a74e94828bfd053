// Engines for a problem that is_searched_by_cycle(). Below a prefix whose two ends are a knight's
// move apart, they hand over the numberings of each closed path, from any cell and either way.
#pragma once

#include <memory>

#include "enumerator/engine.h"

namespace mkt {

class Random;

struct CycleOptions {
  /// With it, each search takes the moves in another order.
  Random* random = nullptr;
  /// Tours may be counted in Effort::plain_tours instead of being handed over.
  bool only_counts = false;
};

/// Meets only the symmetric paths, and only the numberings with the problem's ranks and files.
std::unique_ptr<Engine> make_cycle_engine(const Problem& problem, CycleOptions options = {});

/// Its oracle: the reference search for all paths, and every numbering of the symmetric ones.
std::unique_ptr<Engine> make_reference_cycle_engine(const Problem& problem);

}  // namespace mkt

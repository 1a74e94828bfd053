#pragma once

#include <cstdint>
#include <vector>

#include "enumerator/domains/solver.h"

namespace mkt::finder {

/// The cells of a tour in order of visit.
using Path = std::vector<Cell>;
using domains::PathSink;

/// One way of coming by tours. They have the problem's magic ranks and files; whether they have
/// its other properties is up to the source.
class Source {
 public:
  virtual ~Source() = default;

  /// Works for a fraction of a second, and returns the cost in nodes of the solver, at least 1.
  virtual std::uint64_t step(const PathSink& sink) = 0;
};

}  // namespace mkt::finder

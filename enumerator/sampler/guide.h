// Tells how many tours lie below a path, roughly, and by which moves.
//
// It descends on the guide of the weights kernel (weights/guide-inl.h). Give each number on each
// cell a weight, so that all tours weigh the same. Tours are walks, so the sum of exp(weight) over
// all walks, divided by that of one tour, is at least the number of tours. The weights under which
// that is least make the walks most like tours. The kernel needs only to bring it below 1. A sample
// needs its value.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "enumerator/intervals/node.h"
#include "enumerator/weights/slots.h"

namespace mkt::sampler {

using weights::kHigh;
using weights::kLow;
using weights::kMoves;
using weights::Side;

/// The number t on a cell weighs `weight` + (the slopes of its lines) (t - `mean`).
struct CellWeight {
  float weight = 0;
  /// Of the numbers that the walks put on the cell, less the centre.
  float mean = 0;
  float variance = 0;
};

struct SampleNode {
  /// As in weights::Node.
  weights::PathEnds<weights::Widest> position;
  std::array<weights::MoveSet, 2> moves{};
  std::vector<std::int32_t> counts;
  /// By cell, the numbers that the givens and the like allow.
  const std::vector<intervals::Interval>* allowed = nullptr;
  /// By cell, and by line. A child starts from those of its parent.
  std::vector<CellWeight> cells;
  std::vector<float> slopes;
};

/// All in logarithms, but the shares.
struct Prospect {
  /// But for rounding, there are at most so many tours.
  float bound = 0;
  /// A guess at their number.
  float guess = 0;
  /// By side and move, the share of the walks that leave the head so.
  std::array<std::array<float, kMoves>, 2> shares{};
  /// By side, about how many of those moves are likely.
  std::array<float, 2> spread{};
};

class SampleGuide {
 public:
  virtual ~SampleGuide() = default;

  /// How many nodes it weighs at once.
  [[nodiscard]] virtual int lanes() const = 0;

  /// Improves the nodes' weights by so many steps. Each has an open cell, and no head with a forced
  /// edge. It is fastest when they are much alike.
  virtual std::span<const Prospect> weigh(std::span<SampleNode> nodes, int steps) = 0;
};

/// `isa` is one of available_isas(). Every cell has a slot. Both must outlive the guide.
std::unique_ptr<SampleGuide> make_guide(const weights::Graph& graph, const weights::Slots& slots,
                                        std::string_view isa);

}  // namespace mkt::sampler

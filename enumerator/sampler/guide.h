// Tells how many tours lie below a path, roughly, and by which moves.
//
// It is the guide of the weights kernel (weights/guide-inl.h). Give each number on each cell a
// weight, so that all tours weigh the same. Tours are walks, so the sum of exp(weight) over all
// walks, divided by that of one tour, is at least the number of tours. The weights under which that
// is least make the walks most like tours. The kernel needs only to bring it below 1, on up to 64
// cells. A sample needs its value, on any board.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "enumerator/intervals/node.h"
#include "enumerator/sampler/open_path.h"

namespace mkt::sampler {

/// The number t on a cell weighs `weight` + (the slopes of its lines) (t - `mean`).
struct CellWeight {
  float weight = 0;
  /// Of the numbers that the walks put on the cell.
  float mean = 0;
  float variance = 0;
};

struct SampleNode {
  OpenPath path;
  /// By cell, the numbers that the givens and the like allow.
  const std::vector<intervals::Interval>* allowed = nullptr;
  /// A child starts from those of its parent.
  std::vector<CellWeight> weights;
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
};

class SampleGuide {
 public:
  virtual ~SampleGuide() = default;

  /// How many nodes it weighs at once.
  [[nodiscard]] virtual int lanes() const = 0;

  /// Improves the nodes' weights by so many steps. Each node must have an open cell. It is fastest
  /// when they are much alike.
  virtual std::span<const Prospect> weigh(std::span<SampleNode> nodes, int steps) = 0;
};

/// `isa` is one of available_isas(). The geometry must outlive the guide.
std::unique_ptr<SampleGuide> make_guide(const Geometry& geometry, std::string_view isa);

}  // namespace mkt::sampler

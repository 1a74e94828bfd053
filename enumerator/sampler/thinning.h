// Which nodes a sample keeps.
#pragma once

#include <vector>

#include "enumerator/weights/path_ends.h"
#include "support/random.h"

namespace mkt::sampler {

/// A node that the next generation may hold: a root, or a move of a node of this one.
struct Offer {
  int source = 0;
  weights::Side side = weights::kLow;
  int move = 0;
  /// How many nodes it stands for.
  double weight = 0;
  /// Its chance is in proportion to this. 0 if the guide says that it holds no tour.
  double appeal = 0;
  /// It is to be searched, rather than weighed.
  bool is_small = false;
};

/// Keeps about `width` offers, in their order, and divides the weight of each by its chance. So the
/// expected sum of any quantity stays the same. Returns whether there was room for them all.
bool thin(std::vector<Offer>& offers, int width, Random& random);

}  // namespace mkt::sampler

#pragma once

#include <memory>

#include "enumerator/engine.h"

namespace mkt {

/// The domain solver as an engine: it prunes with the sums, givens, symmetry and quartes together.
/// The board must fit a domains::BitBoard.
std::unique_ptr<Engine> make_domain_engine(const Problem& problem);

}  // namespace mkt

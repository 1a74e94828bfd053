#pragma once

#include <memory>

#include "enumerator/engine.h"

namespace mkt {

/// The plain backtracker that everything else is tested against.
std::unique_ptr<Engine> make_reference_engine(Constraints constraints);

}  // namespace mkt

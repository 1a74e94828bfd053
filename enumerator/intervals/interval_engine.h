#pragma once

#include <memory>
#include <string_view>

#include "enumerator/engine.h"
#include "enumerator/intervals/rules.h"

namespace mkt::intervals {

/// Raise it with each change that moves the node counts.
inline constexpr int kKernelVersion = 4;

/// Interval propagation, with one node in each vector lane. `isa` is one of available_isas().
std::unique_ptr<Engine> make_interval_engine(Constraints constraints, std::string_view isa,
                                             RuleSet rules = {});

}  // namespace mkt::intervals

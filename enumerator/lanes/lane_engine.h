#pragma once

#include <memory>

#include "enumerator/engine.h"
#include "enumerator/lanes/lane_search.h"
#include "enumerator/lanes/rules.h"

namespace mkt::lanes {

/// Raise it with each change that moves the node counts.
inline constexpr int kKernelVersion = 4;

/// The tuned kernel: interval propagation, with one node in each vector lane.
std::unique_ptr<Engine> make_lane_engine(Constraints constraints, const Target& target,
                                         RuleSet rules = {});

}  // namespace mkt::lanes

// Chooses the engine for a problem with a symmetry or quartes, which the tuned kernel cannot use.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "enumerator/engine.h"

namespace mkt {

/// It covers all the problem's cases of sums. It may hand over tours that solves() rejects.
struct RestrictedEngine {
  std::unique_ptr<Engine> engine;
  /// The method and its version.
  std::string name;
};

/// Nothing when the general engines serve the problem. With `reference`, that is so unless the
/// problem is searched by cycle.
std::optional<RestrictedEngine> make_restricted_engine(const Problem& problem, bool reference);

}  // namespace mkt

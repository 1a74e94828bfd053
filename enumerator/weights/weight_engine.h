// The kernel that refutes nodes by weighted walks, and can write a proof of all that it does.
#pragma once

#include <memory>
#include <string_view>

#include "enumerator/engine.h"
#include "enumerator/weights/graph.h"

namespace mkt::weights {

/// Changes whenever the nodes of a search do.
inline constexpr int kKernelVersion = 4;

/// A prefix spends a few milliseconds on its root alone, with the other lanes empty.
inline constexpr double kWorthwhileSeconds = 0.08;

/// The board and the symmetry suit a Graph, and no cell is on more than four lines. `isa` is one of
/// available_isas(). With a proof sink the board is Small, there is no given and no symmetry, and
/// the lines are in the order of the format.
std::unique_ptr<Engine> make_weight_engine(Constraints constraints, std::string_view isa,
                                           ProofSink proof = {});

}  // namespace mkt::weights

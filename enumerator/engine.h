// What the reference search and the kernels have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/prefix.h"
#include "board/problem.h"
#include "enumerator/pattern.h"

namespace mkt {

/// What an engine prunes with. Lines and their sums are plain data: they need not be magic.
struct Constraints {
  Board board;
  std::vector<LineSum> sums{};
  std::vector<Given> givens{};
  /// An engine may leave out tours that do not fit it, and need not.
  Pattern pattern{};
  /// Likewise.
  Turn symmetry = Turn::kNone;
};

/// What a search below one prefix cost, and whether it reached the end.
struct Effort {
  std::uint64_t nodes = 0;
  bool finished = true;
  /// Solutions of MagicKind::kNone that an engine which was made to count has not handed over.
  std::uint64_t plain_tours = 0;
};

using TourSink = std::function<void(const Tour&)>;
/// Gets the bytes of a proof, in order. docs/proof-format.md describes them.
using ProofSink = std::function<void(std::span<const std::uint8_t>)>;

class Engine {
 public:
  virtual ~Engine() = default;

  /// Hands `sink` each knight's tour below the prefix that meets the constraints, once.
  /// A prefix that fills the board is finished with any budget.
  virtual Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) = 0;

  /// A guess at the nodes that search() would take, if this engine can make one.
  virtual std::optional<double> forecast(const Prefix& /*prefix*/) { return std::nullopt; }
};

}  // namespace mkt

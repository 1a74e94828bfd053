#include "enumerator/prover.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "enumerator/engines.h"
#include "enumerator/weights/weight_engine.h"

namespace mkt {

static_assert(kMostProofCells <= weights::Small::kCells);

Prover::Prover(const Problem& problem, const std::string& isa, ProofSink sink) {
  check_provable(problem);
  engine_ = weights::make_weight_engine({problem.board, sum_cases(problem).front()},
                                        chosen_isa(isa), std::move(sink));
}

std::string Prover::name(const std::string& isa) {
  return fmt::format("weights{}-proof/{}", weights::kKernelVersion, chosen_isa(isa));
}

Prover::Proved Prover::prove(const Prefix& prefix) {
  constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();
  Proved proved;
  proved.nodes = engine_->search(prefix, kNoLimit, [&](const Tour&) { ++proved.tours; }).nodes;
  return proved;
}

}  // namespace mkt

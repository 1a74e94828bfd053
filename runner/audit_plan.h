// What an audit searches again, and how.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "enumerator/engines.h"
#include "partition/ledger/ledger.h"

namespace mkt {

inline constexpr std::string_view kOtherKernelWay = "other-kernel";
inline constexpr std::string_view kMirroredWay = "mirrored";
inline constexpr std::string_view kReferenceWay = "reference";

/// The engines of the ledger's problem and tree, but for the reference search. The fastest is
/// first.
std::vector<const EngineRow*> kernels_for(const Ledger& ledger);

/// Those of the three that there are engines for. An unsound rule would lose the same tour in a
/// mirror, so only the others can catch it.
std::vector<std::string> usual_audit_ways(const Ledger& ledger);
/// The same, and "without-RULE" for each pruning rule that can be switched off.
std::vector<std::string> audit_ways(const Ledger& ledger);

/// `method` is a way or, for the other kernel, an engine's name. The mirrored way and those without
/// a rule use the interval kernel, as a rule, whichever the run did.
std::unique_ptr<Searcher> make_audit_searcher(const Problem& problem, std::string_view method,
                                              SearchOptions options);

/// A share of the records' stretches, at random but at least one, cut so that none overlap.
/// A larger share with the same seed holds the smaller.
std::vector<Stretch> sample_records(std::vector<Stretch> records, double share, std::uint64_t seed);

}  // namespace mkt

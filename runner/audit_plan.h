// What an audit searches again, and how.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "enumerator/searcher.h"
#include "partition/ledger/stretch.h"

namespace mkt {

inline constexpr std::string_view kOtherKernelWay = "other-kernel";
inline constexpr std::string_view kMirroredWay = "mirrored";
inline constexpr std::string_view kReferenceWay = "reference";

/// Those three, the first only where both kernels take the problem, and "without-RULE" for each
/// pruning rule that can be switched off. An unsound rule would lose the same tour in a mirror, so
/// only the others can catch it.
std::vector<std::string> audit_ways(const Problem& problem);

/// The other kernel is one of these. Every other way has one method, of its own name.
inline constexpr std::string_view kWeightsMethod = "weights";
inline constexpr std::string_view kIntervalsMethod = "intervals";

/// The mirrored way and those without a rule use the interval kernel, whichever the run did.
std::unique_ptr<Searcher> make_audit_searcher(const Problem& problem, std::string_view method,
                                              SearchOptions options);

/// A share of the records' stretches, at random but at least one, cut so that none overlap.
/// A larger share with the same seed holds the smaller.
std::vector<Stretch> sample_records(std::vector<Stretch> records, double share, std::uint64_t seed);

}  // namespace mkt

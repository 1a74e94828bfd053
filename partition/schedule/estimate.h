// Estimates what a region costs by sampling the tree.
//
// Knuth's estimator follows one random path down. In a tree that is not pruned nearly every path
// dies early, so on a large board it sees nothing of the cost. Here a whole generation of prefixes
// goes down together. Each is searched with a small budget. Those that finish are added up, with
// their weights; of the rest a sample is kept and split (Rubinstein's stochastic enumeration).
// Each such descent is one draw of the cost, and ledger/price_guide.h says when draws are enough.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "enumerator/searcher.h"
#include "partition/ledger/price_guide.h"
#include "partition/schedule/leader.h"

namespace mkt {

/// A few quick samples, which can be tens of times too low. It is good for sizing blocks and for
/// seeing that a search is hopeless, but not for showing. Nothing, if it must stop first.
std::optional<Price> first_guess(const Tree& tree, const Region& region, Searcher& searcher,
                                 const std::function<bool()>& must_stop);

/// Units of the region that take next to no search. It looks for them only while few others are
/// met.
std::set<int> dead_units(const Tree& tree, const Region& region, Searcher& searcher);

struct Forecast {
  /// Of the samples.
  Price mean{};
  /// The truth is likely within this factor of it. Without one, the samples are so few or so
  /// unequal that the truth may be far above them all.
  std::optional<double> factor{};
  int samples = 0;
};

struct ForecastLimits {
  double seconds = 0;
  std::uint64_t seed = 0;
  /// While there is no factor, sampling goes on beyond `seconds`, up to this.
  double most_seconds = 0;
};

/// The kind of the tasks that forecast_with() gives out.
inline constexpr const char* kPriceTask = "price";

/// Does those for a region. The tree must outlive it.
Worker make_price_worker(const Tree& tree, Region region, std::unique_ptr<Searcher> searcher);

/// Takes as many samples as fit in the time, and at least one.
Forecast forecast_with(Leader& leader, ForecastLimits limits);

}  // namespace mkt

// Estimates what a region costs by sampling the tree.
//
// Knuth's estimator follows one random path down. In a tree that is not pruned nearly every path
// dies early, so on a large board it sees nothing of the cost. Here a whole generation of prefixes
// goes down together. Each is searched with a small budget. Those that finish are added up, with
// their weights; of the rest a sample is kept and split (Rubinstein's stochastic enumeration).
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "enumerator/searcher.h"
#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

struct Estimate {
  double nodes = 0;
  double cpu_seconds = 0;
  double numbered = 0;
};

/// The defaults take a fraction of a second, and give the order of magnitude.
struct SampleSize {
  /// The unfinished prefixes that are kept at each depth.
  int width = 12;
  /// The budget of each prefix.
  double prefix_seconds = 3e-4;
};

/// One independent estimate. Nothing, if `must_stop` says so before it is ready.
std::optional<Estimate> sample_region(const Tree& tree, const Region& region, Searcher& searcher,
                                      SampleSize size, std::uint64_t seed,
                                      const std::function<bool()>& must_stop);

/// The mean of some samples, and about 95% of its scatter.
struct Spread {
  double mean = 0;
  /// Twice the standard error. Unknown for a single sample.
  std::optional<double> error{};

  [[nodiscard]] double low() const { return std::max(0.0, mean - error.value_or(0)); }
  [[nodiscard]] double high() const { return mean + error.value_or(0); }
};

struct Forecast {
  Spread nodes{};
  Spread cpu_seconds{};
  Spread numbered{};
  int samples = 0;
};

struct ForecastLimits {
  int threads = 1;
  double seconds = 0;
  std::uint64_t seed = 0;
};

/// Takes as many samples as fit in the time, and at least one.
Forecast forecast_region(const Tree& tree, const Region& region,
                         const std::function<std::unique_ptr<Searcher>()>& make_searcher,
                         ForecastLimits limits);

}  // namespace mkt

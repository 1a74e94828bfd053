#include "partition/schedule/estimate.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <limits>
#include <mutex>
#include <utility>
#include <vector>

#include "partition/ledger/measure.h"
#include "partition/ledger/price_guide.h"
#include "partition/schedule/pace.h"
#include "partition/schedule/threads.h"
#include "support/random.h"

namespace mkt {
namespace {

/// About the number of children of a prefix.
constexpr int kBranching = 5;
/// About how many times as much an unfinished prefix costs as one that is a step longer.
constexpr double kGrowth = 2.5;

/// A prefix of a sample, which stands for `weight` like it.
struct Drawn {
  int unit;
  Prefix prefix;
  double weight;

  [[nodiscard]] double guessed_cost() const {
    return weight * std::pow(kGrowth, -(std::ssize(prefix.low) + std::ssize(prefix.high)));
  }
};

/// Keeps about `size` prefixes, each with a chance in proportion to its guessed cost, and divides
/// its weight by that chance. So the expected sum of any quantity stays the same.
void thin(std::vector<Drawn>& sample, int size, Random& random) {
  if (std::ssize(sample) <= size) return;
  double step = 0;
  for (const Drawn& drawn : sample) step += drawn.guessed_cost() / size;
  std::vector<Drawn> kept;
  double credit = random.fraction();
  for (Drawn& drawn : sample) {
    const double chance = std::min(1.0, drawn.guessed_cost() / step);
    credit += chance;
    if (credit < 1) continue;
    credit -= 1;
    drawn.weight /= chance;
    kept.push_back(std::move(drawn));
  }
  sample = std::move(kept);
}

class Sampler {
 public:
  Sampler(const Tree& tree, Searcher& searcher, SampleSize size, std::uint64_t seed,
          const std::function<bool()>& must_stop)
      : tree_(tree), searcher_(searcher), size_(size), random_(seed), must_stop_(must_stop) {}

  std::optional<Estimate> sample(const Region& region) {
    if (!probe_first_generation(region)) return std::nullopt;
    while (!unfinished_.empty()) {
      thin(unfinished_, size_.width, random_);
      for (const Drawn& parent : std::exchange(unfinished_, {})) {
        for (Prefix& child : tree_.children(parent.prefix)) {
          if (!probe({parent.unit, std::move(child), parent.weight})) return std::nullopt;
        }
      }
    }
    return estimate_;
  }

 private:
  /// All the work may lie in one stretch of thousands, so none is left out before it is probed,
  /// unless enough others have proved to be alive.
  bool probe_first_generation(const Region& region) {
    std::vector<Stretch> stretches = region.stretches();
    random_.shuffle(stretches);
    double probed = 0;
    int alive = 0;
    for (const Stretch& stretch : stretches) {
      if (alive >= kBranching * size_.width / 2) break;
      const std::size_t before = unfinished_.size();
      for (Prefix& prefix : prefixes_of(tree_, stretch)) {
        if (!probe({stretch.unit, std::move(prefix), 1})) return false;
      }
      if (unfinished_.size() > before) ++alive;
      ++probed;
    }
    const double weight = static_cast<double>(stretches.size()) / std::max(1.0, probed);
    for (Drawn& drawn : unfinished_) drawn.weight = weight;
    estimate_ = {weight * estimate_.nodes, weight * estimate_.cpu_seconds,
                 weight * estimate_.numbered};
    return true;
  }

  /// False if it must stop.
  bool probe(Drawn drawn) {
    constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max() / 2;
    if (must_stop_()) return false;
    const double began = thread_seconds();
    const BatchResult batch = searcher_.search(
        {&drawn.prefix, 1},
        tree_.is_leaf(drawn.prefix) ? kNoLimit : pace_.nodes_in(size_.prefix_seconds));
    const double seconds = thread_seconds() - began;
    if (batch.finished.empty()) {
      // The dead ones take all their time in setting up, and would make the kernel seem slow.
      pace_.add(batch.nodes, seconds);
      unfinished_.push_back(std::move(drawn));
      return true;
    }
    estimate_.nodes += drawn.weight * static_cast<double>(batch.nodes);
    estimate_.cpu_seconds += drawn.weight * seconds;
    estimate_.numbered += drawn.weight * tree_.units()[drawn.unit].weight *
                          static_cast<double>(batch.finished.front().count);
    return true;
  }

  const Tree& tree_;
  Searcher& searcher_;
  SampleSize size_;
  Random random_;
  const std::function<bool()>& must_stop_;
  Pace pace_;
  Estimate estimate_;
  std::vector<Drawn> unfinished_;
};

/// The range is two standard errors to each side, on a scale of ratios since costs are skewed, and
/// then wider by the factor `slack`.
Spread spread_of(const std::vector<Estimate>& samples, double Estimate::*quantity, double slack) {
  constexpr double kFewestSamples = 4;
  /// It reaches 1 when a single sample is the whole sum.
  constexpr double kMostRelativeError = 0.5;
  const auto count = static_cast<double>(samples.size());
  Spread spread;
  for (const Estimate& sample : samples) spread.mean += sample.*quantity / count;
  if (samples.size() < 2) return spread;
  double squares = 0;
  for (const Estimate& sample : samples) {
    if (spread.mean > 0) squares += std::pow(sample.*quantity / spread.mean - 1, 2);
  }
  const double error = std::sqrt(squares / (count - 1) / count);
  const double factor = slack * std::exp(2 * error);
  spread.range = {spread.mean / factor, spread.mean * factor};
  spread.is_reliable = count >= kFewestSamples && error <= kMostRelativeError;
  return spread;
}

/// A size that takes about `room` times as long as the rough one. Larger budgets come first: they
/// are nearer to the prefixes of a real run, and so to its nodes and speed.
SampleSize size_for(double room, SampleSize size) {
  constexpr double kLargestScale = 16;
  /// Beyond this, a wider sample gains more than a deeper one.
  constexpr double kAmpleSeconds = 0.02;
  const double deeper =
      std::clamp(std::min(room, kAmpleSeconds / size.prefix_seconds), 1.0, kLargestScale);
  size.prefix_seconds *= deeper;
  size.width = static_cast<int>(size.width * std::clamp(room / deeper, 1.0, kLargestScale));
  return size;
}

}  // namespace

// Prefixes that are too small for the kernel would be priced at their set-up, which a run seldom
// pays: for the weights kernel on 8x8, that made tens of times the truth.
SampleSize rough_size(const Searcher& searcher) {
  constexpr double kShareOfTheWorthwhile = 1.0 / 16;
  SampleSize size;
  const double seconds = kShareOfTheWorthwhile * searcher.worthwhile_seconds();
  if (seconds > size.prefix_seconds) size = {size.width / 2, seconds};
  return size;
}

std::optional<Estimate> sample_region(const Tree& tree, const Region& region, Searcher& searcher,
                                      SampleSize size, std::uint64_t seed,
                                      const std::function<bool()>& must_stop) {
  return Sampler(tree, searcher, size, seed, must_stop).sample(region);
}

std::set<int> dead_units(const Tree& tree, const Region& region, Searcher& searcher) {
  constexpr int kEnoughAlive = 64;
  std::set<int> units;
  for (const Stretch& stretch : region.stretches()) units.insert(stretch.unit);
  int alive = 0;
  std::erase_if(units, [&](int unit) {
    const Prefix& root = tree.units()[unit].root;
    if (!tree.looks_alive(root)) return false;
    const bool is_alive =
        alive >= kEnoughAlive || searcher.search({&root, 1}, kMostNodesOfTheDead).finished.empty();
    if (is_alive) ++alive;
    return is_alive;
  });
  return units;
}

Forecast forecast_region(const Tree& tree, const Region& region,
                         const std::function<std::unique_ptr<Searcher>()>& make_searcher,
                         ForecastLimits limits) {
  constexpr double kSamplesWanted = 12;
  constexpr int kMostSamples = 200;
  /// A run cuts the tree elsewhere than a sample does, and drops some work. Even a sample without
  /// any scatter may miss its cost by this factor.
  constexpr double kSlackOfCosts = 1.5;
  const double began = wall_seconds();
  const std::uint64_t first_seed = Random(limits.seed).below(std::numeric_limits<int>::max());
  const std::unique_ptr<Searcher> first = make_searcher();
  const SampleSize rough = rough_size(*first);
  const Estimate pilot = sample_region(tree, region, *first, rough, first_seed, [] {
                           return false;
                         }).value_or(Estimate{});
  const SampleSize size =
      size_for(limits.seconds * limits.threads / kSamplesWanted / (wall_seconds() - began), rough);

  std::mutex mutex;
  std::vector<Estimate> samples;
  std::atomic<int> started = 0;
  std::exception_ptr failure;
  const auto is_late = [&] { return wall_seconds() >= began + limits.seconds; };
  const auto take_samples = [&] {
    try {
      const std::unique_ptr<Searcher> searcher = make_searcher();
      for (int i = ++started; i <= kMostSamples && !is_late(); i = ++started) {
        const auto sample = sample_region(tree, region, *searcher, size, first_seed + i, is_late);
        const std::lock_guard lock(mutex);
        if (sample) samples.push_back(*sample);
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
    }
  };
  run_on_threads(limits.threads, take_samples, [] {});
  if (failure) std::rethrow_exception(failure);
  if (samples.size() < 2 || size.prefix_seconds == rough.prefix_seconds) samples.push_back(pilot);
  return {spread_of(samples, &Estimate::nodes, kSlackOfCosts),
          spread_of(samples, &Estimate::cpu_seconds, kSlackOfCosts),
          spread_of(samples, &Estimate::numbered, 1), static_cast<int>(samples.size())};
}

}  // namespace mkt

#include "partition/schedule/estimate.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <limits>
#include <utility>
#include <vector>

#include "partition/ledger/measure.h"
#include "partition/schedule/pace.h"
#include "support/random.h"

namespace mkt {
namespace {

/// About the number of children of a prefix.
constexpr int kBranching = 5;

/// An item of a sample, which stands for `weight` like it.
template <typename T>
struct Drawn {
  T item;
  double weight;
};

/// Keeps about `size` items, each with a chance in proportion to its weight, and divides its weight
/// by that chance. So the expected sum of any quantity stays the same.
template <typename T>
void thin(std::vector<Drawn<T>>& sample, int size, Random& random) {
  if (std::ssize(sample) <= size) return;
  double step = 0;
  for (const Drawn<T>& drawn : sample) step += drawn.weight / size;
  std::vector<Drawn<T>> kept;
  double credit = random.fraction();
  for (Drawn<T>& drawn : sample) {
    credit += std::min(1.0, drawn.weight / step);
    if (credit < 1) continue;
    credit -= 1;
    kept.push_back({std::move(drawn.item), std::max(drawn.weight, step)});
  }
  sample = std::move(kept);
}

struct UnitPrefix {
  int unit;
  Prefix prefix;
};

std::vector<Drawn<UnitPrefix>> first_generation(const Tree& tree, const Region& region, int size,
                                                Random& random) {
  std::vector<Drawn<Stretch>> stretches;
  for (const Stretch& stretch : region.stretches()) stretches.push_back({stretch, 1});
  thin(stretches, size, random);
  std::vector<Drawn<UnitPrefix>> generation;
  for (const auto& [stretch, weight] : stretches) {
    for (Prefix& prefix : prefixes_of(tree, stretch)) {
      generation.push_back({{stretch.unit, std::move(prefix)}, weight});
    }
  }
  thin(generation, size, random);
  return generation;
}

Spread spread_of(const std::vector<Estimate>& samples, double Estimate::*quantity) {
  const auto count = static_cast<double>(samples.size());
  Spread spread;
  for (const Estimate& sample : samples) spread.mean += sample.*quantity / count;
  if (samples.size() < 2) return spread;
  double squares = 0;
  for (const Estimate& sample : samples) squares += std::pow(sample.*quantity - spread.mean, 2);
  spread.error = 2 * std::sqrt(squares / (count - 1) / count);
  return spread;
}

}  // namespace

std::optional<Estimate> sample_region(const Tree& tree, const Region& region, Searcher& searcher,
                                      SampleSize size, std::uint64_t seed,
                                      const std::function<bool()>& must_stop) {
  constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max() / 2;
  Random random(seed);
  Estimate estimate;
  Pace pace;
  auto generation = first_generation(tree, region, kBranching * size.width, random);
  while (!generation.empty()) {
    std::vector<Drawn<UnitPrefix>> unfinished;
    for (auto& [node, weight] : generation) {
      if (must_stop()) return std::nullopt;
      const double began = thread_seconds();
      const BatchResult batch = searcher.search(
          {&node.prefix, 1},
          tree.is_leaf(node.prefix) ? kNoLimit : pace.nodes_in(size.prefix_seconds));
      pace.add(batch.nodes, thread_seconds() - began);
      if (batch.finished.empty()) {
        unfinished.push_back({std::move(node), weight});
        continue;
      }
      estimate.nodes += weight * static_cast<double>(batch.nodes);
      estimate.numbered += weight * tree.units()[node.unit].weight *
                           static_cast<double>(batch.finished.front().count);
    }

    thin(unfinished, size.width, random);
    generation.clear();
    for (const auto& [node, weight] : unfinished) {
      for (Prefix& child : tree.children(node.prefix)) {
        generation.push_back({{node.unit, std::move(child)}, weight});
      }
    }
  }
  estimate.cpu_seconds = estimate.nodes / pace.nodes_per_second();
  return estimate;
}

Forecast forecast_region(const Tree& tree, const Region& region,
                         const std::function<std::unique_ptr<Searcher>()>& make_searcher,
                         ForecastLimits limits) {
  constexpr double kSamplesWanted = 12;
  constexpr int kMostSamples = 200;
  constexpr double kLargestScale = 16;
  const double began = wall_seconds();
  const std::uint64_t first_seed = Random(limits.seed).below(std::numeric_limits<int>::max());
  const Estimate pilot = sample_region(tree, region, *make_searcher(), {}, first_seed, [] {
                           return false;
                         }).value_or(Estimate{});

  // Larger budgets come nearer to the prefixes of a real run, and so to its speed.
  const double room = limits.seconds * limits.threads / kSamplesWanted / (wall_seconds() - began);
  SampleSize size;
  size.prefix_seconds *= std::clamp(room, 1.0, kLargestScale);

  std::vector<Estimate> samples;
  std::atomic<int> started = 0;
  std::exception_ptr failure;
  const auto is_late = [&] { return wall_seconds() >= began + limits.seconds; };
#pragma omp parallel num_threads(limits.threads)
  try {
    const std::unique_ptr<Searcher> searcher = make_searcher();
    for (int i = ++started; i <= kMostSamples && !is_late(); i = ++started) {
      const auto sample = sample_region(tree, region, *searcher, size, first_seed + i, is_late);
#pragma omp critical
      if (sample) samples.push_back(*sample);
    }
  } catch (...) {
#pragma omp critical
    failure = std::current_exception();
  }
  if (failure) std::rethrow_exception(failure);
  if (samples.size() < 2) samples.push_back(pilot);
  return {spread_of(samples, &Estimate::nodes), spread_of(samples, &Estimate::cpu_seconds),
          spread_of(samples, &Estimate::numbered), static_cast<int>(samples.size())};
}

}  // namespace mkt

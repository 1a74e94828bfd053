#include "partition/schedule/estimate.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "enumerator/sampler/thinning.h"
#include "partition/ledger/measure.h"
#include "partition/schedule/pace.h"
#include "support/random.h"

namespace mkt {
namespace {

/// Every prefix gets so much, which weeds out the dead.
constexpr double kProbeSeconds = 2e-4;
/// Those that are kept get about as long as a run gives a prefix, since smaller ones take more
/// nodes in all.
constexpr double kLeastTrySeconds = 0.004;
constexpr double kShareOfTheWorthwhile = 0.25;
constexpr int kHopelessLead = 2;
/// Samples must be worth so many. Each is a sum over many prefixes, so they need be fewer than
/// blocks.
constexpr double kTellingSamples = 12;
/// A sample that keeps so many prefixes takes about a second at most.
constexpr int kLeastWidth = 12;
/// About how many times as much an unfinished prefix costs as one that is a step longer.
constexpr double kGrowth = 2.5;

/// A prefix of a sample, which stands for `weight` like it.
struct Drawn {
  Prefix prefix;
  int depth;
  double weight;
};

/// About `width` of them, each with a chance in proportion to its guessed cost.
std::vector<Drawn> thinned(const std::vector<Drawn>& sample, int width, Random& random) {
  std::vector<sampler::Offer> offers;
  offers.reserve(sample.size());
  for (const auto& [prefix, depth, weight] : sample) {
    offers.push_back({.source = static_cast<int>(offers.size()),
                      .weight = weight,
                      .appeal = weight * std::pow(kGrowth, -depth)});
  }
  sampler::thin(offers, width, random);
  std::vector<Drawn> kept;
  for (const sampler::Offer& offer : offers)
    kept.emplace_back(sample[offer.source]).weight = offer.weight;
  return kept;
}

/// Takes samples one after another, and learns from each at which depths to search.
class PriceSampler {
 public:
  /// The tree and the searcher must outlive this.
  PriceSampler(const Tree& tree, Region region, Searcher& searcher)
      : tree_(tree),
        region_(std::move(region)),
        searcher_(searcher),
        try_seconds_(
            std::max(kLeastTrySeconds, kShareOfTheWorthwhile * searcher.worthwhile_seconds())) {}

  /// `width` prefixes are kept in each generation. Nothing, if it must stop first.
  std::optional<Price> sample(int width, std::uint64_t seed,
                              const std::function<bool()>& must_stop) {
    Random random(seed);
    price_ = {};
    alive_.clear();
    if (!probe_first_generation(width, random, must_stop)) return std::nullopt;
    while (!alive_.empty()) {
      for (const Drawn& parent : thinned(std::exchange(alive_, {}), width, random)) {
        if (must_stop()) return std::nullopt;
        if (try_to_finish(parent)) continue;
        for (Prefix& child : tree_.children(parent.prefix)) {
          probe({std::move(child), parent.depth + 1, parent.weight});
        }
      }
    }
    // The time of the small prefixes themselves is mostly set-up, which a run seldom pays: for the
    // weights kernel on 8x8, that would make tens of times the truth.
    price_.cpu_seconds = price_.nodes / pace_.nodes_per_second();
    return price_;
  }

 private:
  /// Such a kernel would spend a whole probe on setting up, so its probes get a single node.
  [[nodiscard]] bool has_slow_start() const { return try_seconds_ > kLeastTrySeconds; }

  /// All the work may lie in one stretch of thousands, so none is left out before it is probed,
  /// unless enough others have proved to be alive.
  bool probe_first_generation(int width, Random& random, const std::function<bool()>& must_stop) {
    std::vector<Stretch> stretches = region_.stretches();
    random.shuffle(stretches);
    double probed = 0;
    int alive = 0;
    for (const Stretch& stretch : stretches) {
      if (alive >= 2 * width) break;
      if (must_stop()) return false;
      const std::size_t before = alive_.size();
      visit_prefixes(tree_, stretch, [&](const Prefix& prefix, int depth) {
        probe({prefix, depth, 1});
      });
      if (alive_.size() > before) ++alive;
      ++probed;
    }
    const double weight = static_cast<double>(stretches.size()) / std::max(1.0, probed);
    for (Drawn& drawn : alive_) drawn.weight = weight;
    price_.nodes *= weight;
    return true;
  }

  void probe(Drawn drawn) {
    if (!search(drawn, has_slow_start() ? 0 : kProbeSeconds)) alive_.push_back(std::move(drawn));
  }

  /// A try that overruns is wasted, so a depth at which most do gets no more.
  bool try_to_finish(const Drawn& drawn) {
    int& lead = lead_of_overruns_[drawn.depth];
    if (lead >= kHopelessLead) return false;
    const bool is_finished = search(drawn, try_seconds_);
    lead += is_finished ? -1 : 1;
    return is_finished;
  }

  /// Adds its cost to the estimate, if it finishes in about that time.
  bool search(const Drawn& drawn, double budget_seconds) {
    constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max() / 2;
    const double began = thread_seconds();
    const BatchResult batch =
        searcher_.search({&drawn.prefix, 1},
                         tree_.is_leaf(drawn.prefix) ? kNoLimit : pace_.nodes_in(budget_seconds));
    // Those that finish early take much of their time in setting up.
    if (batch.finished.empty() && budget_seconds > 0) {
      pace_.add(batch.nodes, thread_seconds() - began);
    }
    if (batch.finished.empty()) return false;
    price_.nodes += drawn.weight * std::max(1.0, static_cast<double>(batch.nodes));
    return true;
  }

  const Tree& tree_;
  Region region_;
  Searcher& searcher_;
  double try_seconds_;
  Pace pace_;
  /// By depth: the tries that overran, less those that finished.
  std::map<int, int> lead_of_overruns_;

  // The sample in hand.
  Price price_;
  std::vector<Drawn> alive_;
};

class PriceWorker {
 public:
  PriceWorker(const Tree& tree, Region region, std::unique_ptr<Searcher> searcher)
      : searcher_(std::move(searcher)), sampler_(tree, std::move(region), *searcher_) {}

  Entry work(const Job& job, const std::function<bool()>& recalled) {
    constexpr double kMostWidening = 16;
    const double began = wall_seconds();
    const std::optional<Price> price =
        sampler_.sample(width_.value_or(kLeastWidth), job.task.number("seed"), recalled);
    if (!price) return Entry("unfinished");
    const double room = job.seconds / (wall_seconds() - began);
    if (!width_) width_ = static_cast<int>(kLeastWidth * std::clamp(room, 1.0, kMostWidening));
    return Entry("priced")
        .add("nodes_bits", std::bit_cast<std::uint64_t>(price->nodes))
        .add("seconds_bits", std::bit_cast<std::uint64_t>(price->cpu_seconds));
  }

 private:
  std::unique_ptr<Searcher> searcher_;
  PriceSampler sampler_;
  /// The first sample shows how wide the others can afford to be.
  std::optional<int> width_;
};

class PriceJobs final : public JobSource {
 public:
  PriceJobs(int workers, ForecastLimits limits)
      : limits_(limits),
        workers_(workers),
        wanted_(std::max(40, 4 * workers)),
        seeds_(limits.seed) {}

  std::optional<Job> next() override {
    return Job{Entry(kPriceTask).add("seed", seeds_.below(std::numeric_limits<int>::max())),
               limits_.seconds * workers_ / wanted_};
  }

  void take(const Job& /*job*/, const Entry& answer, int /*mpi_rank*/) override {
    if (answer.kind() != "priced") return;
    nodes_.add(std::bit_cast<double>(answer.number("nodes_bits")));
    cpu_seconds_.add(std::bit_cast<double>(answer.number("seconds_bits")));
    ++samples_;
  }

  bool must_stop() override {
    /// Nobody minds by how much a search is longer than this, some centuries.
    constexpr double kHopelessCpuSeconds = 1e10;
    const bool needs_more = !is_telling() && cpu_seconds_.typical() < kHopelessCpuSeconds;
    const double seconds = std::max(limits_.seconds, needs_more ? limits_.most_seconds : 0);
    return samples_ >= 10 * wanted_ || (samples_ > 0 && wall_seconds() - began_ >= seconds);
  }

  /// The factor is two standard errors, on a scale of ratios since costs are skewed, and a slack.
  [[nodiscard]] Forecast forecast() const {
    /// A run cuts the tree elsewhere than a sample does, and drops some work. Even a sample without
    /// any scatter may miss its cost by this factor.
    constexpr double kSlack = 1.5;
    const double count = std::max(1, samples_);
    Forecast forecast{.mean = {nodes_.sum() / count, cpu_seconds_.sum() / count},
                      .samples = samples_};
    if (!is_telling()) return forecast;
    const double error = std::sqrt(std::max(0.0, count / nodes_.worth() - 1) / (count - 1));
    forecast.factor = kSlack * std::exp(2 * error);
    return forecast;
  }

 private:
  [[nodiscard]] bool is_telling() const { return nodes_.worth() >= kTellingSamples; }

  ForecastLimits limits_;
  int workers_;
  /// So many samples should fit in the time. Ten times as many are plenty.
  int wanted_;
  Random seeds_;
  double began_ = wall_seconds();
  int samples_ = 0;
  Draws nodes_;
  Draws cpu_seconds_;
};

}  // namespace

std::optional<Price> first_guess(const Tree& tree, const Region& region, Searcher& searcher,
                                 const std::function<bool()>& must_stop) {
  constexpr double kMostSeconds = 0.5;
  constexpr double kMostShareOfTheSearch = 0.01;
  const double began = thread_seconds();
  PriceSampler sampler(tree, region, searcher);
  Price mean;
  int samples = 0;
  do {
    const std::optional<Price> sample = sampler.sample(kLeastWidth, samples++, must_stop);
    if (!sample) return std::nullopt;
    mean.nodes += (sample->nodes - mean.nodes) / samples;
    mean.cpu_seconds += (sample->cpu_seconds - mean.cpu_seconds) / samples;
  } while (thread_seconds() - began <
           std::min(kMostSeconds, kMostShareOfTheSearch * mean.cpu_seconds));
  return mean;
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

Worker make_price_worker(const Tree& tree, Region region, std::unique_ptr<Searcher> searcher) {
  return PriceWorker(tree, std::move(region), std::move(searcher));
}

Forecast forecast_with(Leader& leader, ForecastLimits limits) {
  PriceJobs jobs(leader.workers(), limits);
  leader.run(jobs);
  return jobs.forecast();
}

}  // namespace mkt

#include "runner/count_worker.h"

#include <algorithm>
#include <bit>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "partition/ledger/measure.h"
#include "partition/schedule/pace.h"
#include "runner/search.h"
#include "runner/tree_sampler.h"

namespace mkt {
namespace {

/// The kinds of task, one for each TourClass.
constexpr const char* kAllTours = "all";
constexpr const char* kMirroredTours = "mirrored";

Entry encode_draw(const CountDraw& draw) {
  return Entry("drawn")
      .add("numbered_bits", std::bit_cast<std::uint64_t>(draw.sample.numbered))
      .add("whole", draw.sample.is_whole ? 1U : 0U)
      .add("warm_up", draw.is_warm_up ? 1U : 0U)
      .add("width", static_cast<std::uint64_t>(draw.width))
      .add_seconds("cpu_us", draw.cpu_seconds);
}

CountDraw decode_draw(const Entry& entry) {
  return {{std::bit_cast<double>(entry.number("numbered_bits")), entry.number("whole") != 0},
          static_cast<int>(entry.number("width")),
          entry.seconds("cpu_us"),
          entry.number("warm_up") != 0};
}

/// Does one thread's jobs for one class. It fits the width of its samples to the jobs' CPU time.
class CountWorker {
 public:
  CountWorker(std::unique_ptr<TourSampler> sampler, TourClass tour_class, std::uint64_t seed)
      : sampler_(std::move(sampler)), may_search_(tour_class == TourClass::kAll), seed_(seed) {}

  Entry work(const Job& job, const std::function<bool()>& recalled) {
    const double began = thread_seconds();
    // One sample of a large board can take longer than all the time that was asked for. The CPU's
    // clock is slow to read, and never ahead of the wall's.
    const double share = job.task.seconds("cpu_share_us");
    const double soonest = wall_seconds() + share - began;
    const auto is_spent = [&] { return wall_seconds() >= soonest && thread_seconds() >= share; };
    CountDraw draw = take_sample(job, [&] { return recalled() || is_spent(); });
    draw.cpu_seconds = thread_seconds() - began;
    return encode_draw(draw).add("spent", is_spent() ? 1U : 0U);
  }

 private:
  static constexpr int kLeastWidth = 32;
  static constexpr int kMostWidth = 1 << 14;

  CountDraw take_sample(const Job& job, const std::function<bool()>& must_stop) {
    if (std::exchange(may_search_, false)) {
      if (const auto whole = sampler_->search_briefly()) return {*whole, kLeastWidth};
    }
    std::seed_seq seeds{seed_, seed_ >> 32, static_cast<std::uint64_t>(job.id)};
    const std::uint64_t seed = std::mt19937_64(seeds)();
    if (!sampler_->is_warm()) {
      sampler_->sample(kLeastWidth, seed, must_stop);
      return {.is_warm_up = true};
    }
    const double began = thread_seconds();
    const std::optional<TourSample> sample = sampler_->sample(width_, seed, must_stop);
    if (!sample) return {};
    const double seconds = std::max(1e-6, thread_seconds() - began);
    const double growth = std::clamp(job.seconds / seconds, 0.7, 2.0);
    const int next_width = std::clamp(static_cast<int>(width_ * growth), kLeastWidth, kMostWidth);
    return {*sample, std::exchange(width_, next_width)};
  }

  std::unique_ptr<TourSampler> sampler_;
  bool may_search_;
  std::uint64_t seed_;
  int width_ = kLeastWidth;
};

/// Gives out the jobs, and keeps their draws in order.
class CountJobs final : public JobSource {
 public:
  CountJobs(const Problem& problem, int workers, CountLimits limits)
      : workers_(workers),
        deadline_(wall_seconds() + limits.seconds),
        most_cpu_seconds_(limits.cpu_seconds) {
    if (has_mirrored_class(problem)) draws_.mirrored.emplace();
  }

  std::optional<Job> next() override {
    if (jobs_ >= workers_ && must_stop()) return std::nullopt;
    Entry task(is_turn_of_mirrored() ? kMirroredTours : kAllTours);
    constexpr double kEndless = 1e12;
    task.add("draw", draws_for(task).size())
        .add_seconds("cpu_share_us", std::min(most_cpu_seconds_ / workers_, kEndless));
    draws_for(task).emplace_back();
    ++jobs_;
    return Job{task, job_seconds()};
  }

  void take(const Job& job, const Entry& answer, int /*mpi_rank*/) override {
    const CountDraw& draw = draws_for(job.task).at(job.task.number("draw")) = decode_draw(answer);
    cpu_seconds_ += draw.cpu_seconds;
    const bool is_mirrored = job.task.kind() == kMirroredTours;
    if (is_mirrored) mirrored_cpu_seconds_ += draw.cpu_seconds;
    is_over_ |= (draw.sample.is_whole && !is_mirrored) || answer.number("spent") != 0;
  }

  bool must_stop() override {
    return is_over_ || cpu_seconds_ + job_seconds() >= most_cpu_seconds_ ||
           wall_seconds() >= deadline_;
  }

  [[nodiscard]] const CountDraws& draws() const { return draws_; }

 private:
  std::vector<CountDraw>& draws_for(const Entry& task) {
    return task.kind() == kMirroredTours ? *draws_.mirrored : draws_.all;
  }

  /// Wide samples are better, but a range needs some tens of them, and those in hand at the end are
  /// lost. So they grow with the time that is spent.
  [[nodiscard]] double job_seconds() const {
    constexpr int kSamplesWanted = 20;
    constexpr int kSamplesForAThread = 4;
    const int samples = std::max(kSamplesWanted, kSamplesForAThread * workers_);
    return std::min(cpu_seconds_ / samples, kJobSeconds);
  }

  /// Every second job, until the samples of all tours are seen to meet more.
  [[nodiscard]] bool is_turn_of_mirrored() const {
    constexpr int kFewestDraws = 4;
    if (!draws_.mirrored || jobs_ % 2 == 0) return false;
    const std::vector<CountDraw>& mirrored = *draws_.mirrored;
    return std::ssize(mirrored) < kFewestDraws || 2 * mean_of(mirrored) > mean_of(draws_.all) ||
           mirrored_cpu_seconds_ < kLeastShareOfMirrored * cpu_seconds_;
  }

  /// Of the time, in case its first samples were unlucky.
  static constexpr double kLeastShareOfMirrored = 0.03;

  int workers_;
  double deadline_;
  double most_cpu_seconds_;
  CountDraws draws_;
  int jobs_ = 0;
  double cpu_seconds_ = 0;
  double mirrored_cpu_seconds_ = 0;
  /// The count is exact, or a thread has used up its share of the CPU time.
  bool is_over_ = false;
};

}  // namespace

WorkerFactory count_workers(const Ledger& ledger, const Region& region, const std::string& isa,
                            std::uint64_t seed) {
  const Tree& tree = ledger.tree();
  std::vector<WeightedPrefix> roots;
  for (const Stretch& stretch : region.stretches()) {
    for (Prefix& prefix : prefixes_of(tree, stretch)) {
      roots.push_back({std::move(prefix), tree.units()[stretch.unit].weight});
    }
  }
  if (tree.has_like_parts()) {
    return [=](const std::string& /*kind*/) {
      auto searcher = searcher_for(ledger, {.isa = isa, .count_only = true});
      return CountWorker(make_tree_sampler(ledger.tree(), roots, std::move(searcher)),
                         TourClass::kAll, seed);
    };
  }
  return [problem = ledger.problem(), roots = std::move(roots), isa, tree_name = tree.name(),
          seed](const std::string& kind) {
    const TourClass tour_class = kind == kMirroredTours ? TourClass::kMirrored : TourClass::kAll;
    return CountWorker(make_tour_sampler(problem, tour_class, roots, isa, tree_name), tour_class,
                       seed);
  };
}

TourCount count_with(Leader& leader, const Problem& problem, CountLimits limits) {
  CountJobs jobs(problem, leader.workers(), limits);
  leader.run(jobs);
  return count_from(jobs.draws());
}

}  // namespace mkt

#include "tests/partition/simulated_pool.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "partition/ledger/measure.h"
#include "partition/schedule/scheduler.h"
#include "partition/schedule/walker.h"
#include "partition/schedule/work_order.h"

namespace mkt::test {
namespace {

/// Reads the running totals at `value` of one column, as a value of the other.
double interpolate(const std::vector<CostSample>& totals, double CostSample::*from,
                   double CostSample::*to, double value) {
  const auto above = std::ranges::upper_bound(totals, std::max(value, 0.0), {}, from);
  if (above == totals.end()) return totals.back().*to;
  const CostSample& below = *std::prev(above);
  return below.*to +
         ((*above).*to - below.*to) * (value - below.*from) / ((*above).*from - below.*from);
}

}  // namespace

CostMap::CostMap(const std::vector<std::vector<CostSample>>& samples_by_unit) {
  for (const std::vector<CostSample>& samples : samples_by_unit) {
    if (std::ranges::none_of(samples, [](const CostSample& one) { return one.share > 0; })) {
      throw std::invalid_argument("a unit has no measured cost yet");
    }
    std::vector<CostSample>& totals = totals_.emplace_back(1);
    for (std::size_t i = 0; totals.back().share < 1; ++i) {
      const auto [share, cpu_seconds] = samples[i % samples.size()];
      const CostSample last = totals.back();
      if (share <= 0) continue;
      const double used = std::min(1.0, (1 - last.share) / share);
      totals.push_back({std::min(1.0, last.share + share), last.cpu_seconds + used * cpu_seconds});
    }
  }
}

double CostMap::cost_up_to(const Tree& tree, int unit, const Position& position) const {
  const double share =
      static_cast<double>(tree.units().size()) * share_of(tree, Stretch{unit, {}, position});
  return interpolate(totals_[unit], &CostSample::share, &CostSample::cpu_seconds, share);
}

double CostMap::cost_of(const Tree& tree, const Stretch& stretch) const {
  return cost_up_to(tree, stretch.unit, stretch.to) - cost_up_to(tree, stretch.unit, stretch.from);
}

double CostMap::share_at(int unit, double cost) const {
  return interpolate(totals_[unit], &CostSample::cpu_seconds, &CostSample::share, cost);
}

double CostMap::total() const {
  double sum = 0;
  for (const std::vector<CostSample>& totals : totals_) sum += totals.back().cpu_seconds;
  return sum;
}

int SimulatedPool::idle() const {
  return machine_.workers - stalled_ - static_cast<int>(in_hand_.size());
}

void SimulatedPool::start(const Job& job) {
  if (idle() <= 0) throw std::logic_error("no worker is idle");
  if (stalled_ < machine_.stalled_jobs) {
    ++stalled_;
    return;
  }
  now_ += machine_.coordinator_seconds;
  const double cost = costs_.cost_of(tree_, StretchJob::of(job).stretch);
  const double overrun =
      std::min(Walker::Limits{}.call_seconds,
               std::exponential_distribution<>(1 / machine_.overrun_seconds)(random_));
  const double began = now_ + machine_.message_seconds;
  in_hand_.emplace(began + std::min(cost, job.seconds + overrun), JobInHand{job, began, overrun});
}

void SimulatedPool::recall() {
  for (auto& [ends, held] : std::exchange(in_hand_, {})) {
    const double recalled = now_ + machine_.message_seconds + held.overrun;
    in_hand_.emplace(std::min(ends, recalled), std::move(held));
  }
}

std::vector<Reply> SimulatedPool::collect(double seconds) {
  const auto next_arrival = [&] { return in_hand_.begin()->first + machine_.message_seconds; };
  now_ = in_hand_.empty() ? now_ + seconds : std::clamp(next_arrival(), now_, now_ + seconds);
  std::vector<Reply> replies;
  for (; !in_hand_.empty() && next_arrival() <= now_; in_hand_.erase(in_hand_.begin())) {
    replies.push_back(finish(in_hand_.begin()->second, in_hand_.begin()->first));
  }
  return replies;
}

Reply SimulatedPool::finish(const JobInHand& held, double ended) const {
  constexpr std::uint64_t kSteps = 1 << 24;
  constexpr double kRounding = 1e-7;
  Stretch done = StretchJob::of(held.job).stretch;
  const double before = costs_.cost_up_to(tree_, done.unit, done.from);
  const double reached = before + ended - held.began;
  if (reached + kRounding < costs_.cost_up_to(tree_, done.unit, done.to)) {
    const auto step = static_cast<std::uint64_t>(costs_.share_at(done.unit, reached) * kSteps);
    // A dead end has a share, and so a cost here, but cannot be cut: step over it.
    Position stop = block_start(tree_, done.unit, step, kSteps);
    for (std::uint64_t more = 1; stop <= done.from; more *= 2) {
      stop = block_start(tree_, done.unit, step + more, kSteps);
    }
    done.to = std::min(stop, done.to);
  }
  const double cost = std::min(costs_.cost_up_to(tree_, done.unit, done.to), reached) - before;
  return {held.job.id, ledger_.encode({.stretch = done, .cpu_seconds = cost})};
}

Simulation simulate(const Ledger& ledger, const CostMap& costs, Machine machine) {
  const Tree& tree = ledger.tree();
  SimulatedPool pool(ledger, costs, machine);
  Leader leader(pool);
  Simulation result;
  double searched = 0;
  const auto keep = [&](const Record& record, int /*mpi_rank*/) {
    searched += record.cpu_seconds;
    result.finished.push_back(record.stretch);
  };
  const std::uint64_t blocks = blocks_for(costs.total(), machine.workers);
  const auto never = [] { return false; };
  schedule(leader, ledger, tree, {order_work(tree, whole_tree(tree), blocks)}, {keep, never});
  result.seconds = pool.now();
  result.busy = searched / (result.seconds * machine.workers);
  return result;
}

}  // namespace mkt::test

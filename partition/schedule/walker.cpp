#include "partition/schedule/walker.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <stdexcept>
#include <utility>

namespace mkt {
namespace {

/// About how many prefixes each of the averages remembers.
constexpr double kQuickMemory = 4;
constexpr double kSlowMemory = 64;
/// A job with so many tours ends early, to keep its record and its memory small.
constexpr std::size_t kMaxTours = 2000;
/// For the same reason, a call of the kernel gets the nodes for about so many at the most.
constexpr double kMaxToursOfACall = 6000;
constexpr std::uint64_t kTellingTours = 100;
/// A stop waits for the call in hand, and a job that is silent for long is taken for stalled.
constexpr double kLongestCallSeconds = 1;
/// A prefix is searched whole if its forecast would fit a call so many times.
constexpr double kForecastMargin = 3;

TreePath child_of(const std::optional<TreePath>& parent, std::size_t child) {
  if (!parent) return {};
  TreePath node = *parent;
  node.push_back(static_cast<int>(child));
  return node;
}

}  // namespace

void PrefixCost::learn(std::uint64_t nodes) {
  ++samples_;
  quick_ += (static_cast<double>(nodes) - quick_) / std::min(samples_, kQuickMemory);
  slow_ += (static_cast<double>(nodes) - slow_) / std::min(samples_, kSlowMemory);
}

Walker::Walker(const Tree& tree, std::unique_ptr<Searcher> searcher, bool count_only)
    : Walker(tree, std::move(searcher), count_only, Limits{}) {
  const double scale = std::max(1.0, searcher_->worthwhile_seconds() / limits_.prefix_seconds);
  limits_.prefix_seconds *= scale;
  limits_.probe_seconds *= scale;
  limits_.call_seconds = std::min(limits_.call_seconds * scale, kLongestCallSeconds);
}

Walker::Walker(const Tree& tree, std::unique_ptr<Searcher> searcher, bool count_only, Limits limits)
    : tree_(tree), searcher_(std::move(searcher)), count_only_(count_only), limits_(limits) {}

Record Walker::work(const StretchJob& job, const std::function<bool()>& recalled) {
  const double began = thread_seconds();
  wanted_ = job.stretch;
  deadline_ = wall_seconds() + job.seconds;
  recalled_ = &recalled;
  record_ = {.stretch = {wanted_.unit, wanted_.from, wanted_.from}, .kernel = searcher_->name()};
  if (count_only_) {
    record_.kinds.emplace();
  } else {
    record_.tours.emplace();
  }

  if (walk({&tree_.units().at(wanted_.unit).root, 1}, std::nullopt)) record_.stretch = wanted_;
  record_.cpu_seconds = thread_seconds() - began;
  return std::move(record_);
}

// All of the stretch before record_.stretch.to is finished, and nothing after it is in the record.
bool Walker::walk(std::span<const Prefix> siblings, const std::optional<TreePath>& parent) {
  const std::size_t depth = parent ? parent->size() + 1 : 0;
  if (costs_.size() <= depth) costs_.resize(depth + 1);
  const auto place = [&](std::size_t i) {
    return Stretch::of_node(wanted_.unit, child_of(parent, i));
  };
  // A leaf cannot be cut, and belongs where it starts.
  const auto is_inside = [&](std::size_t i) {
    return tree_.is_leaf(siblings[i]) ? wanted_.holds(place(i).from) : wanted_.holds(place(i));
  };

  for (std::size_t next = 0; next < siblings.size();) {
    if (!is_inside(next)) {
      const bool is_cut = !tree_.is_leaf(siblings[next]) && !wanted_.clipped(place(next)).empty();
      if (is_cut && !descend(siblings[next], child_of(parent, next))) return false;
      ++next;
      continue;
    }
    if (is_foreseen_to_overrun(siblings[next])) {
      if (must_stop() || !descend(siblings[next], child_of(parent, next))) return false;
      ++next;
      continue;
    }
    std::size_t size = 1;
    if (!forecast_ && costs_[depth].is_known() && !is_heavy(depth)) {
      while (next + size < siblings.size() && is_inside(next + size)) ++size;
    }
    const std::size_t finished = search(siblings.subspan(next, size), depth);
    next += finished;
    if (finished > 0) record_.stretch.to = std::min(place(next - 1).to, wanted_.to);
    if (must_stop()) return false;
    if (finished == size) continue;

    const std::uint64_t before = record_.kept_nodes();
    if (!descend(siblings[next], child_of(parent, next))) return false;
    costs_[depth].learn(record_.kept_nodes() - before);
    ++next;
  }
  return true;
}

bool Walker::descend(const Prefix& prefix, const TreePath& node) {
  if (tree_.is_leaf(prefix)) throw std::logic_error("the kernel did not finish a leaf of the tree");
  return walk(tree_.children(prefix), node);
}

std::size_t Walker::search(std::span<const Prefix> prefixes, std::size_t depth) {
  constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max() / 2;
  const auto is_leaf = [&](const Prefix& prefix) { return tree_.is_leaf(prefix); };
  const bool has_leaf = std::any_of(prefixes.begin(), prefixes.end(), is_leaf);
  const double began = thread_seconds();
  BatchResult batch = searcher_->search(prefixes, has_leaf ? kNoLimit : budget_at(depth));
  pace_.add(batch.nodes, thread_seconds() - began);
  if (forecast_) learn_from_forecast(batch.nodes, !batch.finished.empty());

  const std::uint64_t tours_before = record_.count;
  std::uint64_t dropped = batch.nodes;
  for (PrefixResult& result : batch.finished) {
    dropped -= std::min(dropped, result.nodes);
    record_.count += result.count;
    if (record_.kinds) record_.kinds->add(result.kinds);
    if (record_.tours) std::ranges::move(result.tours, std::back_inserter(*record_.tours));
    // The dead ones would teach that the depth is cheap, and the next live one would overrun.
    if (result.nodes > pace_.nodes_in(limits_.probe_seconds)) costs_[depth].learn(result.nodes);
  }
  if (const std::uint64_t tours = record_.count - tours_before;
      !count_only_ && tours >= kTellingTours) {
    nodes_per_tour_ = static_cast<double>(batch.nodes - dropped) / static_cast<double>(tours);
  }
  record_.nodes += batch.nodes;
  record_.dropped_nodes += dropped;
  if (!costs_[depth].is_known() && dropped > 0) costs_[depth].learn(dropped);
  return batch.finished.size();
}

bool Walker::is_foreseen_to_overrun(const Prefix& prefix) {
  forecast_ = searcher_->forecast(prefix);
  const auto of_a_call = static_cast<double>(pace_.nodes_in(limits_.call_seconds));
  return forecast_ && !tree_.is_leaf(prefix) &&
         *forecast_ * surprise_ * kForecastMargin > of_a_call;
}

// Small prefixes say little, and a surprise fades by half with the nodes of each call.
void Walker::learn_from_forecast(std::uint64_t nodes, bool is_finished) {
  const auto of_a_call = static_cast<double>(pace_.nodes_in(limits_.call_seconds));
  const double small = of_a_call / 50;
  const double likely = static_cast<double>(nodes) * (is_finished ? 1 : 2);
  const double faded = surprise_ * std::exp2(-static_cast<double>(nodes) / of_a_call);
  surprise_ = std::max({1.0, faded, (likely + small) / (forecast_.value() + small)});
}

bool Walker::is_heavy(std::size_t depth) const {
  return costs_[depth].expected() > static_cast<double>(pace_.nodes_in(limits_.prefix_seconds));
}

std::uint64_t Walker::budget_at(std::size_t depth) const {
  // Until a call has measured it, the pace is a guess that is far too quick for the weights kernel.
  if (std::ranges::none_of(costs_, &PrefixCost::is_known)) {
    return pace_.nodes_in(2 * std::min(limits_.prefix_seconds, Limits{}.prefix_seconds));
  }
  if (!forecast_) {
    if (!costs_[depth].is_known()) return pace_.nodes_in(2 * limits_.prefix_seconds);
    if (is_heavy(depth)) return pace_.nodes_in(limits_.probe_seconds);
  }
  const std::uint64_t budget = pace_.nodes_in(limits_.call_seconds);
  if (!nodes_per_tour_) return budget;
  return std::min(budget, 1 + static_cast<std::uint64_t>(kMaxToursOfACall * *nodes_per_tour_));
}

bool Walker::must_stop() const {
  if ((*recalled_)()) return true;
  if (record_.tours && record_.tours->size() >= kMaxTours) return true;
  return !record_.stretch.empty() && wall_seconds() >= deadline_;
}

}  // namespace mkt

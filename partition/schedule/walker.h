// Does a job: walks a stretch of the tree in order, and hands its prefixes to the kernel.
//
// The kernel can only be stopped by its budget, and then drops the prefix in hand. Shallow prefixes
// overrun and waste their nodes; deep ones waste their time on set-up. So the walker learns what a
// prefix costs at each depth, and searches at the first depth where that is a few milliseconds,
// with a budget that only a rare giant overruns. A kernel that can forecast its nodes needs no such
// learning: it gets the largest prefixes that will safely fit a call. Forecasts too fall short in
// families, so it allows for as much as they did of late.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "enumerator/searcher.h"
#include "partition/ledger/ledger.h"
#include "partition/schedule/pace.h"
#include "partition/schedule/scheduler.h"

namespace mkt {

/// The nodes to expect below the next prefix of some depth, if it is not dead. Giants come in
/// families, and a lull says little: so it is the larger of a quick and a slow moving average.
class PrefixCost {
 public:
  [[nodiscard]] bool is_known() const { return samples_ > 0; }
  [[nodiscard]] double expected() const { return std::max(quick_, slow_); }
  void learn(std::uint64_t nodes);

 private:
  double quick_ = 0;
  double slow_ = 0;
  double samples_ = 0;
};

/// A walker serves one thread. The tree must outlive it.
class Walker {
 public:
  struct Limits {
    /// Prefixes of a depth that costs more on average are split.
    double prefix_seconds = 0.004;
    /// The longest call of the kernel, and so the longest wait for a stop.
    double call_seconds = 0.25;
    /// Most deep prefixes are dead. Before one is split, so much is spent on seeing that.
    double probe_seconds = 25e-6;
  };

  /// With `count_only`, the records hold no tours.
  Walker(const Tree& tree, std::unique_ptr<Searcher> searcher, bool count_only);
  Walker(const Tree& tree, std::unique_ptr<Searcher> searcher, bool count_only, Limits limits);

  /// Searches until the stretch is finished, the job's time is spent, or `recalled` says so.
  Record work(const StretchJob& job, const std::function<bool()>& recalled);

 private:
  // Each of these returns false when the job ends before its stretch does.

  /// `siblings` are the children of `parent`, or with no parent the unit's root.
  bool walk(std::span<const Prefix> siblings, const std::optional<TreePath>& parent);
  bool descend(const Prefix& prefix, const TreePath& node);

  /// Returns how many of the prefixes were finished.
  std::size_t search(std::span<const Prefix> prefixes, std::size_t depth);
  [[nodiscard]] bool is_foreseen_to_overrun(const Prefix& prefix);
  void learn_from_forecast(std::uint64_t nodes, bool is_finished);
  [[nodiscard]] bool is_heavy(std::size_t depth) const;
  [[nodiscard]] std::uint64_t budget_at(std::size_t depth) const;
  [[nodiscard]] bool must_stop() const;

  const Tree& tree_;
  std::unique_ptr<Searcher> searcher_;
  bool count_only_;
  Limits limits_;
  Pace pace_;
  /// Of the last call that met many tours, if they are kept.
  std::optional<double> nodes_per_tour_;
  /// Of the last prefix, if the kernel makes any.
  std::optional<double> forecast_;
  /// By what factor the nodes have lately exceeded their forecasts. At least 1.
  double surprise_ = 1;
  /// By depth.
  std::vector<PrefixCost> costs_;

  // The job in hand.
  Stretch wanted_;
  Record record_;
  double deadline_ = 0;
  const std::function<bool()>* recalled_ = nullptr;
};

}  // namespace mkt

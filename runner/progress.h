// How far a search has come, and how long the rest will take.
#pragma once

#include <cstdint>
#include <optional>

#include "partition/ledger/price_guide.h"

namespace mkt {

struct Progress {
  /// Of the cost of the work that was asked for. It stays below 1.
  double share = 0;
  std::uint64_t tours = 0;
  /// Since this search began.
  double seconds = 0;
  std::optional<double> seconds_left{};
  /// That and the share rest on the rough price alone.
  bool is_guess = false;
};

struct WorkLeft {
  Region region{};
  /// A rough price for it.
  double cpu_seconds = 0;
  /// The share of the work that is asked for which earlier starts did, and their tours.
  double share_before = 0;
  std::uint64_t tours_before = 0;
  /// Those of their records that are by the kernel in use, and what they did if that is all.
  std::optional<PriceGuide> prices{};
  Region done_before{};
};

/// Prices the rest by the records so far. Until they can tell, the rough price stands in.
class ProgressMeter {
 public:
  /// The tree must outlive this.
  ProgressMeter(const Tree& tree, const WorkLeft& left);

  void add(const Record& record, std::uint64_t tours);
  /// It may be called as often as records come.
  [[nodiscard]] Progress now();

 private:
  void reckon();

  const Tree& tree_;
  PriceGuide prices_;
  UnitShares done_;
  UnitShares left_;
  double rough_cpu_seconds_;
  double share_before_;
  /// The part of that which is not in `done_`.
  double share_of_others_;
  double began_;
  double cpu_seconds_ = 0;
  Progress progress_;
  double next_reckoning_ = 0;
};

}  // namespace mkt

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
};

struct WorkLeft {
  Region region{};
  /// A rough price for it.
  double cpu_seconds = 0;
  /// What earlier starts did of the work that is asked for, their tours, and what it cost them.
  Region done_before{};
  std::uint64_t tours_before = 0;
  std::optional<PriceGuide> prices{};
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
  double began_;
  double cpu_seconds_ = 0;
  Progress progress_;
  double next_reckoning_ = 0;
};

}  // namespace mkt

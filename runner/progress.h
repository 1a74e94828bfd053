// How far a search has come, and how long the rest will take.
#pragma once

#include <cstdint>
#include <optional>

#include "partition/ledger/price_guide.h"

namespace mkt {

/// What the records cannot tell yet is left out: see PriceGuide.
struct Progress {
  /// Of the cost of the work that was asked for. It stays below 1.
  std::optional<double> share{};
  std::uint64_t tours = 0;
  /// Since this search began.
  double seconds = 0;
  std::optional<double> seconds_left{};
};

struct WorkLeft {
  Region region{};
  /// A guess at its cost, by which it is cut into blocks.
  double cpu_seconds = 0;
  /// What earlier starts did of the work that is asked for, and their tours.
  Region done_before{};
  std::uint64_t tours_before = 0;
  std::uint64_t starts_before = 0;
  /// Those of their records that are by the kernel in use.
  std::optional<PriceGuide> prices{};
};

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
  double began_;
  /// Of this start, whose machines may be other than those of the earlier records.
  double nodes_ = 0;
  Progress progress_;
  double next_reckoning_ = 0;
};

}  // namespace mkt

#include "merge/comparison.h"

#include <algorithm>
#include <utility>

namespace mkt {
namespace {

/// A list compares in any part. A mere count compares only once all its stretch was searched again.
void add_compared(const Claim& claim, const Region& searched, std::vector<Stretch>& compared) {
  const std::vector<Stretch> parts = searched.within(claim.stretch);
  if (claim.lists_tours() || claim.count == 0 || parts == std::vector{claim.stretch}) {
    compared.insert(compared.end(), parts.begin(), parts.end());
  }
}

/// What the claims say of the region alone.
std::vector<Claim> clipped(const std::vector<Claim>& claims, const Region& region) {
  std::vector<Claim> parts;
  for (const Claim& claim : claims) {
    for (const Stretch& stretch : region.within(claim.stretch)) {
      if (stretch == claim.stretch) {
        parts.push_back(claim);
      } else if (claim.lists_tours()) {
        parts.push_back(claim.part(stretch));
      }
    }
  }
  return parts;
}

}  // namespace

std::vector<Stretch> stretches_of(const Claims& claims) {
  std::vector<Stretch> stretches;
  for (const std::vector<Claim>& of_unit : claims) {
    for (const Claim& claim : of_unit) {
      if (!claim.stretch.empty()) stretches.push_back(claim.stretch);
    }
  }
  return stretches;
}

Comparison compare(const Claims& run, const Claims& audit) {
  const Region searched(stretches_of(audit));
  std::vector<Stretch> compared;
  for (const std::vector<Claim>& of_unit : run) {
    for (const Claim& claim : of_unit) add_compared(claim, searched, compared);
  }

  Comparison result{Region(std::move(compared))};
  for (int unit = 0; unit < std::ssize(run); ++unit) {
    if (audit[unit].empty()) continue;
    result.tours += cover_unit(unit, clipped(run[unit], result.compared), true).count;
    std::vector<Claim> both = run[unit];
    both.insert(both.end(), audit[unit].begin(), audit[unit].end());
    for (std::string& conflict : cover_unit(unit, both, true).conflicts) {
      result.mismatches.push_back(std::move(conflict));
    }
  }
  return result;
}

}  // namespace mkt

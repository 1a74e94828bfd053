#include "merge/comparison.h"

#include <algorithm>
#include <set>
#include <utility>

#include "partition/ledger/measure.h"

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

/// How much of a stretch lies in the region, by the size in the tree.
double fraction_in(const Tree& tree, const Stretch& stretch, const Region& region) {
  const std::vector<Stretch> parts = region.within(stretch);
  if (parts.empty()) return 0;
  if (parts.front() == stretch) return 1;
  const double size = share_of(tree, stretch);
  return size > 0 ? share_of(tree, Region(parts)) / size : 0;
}

double cpu_seconds_touching(const std::vector<Claim>& claims, const Stretch& stretch) {
  double cpu_seconds = 0;
  for (const Claim& claim : claims) {
    if (!claim.stretch.clipped(stretch).empty()) cpu_seconds += claim.cpu_seconds;
  }
  return cpu_seconds;
}

bool mixes_methods(const Claims& claims) {
  std::set<std::string> methods;
  for (const std::vector<Claim>& of_unit : claims) {
    for (const Claim& claim : of_unit) methods.insert(claim.method);
  }
  return methods.size() > 1;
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

double compared_share(const Tree& tree, const Claims& run, const Claims& audit,
                      const Region& compared) {
  if (Region(stretches_of(run)).without(compared).empty()) return 1;
  // The nodes of two kernels can differ a hundredfold in cost, so a run of several goes by its
  // time.
  const bool goes_by_time = mixes_methods(run);
  double checked = 0;
  double total = 0;
  for (int unit = 0; unit < std::ssize(run); ++unit) {
    for (const Claim& claim : run[unit]) {
      double fraction = fraction_in(tree, claim.stretch, compared);
      if (0 < fraction && fraction < 1) {
        const double spent = cpu_seconds_touching(audit[unit], claim.stretch);
        if (spent < fraction * claim.cpu_seconds) fraction = spent / claim.cpu_seconds;
      }
      // Even a record without nodes is some work.
      const double work =
          std::max(1.0, goes_by_time ? 1e6 * claim.cpu_seconds : static_cast<double>(claim.nodes));
      checked += fraction * work;
      total += work;
    }
  }
  return std::min(checked / total, kNearlyAll);
}

}  // namespace mkt

#include "merge/audited_share.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "partition/ledger/measure.h"

namespace mkt {
namespace {

/// Even a record without nodes is some work.
double work_of(const Claim& claim, WorkMeasure measure) {
  const double microseconds = 1e6 * claim.cpu_seconds;
  return std::max(1.0,
                  measure == WorkMeasure::kNodes ? static_cast<double>(claim.nodes) : microseconds);
}

double work_touching(const std::vector<Claim>& claims, const Region& region, WorkMeasure measure) {
  double work = 0;
  for (const Claim& claim : claims) {
    if (!region.within(claim.stretch).empty()) work += work_of(claim, measure);
  }
  return work;
}

double compared_work(const Tree& tree, const std::vector<Claim>& run,
                     const std::vector<Claim>& audit, const Region& compared, WorkMeasure measure) {
  double in_wholes = 0;
  double in_parts = 0;
  std::vector<Stretch> all_parts;
  for (const Claim& claim : run) {
    const std::vector<Stretch> parts = compared.within(claim.stretch);
    if (parts.empty()) continue;
    if (parts.front() == claim.stretch) {
      in_wholes += work_of(claim, measure);
      continue;
    }
    const double size = share_of(tree, claim.stretch);
    if (size > 0) in_parts += work_of(claim, measure) * share_of(tree, Region(parts)) / size;
    all_parts.insert(all_parts.end(), parts.begin(), parts.end());
  }
  return in_wholes +
         std::min(in_parts, work_touching(audit, Region(std::move(all_parts)), measure));
}

}  // namespace

double audited_share(const Tree& tree, const Claims& run, const Claims& audit,
                     const Region& compared, WorkMeasure measure) {
  const Region finished(stretches_of(run));
  if (finished.without(compared).empty()) return 1;
  double checked = 0;
  double total = 0;
  for (int unit = 0; unit < std::ssize(run); ++unit) {
    checked += compared_work(tree, run[unit], audit[unit], compared, measure);
    total += work_touching(run[unit], finished, measure);
  }
  return std::min(checked / total, kNearlyAll);
}

}  // namespace mkt

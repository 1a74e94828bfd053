#include "runner/audit_result.h"

#include <algorithm>
#include <utility>

#include "merge/audited_share.h"
#include "merge/comparison.h"
#include "partition/schedule/audit_plan.h"
#include "runner/other_kernel.h"

namespace mkt {

AuditResult compare_audits(const RunDirectory& directory, const Evidence& run) {
  const Tree& tree = directory.ledger().tree();
  AuditResult result{.problem = directory.ledger().problem()};
  const Survey survey = run.survey(true);
  result.mismatches.insert(survey.faults.begin(), survey.faults.end());

  const auto share_of_work = [&](const Claims& audit, const Region& compared) {
    const bool goes_by_time =
        run.mixes_methods() || has_weights_records(run.claims()) || has_weights_records(audit);
    return audited_share(tree, run.claims(), audit, compared,
                         goes_by_time ? WorkMeasure::kCpuTime : WorkMeasure::kNodes);
  };
  std::vector<Stretch> compared;
  Claims of_all_ways(run.claims().size());
  for (const std::string& way : audit_ways(directory.ledger().problem())) {
    Evidence audit(directory.ledger(), Evidence::Classes::kIgnored);
    audit.read(directory.audit() / way);
    Claims claims = audit.claims();
    Comparison comparison = compare(run.claims(), claims);
    result.mismatches.insert(comparison.mismatches.begin(), comparison.mismatches.end());
    result.mismatches.insert(audit.faults().begin(), audit.faults().end());
    if (way == kOtherKernelWay) {
      claims = OtherKernel(run.claims()).among(std::move(claims));
      comparison = compare(run.claims(), claims);
    }
    const double share = share_of_work(claims, comparison.compared);
    result.ways.push_back({way, share, comparison.tours, audit.cost()});
    compared.insert(compared.end(), comparison.compared.stretches().begin(),
                    comparison.compared.stretches().end());
    for (std::size_t unit = 0; unit < of_all_ways.size(); ++unit) {
      of_all_ways[unit].insert(of_all_ways[unit].end(), claims[unit].begin(), claims[unit].end());
    }
  }
  result.share = share_of_work(of_all_ways, Region(compared));
  // The ways may differ in their measure.
  for (const WayResult& way : result.ways) result.share = std::max(result.share, way.share);
  return result;
}

}  // namespace mkt

#include "runner/audit_result.h"

#include "merge/audited_share.h"
#include "merge/comparison.h"
#include "partition/schedule/audit_plan.h"

namespace mkt {

AuditResult compare_audits(const RunDirectory& directory, const Evidence& run) {
  const Tree& tree = directory.ledger().tree();
  AuditResult result{.problem = directory.ledger().problem()};
  const Survey survey = run.survey(true);
  result.mismatches.insert(survey.faults.begin(), survey.faults.end());
  const WorkMeasure measure = run.mixes_methods() ? WorkMeasure::kCpuTime : WorkMeasure::kNodes;
  std::vector<Stretch> compared;
  Claims of_all_ways(run.claims().size());
  for (const std::string& way : audit_ways(directory.ledger().problem())) {
    Evidence audit(directory.ledger(), Evidence::Classes::kIgnored);
    audit.read(directory.audit() / way);
    const Comparison comparison = compare(run.claims(), audit.claims());
    result.mismatches.insert(comparison.mismatches.begin(), comparison.mismatches.end());
    result.mismatches.insert(audit.faults().begin(), audit.faults().end());
    const double share =
        audited_share(tree, run.claims(), audit.claims(), comparison.compared, measure);
    result.ways.push_back({way, share, comparison.tours, audit.cost()});
    compared.insert(compared.end(), comparison.compared.stretches().begin(),
                    comparison.compared.stretches().end());
    for (std::size_t unit = 0; unit < of_all_ways.size(); ++unit) {
      const std::vector<Claim>& claims = audit.claims()[unit];
      of_all_ways[unit].insert(of_all_ways[unit].end(), claims.begin(), claims.end());
    }
  }
  result.share = audited_share(tree, run.claims(), of_all_ways, Region(compared), measure);
  return result;
}

}  // namespace mkt

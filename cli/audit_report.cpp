#include "cli/audit_report.h"

#include <fmt/core.h>

#include <set>

#include "cli/wording.h"
#include "merge/audited_share.h"
#include "merge/comparison.h"
#include "partition/schedule/audit_plan.h"
#include "reading/json.h"

namespace mkt::cli {
namespace {

constexpr std::size_t kMostListed = 20;

struct WayResult {
  std::string name;
  /// Of the finished work.
  double share = 0;
  std::uint64_t tours = 0;
  Cost cost{};
};

struct AuditResult {
  std::vector<WayResult> ways;
  /// Searched again in any way.
  double share = 0;
  std::set<std::string> mismatches;
};

AuditResult compare_all(const RunDirectory& directory, const Evidence& run) {
  const Tree& tree = directory.ledger().tree();
  AuditResult result;
  const Survey survey = Evidence(run).survey(true);
  result.mismatches.insert(survey.faults.begin(), survey.faults.end());
  std::vector<Stretch> compared;
  Claims of_all_ways(run.claims().size());
  for (const std::string& way : audit_ways(directory.ledger().problem())) {
    Evidence audit(directory.ledger());
    audit.read(directory.audit() / way);
    const Comparison comparison = compare(run.claims(), audit.claims());
    result.mismatches.insert(comparison.mismatches.begin(), comparison.mismatches.end());
    result.mismatches.insert(audit.faults().begin(), audit.faults().end());
    const double share = audited_share(tree, run.claims(), audit.claims(), comparison.compared);
    result.ways.push_back({way, share, comparison.tours, audit.cost()});
    compared.insert(compared.end(), comparison.compared.stretches().begin(),
                    comparison.compared.stretches().end());
    for (std::size_t unit = 0; unit < of_all_ways.size(); ++unit) {
      const std::vector<Claim>& claims = audit.claims()[unit];
      of_all_ways[unit].insert(of_all_ways[unit].end(), claims.begin(), claims.end());
    }
  }
  result.share = audited_share(tree, run.claims(), of_all_ways, Region(compared));
  return result;
}

void print_json(const AuditResult& result, bool is_done) {
  Json ways = Json::array();
  Cost total;
  double reference_share = 0;
  for (const WayResult& way : result.ways) {
    ways.push(Json::object({{"name", way.name},
                            {"share", way.share},
                            {"tours", way.tours},
                            {"nodes", way.cost.nodes},
                            {"cpu_seconds", way.cost.cpu_seconds}}));
    total.nodes += way.cost.nodes;
    total.cpu_seconds += way.cost.cpu_seconds;
    if (way.name == kReferenceWay) reference_share = way.share;
  }
  fmt::print("{}\n", Json::object({{"finished", is_done},
                                   {"share", result.share},
                                   {"reference_share", reference_share},
                                   {"nodes", total.nodes},
                                   {"cpu_seconds", total.cpu_seconds},
                                   {"mismatches", result.mismatches.size()},
                                   {"ways", ways}})
                         .pretty());
}

void print_text(const Problem& problem, const AuditResult& result, bool is_done) {
  fmt::print("Problem: {}.\n", describe(problem));
  fmt::print("Searched again and compared, as a share of the finished work:\n");
  for (const WayResult& way : result.ways) {
    fmt::print("  {:<26} {:>8}  with {}, in {} of CPU time\n", way.name, format_share(way.share),
               count_of(way.tours, "recorded tour"), format_duration(way.cost.cpu_seconds));
  }
  fmt::print("  {:<26} {:>8}\n", "in any way", format_share(result.share));
  fmt::print("{}\n",
             result.mismatches.empty()
                 ? "No mismatch in what was compared."
                 : "FAILED: " + count_of(result.mismatches.size(), "mismatch", "mismatches") + ".");
  if (!is_done) fmt::print("Stopped early. The same command resumes.\n");
}

}  // namespace

ExitCode report_audit(const RunDirectory& directory, const Evidence& run, bool is_done,
                      bool as_json) {
  const AuditResult result = compare_all(directory, run);
  std::size_t listed = 0;
  for (const std::string& mismatch : result.mismatches) {
    if (++listed <= kMostListed) log("mismatch: " + mismatch);
  }
  as_json ? print_json(result, is_done) : print_text(directory.ledger().problem(), result, is_done);
  if (!result.mismatches.empty()) return ExitCode::kCheckFailed;
  return is_done ? ExitCode::kDone : ExitCode::kUnfinished;
}

}  // namespace mkt::cli

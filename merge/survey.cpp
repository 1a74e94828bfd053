#include "merge/survey.h"

namespace mkt {

void Cost::add(const Record& record) {
  nodes += record.nodes;
  dropped_nodes += record.dropped_nodes;
  cpu_seconds += record.cpu_seconds;
}

void Survey::mark_finished() {
  gaps = asked_gaps = {};
  whole = asked = Outlook::finished();
}

void settle_by_theory(Survey& survey, const Impossibility& proof) {
  if (survey.numbered > 0) survey.faults.emplace_back("tours are recorded that theory rules out");
  survey.impossible = proof;
  survey.mark_finished();
}

void settle_if_unsearched(Survey& survey) {
  if (survey.records > 0 || !survey.starts.empty()) return;
  if (const auto proof = rule_out(survey.problem)) settle_by_theory(survey, *proof);
}

}  // namespace mkt

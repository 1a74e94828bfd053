#include "cli/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/wording.h"
#include "merge/summary.h"

namespace mkt::cli {
namespace {

constexpr std::size_t kMostListed = 20;

std::string coverage_text(const Survey& survey) {
  if (!survey.faults.empty()) {
    return fmt::format("Not to be trusted: the check of the journal found {}.\n",
                       count_of(survey.faults.size(), "fault"));
  }
  if (survey.complete()) {
    return fmt::format("Complete: the journal covers every part of {}.\n",
                       count_of(survey.units.size(), "unit"));
  }
  return fmt::format(
      "Not complete: about {} of the whole problem is covered, and {} of {} in full.\n",
      format_share(survey.covered), std::ranges::count_if(survey.units, &UnitSurvey::complete),
      count_of(survey.units.size(), "unit"));
}

std::string findings_text(const Survey& survey) {
  if (survey.numbered == 0) {
    return survey.complete() ? "There is no such tour.\n" : "No tour is in the part covered.\n";
  }
  std::string text = fmt::format("{} {}", survey.complete() ? "Found" : "Found so far:",
                                 count_of(survey.numbered, "numbered tour"));
  if (survey.only_counted) return text + ", counted without their classes.\n";
  const ClassCounts& counts = survey.catalogue.counts();
  text += fmt::format(", in {} and {}",
                      count_of(counts.arithmetic, "arithmetic class", "arithmetic classes"),
                      count_of(counts.geometric, "geometric class", "geometric classes"));
  if (!survey.catalogue.problem().board.is_square()) return text + ".\n";
  return text + fmt::format("; {} with both diagonals magic.\n", counts.diagonal);
}

}  // namespace

Survey survey_directory(const RunDirectory& directory) {
  Survey survey = survey_journal(directory.ledger(), directory.journal(), true);
  if (survey.records == 0 && survey.starts.empty()) {
    if (const auto proof = rule_out(directory.ledger().problem())) settle_by_theory(survey, *proof);
  }
  return survey;
}

void log_troubles(const Survey& survey) {
  for (std::size_t i = 0; i < std::min(survey.damaged.size(), kMostListed); ++i) {
    log(fmt::format("warning: {} is damaged, and is passed over", survey.damaged[i].text()));
  }
  for (std::size_t i = 0; i < std::min(survey.faults.size(), kMostListed); ++i) {
    log("fault: " + survey.faults[i]);
  }
  if (std::max(survey.damaged.size(), survey.faults.size()) > kMostListed) {
    log(fmt::format("In all: {} and {}.", count_of(survey.damaged.size(), "damaged line"),
                    count_of(survey.faults.size(), "fault")));
  }
}

Json report_json(const RunDirectory& directory, const Survey& survey) {
  Json report = summary_json(survey);
  report.set("nodes", survey.cost.nodes)
      .set("dropped_nodes", survey.cost.dropped_nodes)
      .set("cpu_seconds", survey.cost.cpu_seconds)
      .set("records", survey.records)
      .set("repeats", survey.repeats)
      .set("damaged", survey.damaged.size())
      .set("faults", survey.faults)
      .set("directory", directory.path().string());
  return report;
}

std::string report_text(const Survey& survey) {
  const std::string problem = fmt::format("Problem: {}.\n", describe(survey.catalogue.problem()));
  if (survey.impossible && survey.faults.empty()) {
    return problem + impossibility_text(*survey.impossible);
  }
  std::string text = problem + coverage_text(survey) + findings_text(survey);
  if (survey.records == 0) return text;
  text += fmt::format("Cost: {}, {} of CPU time", count_of(survey.cost.nodes, "node"),
                      format_duration(survey.cost.cpu_seconds));
  if (survey.repeats > 0) {
    text += fmt::format("; {} with others and agreed",
                        count_of(survey.repeats, "record overlapped", "records overlapped"));
  }
  return text + ".\n";
}

ExitCode report_failed_write(const std::exception& error) {
  log(fmt::format(
      "mkt: {}\nWhat was recorded is safe. Once that is put right, the same command resumes.",
      error.what()));
  return ExitCode::kUnfinished;
}

ExitCode exit_code_for(const Survey& survey, bool is_done) {
  if (!survey.faults.empty()) return ExitCode::kCheckFailed;
  return is_done ? ExitCode::kDone : ExitCode::kUnfinished;
}

}  // namespace mkt::cli

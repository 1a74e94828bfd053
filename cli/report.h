// The result of a run, as run, merge and status print it.
#pragma once

#include <exception>
#include <string>

#include "cli/command.h"
#include "merge/survey.h"
#include "partition/ledger/run_directory.h"
#include "reading/json.h"

namespace mkt::cli {

/// Surveys a directory for merge and status. Theory answers if nothing was ever searched.
Survey survey_directory(const RunDirectory& directory);

/// Tells of damaged lines and of faults, on standard error.
void log_troubles(const Survey& survey);

/// The summary, with the costs.
Json report_json(const RunDirectory& directory, const Survey& survey);

/// What was covered and what was found, in whole lines.
std::string report_text(const Survey& survey);

/// Explains a full disk or the like, which stops a run but loses nothing recorded.
ExitCode report_failed_write(const std::exception& error);

ExitCode exit_code_for(const Survey& survey, bool is_done);

}  // namespace mkt::cli

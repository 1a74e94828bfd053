// Compares all the audits of a run directory with its journal, and prints the result.
#pragma once

#include "cli/command.h"
#include "merge/survey.h"
#include "partition/ledger/run_directory.h"

namespace mkt::cli {

/// `run` is the directory's own journal; `is_done` says that the audit did not stop early.
ExitCode report_audit(const RunDirectory& directory, const Evidence& run, bool is_done,
                      bool as_json);

}  // namespace mkt::cli

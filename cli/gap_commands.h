#pragma once

#include <string>
#include <vector>

#include "merge/survey.h"
#include "partition/ledger/run_directory.h"

namespace mkt::cli {

/// Shell commands that together fill the directory's gaps, and can all run at once: one for each
/// unfinished slice if the run was sliced, else a single one.
std::vector<std::string> gap_commands(const RunDirectory& directory, const Survey& survey);

}  // namespace mkt::cli

// What `mkt run` and `mkt table` ask of a run. They name directories alike, so each resumes the
// other's work.
#pragma once

#include <string>

#include "cli/progress.h"
#include "cli/work_options.h"
#include "runner/run.h"

namespace mkt::cli {

struct RunManner {
  KernelOptions kernel;
  bool count_only = false;
  bool no_theory = false;

  /// --count-only and --no-theory; the kernel's options are apart.
  void declare(std::vector<Option>& options);
};

/// Its directory lies in `parent`, and has a name such as 8x8-ranks-files-closed-slice-3-of-64.
RunRequest run_request(const Problem& problem, const Selection& selection, const RunManner& manner,
                       const std::filesystem::path& parent = "runs");

/// Shows the progress, and warns of many tours and of a large catalogue. `stop` and `bar` must
/// outlive the result.
RunCallbacks run_callbacks(const Stop& stop, ProgressBar& bar);

void announce_search(const RunRequest& request, bool resumes);

}  // namespace mkt::cli

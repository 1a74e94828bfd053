// What all the audits of a run directory have shown so far.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "merge/evidence.h"
#include "partition/ledger/run_directory.h"

namespace mkt {

struct WayResult {
  std::string name;
  /// Of the finished work.
  double share = 0;
  std::uint64_t tours = 0;
  Cost cost{};
};

struct AuditResult {
  Problem problem{};
  std::vector<WayResult> ways{};
  /// Searched again in any way.
  double share = 0;
  std::set<std::string> mismatches{};
  /// The last audit did not stop early.
  bool is_done = false;
};

/// `run` is the directory's own journal.
AuditResult compare_audits(const RunDirectory& directory, const Evidence& run);

}  // namespace mkt

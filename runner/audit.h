// An audit: searches a run's finished work again in other ways, and compares.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "merge/survey.h"
#include "partition/ledger/selection.h"
#include "runner/callbacks.h"
#include "runner/process_group.h"

namespace mkt {

struct AuditRequest {
  std::filesystem::path directory{};
  /// Of the records, above 0 and at most 1.
  double share = 1;
  /// Names from audit_ways(), which are to be finished. None stands for the usual ways, of which
  /// only the mirror is: the others may be hopeless, so they just share the time that it leaves.
  std::vector<std::string> ways{};
  /// When the watch will say stop, in wall_seconds(). Without it, such a way gets some seconds.
  std::optional<double> deadline{};
  std::uint64_t seed = 0;
  Selection selection{};
  std::string isa{};
  /// See StartFacts.
  std::string command{};
};

struct AuditCallbacks {
  /// The progress starts afresh with each way.
  Watch watch{};
  /// Before any of them begins.
  std::function<void()> on_begin = kIgnore;
  std::function<void(const std::string& way)> on_way = kIgnore;
  /// All the work is in the journals, so that a kill would lose nothing.
  std::function<void()> on_recorded = kIgnore;
};

struct WayResult {
  std::string name;
  /// Of the finished work.
  double share = 0;
  std::uint64_t tours = 0;
  Cost cost{};
};

/// What all the audits of a run directory have shown so far.
struct AuditResult {
  Problem problem{};
  std::vector<WayResult> ways{};
  /// Searched again in any way.
  double share = 0;
  std::set<std::string> mismatches{};
  /// The last audit finished the ways that it had to, and the others had their time.
  bool is_done = false;
};

/// Only the group's leader gets a result. Throws InputError if the audit cannot begin, and
/// StorageError if a write fails; the same request then resumes.
std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks);

}  // namespace mkt

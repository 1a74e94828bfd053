// An audit: searches a run's finished work again in other ways, and compares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "partition/ledger/selection.h"
#include "runner/audit_result.h"
#include "runner/callbacks.h"
#include "runner/process_group.h"

namespace mkt {

struct AuditRequest {
  std::filesystem::path directory{};
  /// All the work, mirrored; and in each slow way that can be afforded.
  bool all = false;
  /// Of the records, above 0 and at most 1.
  double share = 1;
  /// Names from audit_ways(), to be searched on whole records. None stands for the usual mix.
  std::vector<std::string> ways{};
  std::uint64_t seed = 0;
  Selection selection{};
  std::string isa{};
  /// See StartFacts.
  std::string command{};
};

struct AuditCallbacks {
  /// The progress starts afresh with each way.
  Watch watch{};
  /// A way begins, with so many stretches. `by_pieces`: only the start of each is searched.
  std::function<void(const std::string& way, std::size_t stretches, bool by_pieces)> on_way =
      kIgnore;
  /// All the work is in the journals, so that a kill would lose nothing.
  std::function<void()> on_recorded = kIgnore;
};

/// Only the group's leader gets a result. Throws InputError if the audit cannot begin, and
/// StorageError if a write fails; the same request then resumes.
std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks);

}  // namespace mkt

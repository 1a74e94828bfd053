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
  /// All the work, mirrored and with the other kernel; and in each slow way that can be afforded.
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

/// What one way is about to do.
struct WayPrice {
  std::string way;
  std::size_t stretches = 0;
  /// Only the start of each is searched.
  bool by_pieces = false;
  double cpu_seconds = 0;
  /// For a way that was not asked for by name: it gives up whole records once it has spent this.
  std::optional<double> most_cpu_seconds{};
};

struct AuditCallbacks {
  /// The progress starts afresh with each way.
  Watch watch{};
  /// Before any of them begins.
  std::function<void(const Problem&, const std::vector<WayPrice>&)> on_prices = kIgnore;
  std::function<void(const WayPrice&)> on_way = kIgnore;
  /// It has spent the most that it may, and goes on by pieces.
  std::function<void(const WayPrice&)> on_overrun = kIgnore;
  /// All the work is in the journals, so that a kill would lose nothing.
  std::function<void()> on_recorded = kIgnore;
};

/// Only the group's leader gets a result. Throws InputError if the audit cannot begin, and
/// StorageError if a write fails; the same request then resumes.
std::optional<AuditResult> carry_out_audit(const AuditRequest& request, ProcessGroup& group,
                                           const AuditCallbacks& callbacks);

}  // namespace mkt

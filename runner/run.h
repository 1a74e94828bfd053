// A run: searches what its directory's journal lacks, and writes the catalogue.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "enumerator/searcher.h"
#include "merge/survey.h"
#include "partition/ledger/run_directory.h"
#include "runner/callbacks.h"
#include "runner/checker.h"
#include "runner/process_group.h"

namespace mkt {

struct RunRequest {
  /// As validated() returns it.
  Problem problem{};
  std::filesystem::path directory{};
  Selection selection{};
  SearchOptions search{};
  bool use_theory = true;
  /// The program that must accept a proof of each stretch, if the run is to be certified. Only its
  /// own receipts then count as work done.
  std::optional<std::string> checker{};
  /// See StartFacts.
  std::string command{};
};

/// What a run will have kept by its end.
struct ForeseenSize {
  double classes = 0;
  double bytes = 0;
  /// It has found that much already, and cannot tell how much is to come.
  bool is_lower_bound = false;
};

/// In the order in which they come. All but the last need work to do.
struct RunCallbacks {
  Watch watch{};
  std::function<void(bool resumes)> on_begin = kIgnore;
  /// Unless the journal can tell the cost, it is a guess that may be far too low.
  std::function<void(double cpu_seconds, bool is_known)> on_estimate = kIgnore;
  /// Once, as soon as it seems that the run will write gigabytes by its end.
  std::function<void(const ForeseenSize&)> on_many_tours = kIgnore;
  /// Unless an earlier start found one.
  std::function<void(const Tour&)> on_first_tour = kIgnore;
  /// All the work is in the journal, so that a kill would lose nothing.
  std::function<void()> on_recorded = kIgnore;
  /// The catalogue is about to be written.
  std::function<void(const Survey&)> on_catalogue = kIgnore;
};

struct RunResult {
  RunDirectory directory;
  /// Of the journal as it stands on the disk, with the work of earlier starts.
  Survey survey;
  /// The selection has no gap left.
  bool is_done = false;
  /// It stopped with so many tours that their files are left to a merge.
  bool is_catalogue_stale = false;
  /// Of this start.
  std::vector<std::uint64_t> nodes_by_mpi_rank{};
  /// The checker's name, if there is one.
  std::optional<std::string> checker{};
  /// What it says of all its receipts, once they cover the problem.
  std::optional<CheckersTotal> checkers_total{};
};

/// Only the group's leader gets a result. Throws InputError if the run cannot begin, and
/// std::system_error if a write fails later; the same request then resumes. Also throws what
/// a Checker does.
std::optional<RunResult> carry_out_run(const RunRequest& request, ProcessGroup& group,
                                       const RunCallbacks& callbacks);

}  // namespace mkt

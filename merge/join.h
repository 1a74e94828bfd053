// Gathers run directories, and loose tours, into one run directory.
#pragma once

#include <filesystem>
#include <vector>

#include "board/tour.h"
#include "partition/ledger/run_directory.h"

namespace mkt {

/// The path itself if it is a run directory, else those below it, in order.
std::vector<std::filesystem::path> find_run_directories(const std::filesystem::path& path);

/// Copies the sound lines that `out` lacks into a new segment of its journal, and likewise for the
/// journals of audits. The inputs must be of its problem, and are only read. Returns the places of
/// their damaged lines. Throws StorageError.
std::vector<LinePlace> join_journals(const std::vector<RunDirectory>& inputs,
                                     const RunDirectory& out);

/// Stores solutions that came from no search of the tree. They cover nothing.
void join_tours(const std::vector<Tour>& tours, const RunDirectory& out);

}  // namespace mkt

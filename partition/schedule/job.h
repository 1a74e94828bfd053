#pragma once

#include <cstdint>
#include <string>

#include "partition/ledger/ledger.h"
#include "partition/ledger/stretch.h"

namespace mkt {

enum class JobId : std::uint64_t {};

/// A stretch to search from its start, for a limited time.
struct Job {
  JobId id{};
  Stretch stretch{};
  double seconds = 0;
  /// Which searcher to use, where there is a choice: an audit has several.
  std::string method{};
};

/// The record's stretch is the finished start of the job's. It may be empty.
struct Outcome {
  JobId job{};
  Record record{};
  /// Of the process that did the work.
  int mpi_rank = 0;
};

}  // namespace mkt

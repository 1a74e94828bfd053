// How far the slices of a job array are.
#pragma once

#include <optional>
#include <vector>

#include "merge/survey.h"

namespace mkt {

struct SliceProgress {
  /// The M of --slice K/M.
  int count = 0;
  /// Each K whose slice has a gap, in ascending order.
  std::vector<int> unfinished{};
  /// Those of them that nobody has started.
  int not_started = 0;
};

/// Of the slicing that most starts used. Nothing, if none used any.
std::optional<SliceProgress> slice_progress(const Ledger& ledger, const Survey& survey);

}  // namespace mkt

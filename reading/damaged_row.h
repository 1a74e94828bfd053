// A row with a misprint that is no number, such as "4O" or "5 3", still has the layout of the
// sound rows around it. That tells which of its cells are the bad ones.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "reading/rows.h"

namespace mkt::reading {

struct DamagedRow {
  /// Empty if the row is not laid out like the model.
  std::vector<int> cells{};
  /// The text of each kBadCell cell.
  std::vector<std::string> bad{};
};

/// The row's cells in the places where `model` has `model_cells`.
DamagedRow align(const Row& row, const Row& model, std::span<const int> model_cells);

}  // namespace mkt::reading

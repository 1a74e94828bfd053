// Independent parts of a run, for machines that share nothing.
#pragma once

#include <string>
#include <string_view>

#include "partition/ledger/stretch.h"
#include "partition/ledger/tree.h"

namespace mkt {

struct Slice {
  static constexpr int kMaxCount = 100'000;

  int index = 0;
  int count = 1;

  /// Reads "K/M". Throws InputError.
  static Slice parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  friend auto operator<=>(const Slice&, const Slice&) = default;
};

/// The M slices of a tree are disjoint, add up to the whole, and are the same on every machine.
Region region_of(const Tree& tree, const Problem& problem, Slice slice);

}  // namespace mkt

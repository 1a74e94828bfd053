// The part of a problem that --units and --slice ask for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "partition/ledger/ledger.h"
#include "partition/ledger/slice.h"

namespace mkt {

/// Its functions throw InputError for a unit or a slice that does not exist.
struct Selection {
  /// None stands for all.
  std::vector<std::string> units{};
  std::optional<Slice> slice{};

  /// Finds the flags() in the command of a "start" line.
  static Selection in_command(std::string_view command);

  [[nodiscard]] Region region(const Ledger& ledger) const;
  /// In a standard form, each with a space before it.
  [[nodiscard]] std::string flags(const Tree& tree) const;

  friend auto operator<=>(const Selection&, const Selection&) = default;
};

}  // namespace mkt

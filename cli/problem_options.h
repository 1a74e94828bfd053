// The options that state a problem, shared by run, find, units and estimate.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/problem.h"
#include "cli/command.h"

namespace mkt::cli {

struct ProblemOptions {
  std::optional<std::string> board{};
  std::optional<std::string> sums{};
  std::optional<std::string> diagonal_sums{};
  bool strict = false;
  bool closed = false;
  std::optional<std::string> symmetry{};
  std::optional<std::string> quartes{};
  std::optional<std::string> given{};

  /// Appends the options, which point into this object.
  void declare(std::vector<Option>& options);
  /// Throws InputError.
  [[nodiscard]] Problem problem() const;

  friend bool operator==(const ProblemOptions&, const ProblemOptions&) = default;
};

/// Reads the LIST of --sums. Throws InputError.
Sums parse_sums(std::string_view list);

}  // namespace mkt::cli

// The options that choose a part of the tree, and how it is searched.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "enumerator/searcher.h"
#include "partition/ledger/selection.h"

namespace mkt::cli {

struct SelectionOptions {
  std::vector<std::string> units{};
  std::optional<std::string> slice{};

  void declare(std::vector<Option>& options);
  /// Throws InputError.
  [[nodiscard]] Selection selection() const;
};

struct KernelOptions {
  std::optional<std::string> kernel{};
  std::string isa{};
  std::vector<std::string> without{};

  void declare(std::vector<Option>& options);
  /// Throws InputError.
  [[nodiscard]] SearchOptions search_options() const;
  /// Each with a space before it.
  [[nodiscard]] std::string flags() const;
};

Option isa_option(std::string& isa);
Option threads_option(std::optional<int>& threads);
Option time_limit_option(std::optional<std::string>& time_limit);
Option json_option(bool& json);

}  // namespace mkt::cli

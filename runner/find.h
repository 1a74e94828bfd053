// Looks for examples with a finder in every thread, and passes on those of new classes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "board/theory.h"
#include "runner/callbacks.h"
#include "runner/process_group.h"

namespace mkt {

struct FindRequest {
  /// As validated() returns it.
  Problem problem{};
  /// The new tours that are wanted.
  std::uint64_t limit = 1;
  /// None stands for a random one.
  std::optional<std::uint64_t> seed{};
  /// Results of as_start(), to walk on from.
  std::vector<Tour> starts{};
  /// The file of a Collection. Its tours are not new, and the new ones are added to it.
  std::optional<std::string> collection{};
  /// Sources of the finder to switch off.
  std::vector<std::string> without{};
};

struct FindCallbacks {
  std::function<bool()> must_stop;
  /// Gets each new tour, once it is verified and saved.
  std::function<void(const Tour&)> on_tour;
  /// The finder offered a grid that is no solution, which is a bug.
  std::function<void(const Tour&, const std::vector<std::string>& faults)> on_false_tour;
  /// `known` counts the classes of solutions in the collection.
  std::function<void(std::uint64_t seed, std::uint64_t known)> on_begin = kIgnore;
  /// The collection cannot be written, and is left alone from now on.
  std::function<void(const std::system_error&)> on_unsaved = kIgnore;
};

struct FindResult {
  std::uint64_t seed = 0;
  /// With it, nothing was searched.
  std::optional<Impossibility> impossible{};
  /// The solutions that the finders offered, and those of them that were passed on.
  std::uint64_t solutions = 0;
  std::uint64_t found = 0;
  FindEffort effort{};
};

/// Only the group's leader gets a result. Throws InputError.
std::optional<FindResult> carry_out_find(const FindRequest& request, ProcessGroup& group,
                                         const FindCallbacks& callbacks);

}  // namespace mkt

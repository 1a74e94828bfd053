// Looks for examples with a finder in every thread, and passes on one tour of each class.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "board/theory.h"
#include "finder/finder.h"
#include "runner/callbacks.h"
#include "runner/process_group.h"
#include "runner/unit_map.h"

namespace mkt {

struct FindRequest {
  /// As validated() returns it.
  Problem problem{};
  /// How many tours are wanted.
  std::uint64_t limit = 1;
  /// None stands for a random one.
  std::optional<std::uint64_t> seed{};
  /// Its starts are not passed on. If it is varied, no tour is a relative of one before it, or of
  /// one in the collection.
  FinderOptions finder{};
  /// The file of a Collection. Its classes are not passed on, and the others are added to it.
  std::optional<std::string> collection{};
  /// Only tours with these end pairs, such as "c8-e1". None stands for all.
  std::vector<std::string> units{};
  /// One tour of each unit that the collection lacks.
  bool each_unit = false;
};

struct FindCallbacks {
  std::function<bool()> must_stop;
  /// Gets each tour, once it is verified and saved.
  std::function<void(const Tour&)> on_tour;
  /// The finder offered a grid that is no solution, which is a bug.
  std::function<void(const Tour&, const std::vector<std::string>& faults)> on_false_tour;
  /// `held` counts the classes of solutions in the collection.
  std::function<void(std::uint64_t seed, std::uint64_t held)> on_begin = kIgnore;
  /// The collection cannot be written, and is left alone from now on.
  std::function<void(const std::exception&)> on_unsaved = kIgnore;
};

struct FindResult {
  std::uint64_t seed = 0;
  /// With it, nothing was searched.
  std::optional<Impossibility> impossible{};
  /// The solutions that the finders offered, and those of them that were passed on.
  std::uint64_t solutions = 0;
  std::uint64_t found = 0;
  /// It reached the limit, or under `each_unit` no unit is left to try.
  bool is_done = false;
  Approach approach{};
  double cpu_seconds = 0;
  /// For a request with `units` or `each_unit`: what is known now, and the units asked for.
  std::optional<UnitMap> map{};
  std::vector<int> units{};
  /// The units of which no tour was passed on, but the starts or the collection have one.
  std::set<int> only_in_starts{};
  std::set<int> only_in_collection{};
};

/// Only the group's leader gets a result. Throws InputError.
std::optional<FindResult> carry_out_find(const FindRequest& request, ProcessGroup& group,
                                         const FindCallbacks& callbacks);

}  // namespace mkt

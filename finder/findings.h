// What a finder has to tell.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/ends.h"
#include "board/tour.h"

namespace mkt {

/// How near a finder has come.
struct Approach {
  std::uint64_t nodes = 0;
  /// The most numbers that stood on the board at once, with no rule objecting.
  int most_placed = 0;
  /// Tours met that solve the base_of() the problem.
  std::uint64_t tours_met = 0;
  /// Of those, the one that is nearest to what is asked.
  std::optional<Tour> nearest{};
  /// How near. Only for comparing the finders of one problem.
  int distance = 0;
  /// No step can find more, if only because no source is left.
  bool exhausted = false;
  /// An exhaustive search of the whole problem has come to its end, so every solution was met.
  bool searched_whole = false;
};

struct FindEffort {
  Approach approach{};
  double cpu_seconds = 0;
};

/// What a job of `find` answers with.
struct Findings {
  Board board;
  std::vector<Tour> tours{};
  /// The nodes, the tours met and the time are those of this job alone.
  FindEffort effort{};
  /// The end pairs whose exhaustive search has come to its end.
  std::vector<Ends> searched{};
};

}  // namespace mkt

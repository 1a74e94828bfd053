// The tours that are built into the program: the catalogues in data/, and the published tours.
// They serve only to say what is known of a tour. No search reads them.
//
// Every grid here must be a knight's tour.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.h"
#include "board/magic_kind.h"
#include "board/problem.h"

namespace mkt {

struct StoredCatalogue {
  Board board;
  /// Its tours, such as "magic".
  MagicKind kind;
  /// It has every tour of that kind.
  bool is_complete;
  /// What is known of the discovery of them all, as a clause. It may be empty.
  std::string_view history;
};

/// The one for a board such as "8x8", or null.
const StoredCatalogue* stored_catalogue_for(std::string_view shape);

/// Whether a stored catalogue has the class of this class_name().
bool is_in_stored_catalogue(std::string_view name);

/// The class_name() of the tour, if its class is in a stored catalogue or is published.
std::optional<std::string> known_name(const Grid& tour);

struct NearestKnown {
  /// A class_name(). A known tour is its own nearest.
  std::string name;
  /// After the best rotation or reflection: at most N - 1.
  int shared_moves;
};

/// Nothing, unless the board has a stored catalogue. Of equally near tours, the first stored.
/// `name` is the tour's class_name().
std::optional<NearestKnown> nearest_known(const Grid& tour, const std::string& name);

/// Whether every solution of the validated problem is in a stored catalogue.
bool is_stored_in_full(const Problem& problem);

/// The stored tours that solve the problem: the least of each class under its group, in order.
std::vector<Tour> stored_solutions(const Problem& problem);

}  // namespace mkt

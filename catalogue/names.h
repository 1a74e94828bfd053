// Names for classes of tours. A name is a hash of the class's least grid, so it is the same
// whenever, and in whichever problem, the tour is found. People cite names: never change them.
#pragma once

#include <string>
#include <string_view>

#include "board/problem.h"
#include "board/tour.h"
#include "catalogue/classification.h"

namespace mkt {

/// Such as "8x8-k3f9x2m7qa": shared by all rotations, reflections and reversals of the tour.
std::string class_name(const Grid& tour);

/// Also shared by all renumberings of a closed tour. For an open tour it is the class's name.
std::string path_name(const Grid& tour);

/// Where the problem's own group is smaller, several of its classes may share a class_name().
/// The least of them gets "", and the others "-2", "-3" and so on.
std::string name_suffix(const Tour& solution, const Problem& problem);

/// An entry of data/published.txt.
struct Publication {
  /// In Jelliss's catalogue, if it has one there.
  std::string name;
  std::string discoverer;
  std::string source;
  MagicKind kind;
};

/// The publication of a path, by its path_name(); or null.
const Publication* find_publication(std::string_view path);

}  // namespace mkt

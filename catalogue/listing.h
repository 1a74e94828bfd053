// A tour with all that the catalogue, verify and show say about it.
#pragma once

#include <string>

#include "board/grid.h"
#include "catalogue/classification.h"
#include "catalogue/names.h"

namespace mkt {

struct Listing {
  Grid tour;
  Classification facts;
  /// See class_name() and path_name().
  std::string name;
  std::string path;
  const Publication* publication = nullptr;
  /// The user's own text, if any.
  std::string title{};
};

/// The numbering must be a knight's tour.
Listing make_listing(Grid tour, std::string title = {});

}  // namespace mkt

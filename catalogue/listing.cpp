#include "catalogue/listing.h"

#include <utility>

#include "catalogue/grids.h"

namespace mkt {

Listing make_listing(Grid tour, std::string title) {
  Classification facts = classify(tour);
  std::string name = class_name(tour);
  std::string path = facts.closed ? path_name(tour) : name;
  const Publication* publication = find_publication(path);
  // A numbering of the path that is less magic was not the discovery.
  if (publication != nullptr && facts.kind < publication->kind) publication = nullptr;
  return {std::move(tour), std::move(facts), std::move(name),
          std::move(path), publication,      std::move(title)};
}

}  // namespace mkt

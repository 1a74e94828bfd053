#include "catalogue/orientation.h"

#include <fmt/core.h>

#include <utility>

#include "support/error.h"

namespace mkt {

Orientation parse_orientation(std::string_view name) {
  if (name == "frenicle" || name == "frénicle") return Orientation::kFrenicle;
  if (name == "odd-corner") return Orientation::kOddCorner;
  throw InputError(fmt::format("'{}' is not an orientation: choose frenicle or odd-corner", name));
}

Tour orient(const Tour& tour, std::span<const Symmetry> group, Orientation orientation) {
  if (orientation == Orientation::kFrenicle) return arithmetic_form(tour, group);
  const auto is_odd = [](const Tour& image) { return image.numbers().front() % 2 == 1; };
  Tour best = tour;
  for (const Symmetry& symmetry : group) {
    Tour image = symmetry.apply(tour);
    if (is_odd(image) == is_odd(best) ? image < best : is_odd(image)) best = std::move(image);
  }
  return best;
}

}  // namespace mkt

// The properties by which tours are chosen. `--where` and the page's filters share this one list.
#pragma once

#include <span>
#include <string_view>

#include "catalogue/listing.h"

namespace mkt {

struct Property {
  /// As `--where` and the page's address spell it. People store both: never rename one.
  std::string_view name;
  /// As a reader sees it.
  std::string_view label;
  /// A whole sentence.
  std::string_view meaning;
  bool (*holds)(const Listing&);
};

std::span<const Property> all_properties();

}  // namespace mkt

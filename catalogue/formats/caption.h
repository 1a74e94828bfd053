// What stands above a tour. The title that a tour has in a file is often a caption that mkt wrote
// there, so printing both the title and the facts would say everything twice.
#pragma once

#include <string>

#include "catalogue/listing.h"

namespace mkt {

/// Leaves in the title only what the name and the facts do not say. A name that the title gives
/// with its suffix (see name_suffix()) becomes the listing's name.
Listing without_repeats(Listing listing);

/// Such as "8x8-n92bt8yy4c: magic, open, code 27; 27a (William Beverley, 1848)". The discoverer is
/// left out if the title has it.
std::string name_and_facts(const Listing& listing);

}  // namespace mkt

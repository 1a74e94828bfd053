#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

namespace mkt::cli {

/// The man page, in roff. It is made from the same data as --help, so the two cannot disagree.
std::string man_page(const std::vector<Command>& commands, std::string_view version);

}  // namespace mkt::cli

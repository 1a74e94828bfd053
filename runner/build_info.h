// What this program is, and what it runs on.
#pragma once

#include <string>

namespace mkt {

std::string version();

/// The git commit of the source, with "-dirty" if it had changes; "unknown" outside a repository.
std::string commit();

std::string cpu_model();

}  // namespace mkt

// What this program is, and what it runs on.
#pragma once

#include <string>

namespace mkt::cli {

std::string version();

/// The git commit of the source, with "-dirty" if it had changes; "unknown" outside a repository.
std::string commit();

/// What --version prints: the release, the commit and the MPI library.
std::string version_text();

std::string cpu_model();

}  // namespace mkt::cli

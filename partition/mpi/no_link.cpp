// Stands in for mpi_link.cpp in a build without MPI.
#include "partition/mpi/link.h"

namespace mkt {

std::unique_ptr<Link> open_link(const std::string& /*errand*/) { return nullptr; }

std::string mpi_library() { return "none"; }

}  // namespace mkt

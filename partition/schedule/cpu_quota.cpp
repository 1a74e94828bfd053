#include "partition/schedule/cpu_quota.h"

#include <fstream>
#include <string>

namespace mkt {
namespace {

namespace fs = std::filesystem;

/// Version 2 has "QUOTA PERIOD" or "max PERIOD" in one file. Version 1 has two, and -1 for none.
std::optional<double> quota_in(const fs::path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

}  // namespace

// Each line is "ID:CONTROLLERS:PATH", and version 2 names no controllers. A quota binds all groups
// below its own. A container sees its own group at the top, whatever the path says.
std::optional<double> cpu_quota(const fs::path& root) {
  std::optional<double> least;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
      continue;
    }
    for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
      const std::optional<double> quota = quota_in(root / "sys/fs/cgroup" / controllers / group);
      if (quota && (!least || *quota < *least)) least = quota;
      if (group.empty()) break;
    }
  }
  return least;
}

}  // namespace mkt

#include "runner/build_info.h"

#include <sys/utsname.h>

#include <fstream>

#include "commit.h"

namespace mkt {

std::string version() { return MKT_RELEASE; }

std::string commit() { return MKT_COMMIT; }

std::string cpu_model() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  utsname system{};
  return uname(&system) == 0 ? system.machine : "unknown";
}

}  // namespace mkt

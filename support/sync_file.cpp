#include "support/sync_file.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace mkt {
namespace {

std::atomic<bool> skipped = false;

}  // namespace

bool sync_file(int descriptor) {
  if (fsync(descriptor) == 0) return true;
  if (errno != EINVAL && errno != ENOTSUP && errno != ENOSYS) return false;
  skipped = true;
  return true;
}

bool has_skipped_a_sync() { return skipped; }

}  // namespace mkt

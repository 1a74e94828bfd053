#include <cerrno>

extern "C" int fsync(int /*descriptor*/) {
  errno = EINVAL;
  return -1;
}

// Preloaded into mkt, these stand in for the calls of a system that gives it little.
#include <dlfcn.h>
#include <sys/types.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace {

template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// Every lock is granted, as between the hosts of NFS with `nolock`.
int flock(int /*descriptor*/, int /*operation*/) { return 0; }

/// With MKT_FAILING_READS set, a read from a given place in a file fails.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved names
ssize_t pread(int descriptor, void* bytes, size_t count, off_t offset) {
  if (std::getenv("MKT_FAILING_READS") == nullptr) {
    return original<ssize_t(int, void*, size_t, off_t)>("pread")(descriptor, bytes, count, offset);
  }
  errno = EIO;
  return -1;
}

/// The process stops just before it first replaces the file that MKT_STOP_AT names.
int rename(const char* from, const char* to) {
  static bool has_stopped = false;
  const char* name = std::getenv("MKT_STOP_AT");
  if (!has_stopped && name != nullptr && std::string_view(to).ends_with(name)) {
    has_stopped = true;
    std::raise(SIGSTOP);
  }
  return original<int(const char*, const char*)>("rename")(from, to);
}

/// MPI provides MPI_THREAD_SINGLE, which is 0 in Open MPI and in MPICH.
int MPI_Init_thread(int* count, char*** arguments, int /*required*/, int* provided) {
  return original<int(int*, char***, int, int*)>("MPI_Init_thread")(count, arguments, 0, provided);
}
}
// NOLINTEND(readability-identifier-naming)

#include "support/atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "support/write_all.h"

namespace mkt {

AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  // O_EXCL settles a clash with a writer on another host that has the same process id.
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    draft_ = target_.parent_path() / ("." + target_.filename().string() + "." +
                                      std::to_string(getpid()) + "-" + std::to_string(attempt));
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  buffer_ += bytes;
  if (buffer_.size() >= kBufferBytes) flush();
}

void AtomicFile::commit() {
  flush();
  if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0) fail();
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void AtomicFile::flush() {
  if (!write_all(descriptor_, buffer_)) fail();
  buffer_.clear();
}

void AtomicFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + target_.string());
}

void write_atomically(const std::filesystem::path& target, std::string_view bytes) {
  AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

}  // namespace mkt

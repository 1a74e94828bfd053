#include "support/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <system_error>
#include <utility>

#include "support/sync_file.h"
#include "support/write_all.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

/// The process id and a number follow.
std::string draft_prefix(const fs::path& target) { return "." + target.filename().string() + "."; }

/// A writer locks its draft before it writes, and the lock dies with it. Without that sign, as on a
/// file system that has no locks, a draft must have lain untouched for long.
bool is_abandoned(const fs::path& draft) {
  constexpr std::chrono::minutes kLongestPause{10};
  const int descriptor = open(draft.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool has_bytes = lseek(descriptor, 0, SEEK_END) > 0;
  const int refusal = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
  close(descriptor);
  if (refusal == EWOULDBLOCK) return false;
  if (refusal == 0 && has_bytes) return true;
  std::error_code error;
  const fs::file_time_type written = fs::last_write_time(draft, error);
  return !error && fs::file_time_type::clock::now() - written > kLongestPause;
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  // O_EXCL settles a clash with a writer on another host that has the same process id.
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    draft_ = target_.parent_path() /
             (draft_prefix(target_) + std::to_string(getpid()) + "-" + std::to_string(attempt));
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
  flock(descriptor_, LOCK_EX);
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
  // Some file systems report a failed write only on closing. The copy keeps the lock till the end.
  if (!sync_file(descriptor_) || close(dup(descriptor_)) != 0) fail();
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

void remove_abandoned_drafts(const fs::path& target) {
  const std::string prefix = draft_prefix(target);
  std::error_code ignored;
  for (const fs::directory_entry& item : fs::directory_iterator(target.parent_path(), ignored)) {
    const std::string name = item.path().filename();
    const bool is_draft = name.starts_with(prefix) &&
                          name.find('-', prefix.size()) != std::string::npos &&
                          name.find_first_not_of("0123456789-", prefix.size()) == std::string::npos;
    if (is_draft && is_abandoned(item.path())) fs::remove(item.path(), ignored);
  }
}

}  // namespace mkt

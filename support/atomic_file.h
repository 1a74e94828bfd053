#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mkt {

/// Replaces a file in one step: a reader, a second writer or a crash sees the old bytes or the
/// new. Every failure throws std::system_error, and leaves the old file as it was.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Without commit(), drops what was written.
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void flush();
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::string buffer_;
  int descriptor_ = -1;
};

void write_atomically(const std::filesystem::path& target, std::string_view bytes);

/// Removes the hidden drafts of `target` that killed writers left. Those being written stay.
void remove_abandoned_drafts(const std::filesystem::path& target);

}  // namespace mkt

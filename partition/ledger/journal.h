// The journal is a folder of append-only segments.
//
// On NFS and Lustre a live lock cannot be told from a stale one, and appends from two hosts may
// overwrite each other. So there is no lock: each writer creates a segment of its own, nobody ever
// opens it for writing again, and a reader takes the sound lines of all of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <system_error>
#include <vector>

#include "partition/ledger/entry.h"

namespace mkt {

/// A write failed. All that was written before it is still sound.
class StorageError : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// 16 random hexadecimal digits.
std::string random_id();

/// The time now, such as 2025-01-31T12:00:00Z.
std::string utc_time();

/// A file that this object created. Every failure throws StorageError.
class NewFile {
 public:
  explicit NewFile(std::filesystem::path path);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Once this returns, the line outlives the process.
  void append(const Entry& entry);
  /// Once this returns, the lines so far outlive a power cut.
  void sync();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  int descriptor_;
  bool name_is_synced_ = false;
};

/// Creates the folder if need be, and names a segment that it does not hold yet.
std::filesystem::path new_segment_path(const std::filesystem::path& folder);

struct LinePlace {
  std::filesystem::path file;
  std::size_t line = 0;
  /// The bytes before the line.
  std::uint64_t offset = 0;

  [[nodiscard]] std::string text() const { return file.string() + ":" + std::to_string(line); }
};

using EntryVisitor = std::function<void(const Entry&, const LinePlace&)>;

/// Visits the sound lines of one file, and returns the places of the damaged ones. A last line
/// that is cut short is not among them: a kill leaves one, and so does a writer at work.
/// Throws InputError if the file cannot be read.
std::vector<LinePlace> read_entries(const std::filesystem::path& file, const EntryVisitor& visit);

/// The same from the line at `next`, which is left at the first line that is not whole yet. So a
/// later call reads what a writer has added since.
std::vector<LinePlace> read_entries_from(LinePlace& next, const EntryVisitor& visit);

/// A line that was sound before. Throws InputError if it no longer is.
Entry read_entry_at(const LinePlace& place);

/// Oldest first. A missing folder has none.
std::vector<std::filesystem::path> segments_in(const std::filesystem::path& folder);

/// Calls read_entries() for all the segments of a folder.
std::vector<LinePlace> read_journal(const std::filesystem::path& folder, const EntryVisitor& visit);

}  // namespace mkt

#include "partition/ledger/journal.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "support/error.h"
#include "support/system.h"

namespace mkt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSegmentSuffix = ".journal";

std::string last_error() { return std::generic_category().message(errno); }

/// Damage to a line break joins two lines. The second is still whole, and is found by the tab
/// that follows its checksum.
std::optional<Entry> salvage_end(std::string_view line) {
  for (std::size_t tab = line.find('\t', kChecksumDigits + 1); tab != std::string_view::npos;
       tab = line.find('\t', tab + 1)) {
    if (auto entry = Entry::parse(line.substr(tab - kChecksumDigits))) return entry;
  }
  return std::nullopt;
}

struct ParsedLine {
  std::optional<Entry> entry;
  bool is_damaged = false;
};

ParsedLine parse_line(std::string_view line) {
  // Some ways of copying text add carriage returns.
  if (line.ends_with('\r')) line.remove_suffix(1);
  std::optional<Entry> entry = Entry::parse(line);
  if (entry || line.empty()) return {std::move(entry)};
  return {salvage_end(line), true};
}

/// The stream passes on what goes wrong in reading, a want of memory too.
std::ifstream open_at(const LinePlace& place) {
  std::ifstream in(place.file, std::ios::binary);
  if (!in.seekg(static_cast<std::streamoff>(place.offset)) || (in.peek(), in.bad())) {
    const std::string reason = last_error();
    throw InputError(fmt::format("cannot read {}: {}", place.file.string(), reason));
  }
  in.exceptions(std::ios::badbit);
  return in;
}

}  // namespace

std::string random_id() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}", source(), source());
}

std::string utc_time() { return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))); }

NewFile::NewFile(fs::path path)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail();
}

NewFile::~NewFile() { ::close(descriptor_); }

void NewFile::append(const Entry& entry) {
  if (!write_all(descriptor_, entry.line() + '\n')) fail();
}

void NewFile::sync() {
  if (!sync_file(descriptor_)) fail();
  if (std::exchange(name_is_synced_, true)) return;
  // A new file's name belongs to its folder. Not every file system can sync a folder.
  const int folder = ::open(path_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  ::fsync(folder);
  ::close(folder);
}

void NewFile::fail() const {
  const int cause = errno;
  throw StorageError(cause, std::generic_category(), "cannot write " + path_.string());
}

fs::path new_segment_path(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw StorageError(error, "cannot create " + folder.string());
  std::string time = utc_time();
  std::erase_if(time, [](char letter) { return letter == ':' || letter == '-'; });
  return folder / fmt::format("{}-{}{}", time, random_id(), kSegmentSuffix);
}

std::vector<LinePlace> read_entries(const fs::path& file, const EntryVisitor& visit) {
  LinePlace first{file, 1};
  return read_entries_from(first, visit);
}

std::vector<LinePlace> read_entries_from(LinePlace& next, const EntryVisitor& visit) {
  std::ifstream in = open_at(next);
  std::vector<LinePlace> damaged;
  for (std::string line; std::getline(in, line);) {
    const auto [entry, is_damaged] = parse_line(line);
    if (is_damaged && (entry || !in.eof())) damaged.push_back(next);
    if (entry) visit(*entry, next);
    if (in.eof()) break;
    ++next.line;
    next.offset += line.size() + 1;
  }
  return damaged;
}

Entry read_entry_at(const LinePlace& place) {
  std::ifstream in = open_at(place);
  std::string line;
  std::getline(in, line);
  if (std::optional<Entry> entry = parse_line(line).entry) return std::move(*entry);
  throw InputError(place.text() + " changed while it was being read");
}

std::vector<fs::path> segments_in(const fs::path& folder) {
  if (!fs::exists(folder)) return {};
  std::vector<fs::path> segments;
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    if (item.path().extension() == kSegmentSuffix) segments.push_back(item.path());
  }
  std::sort(segments.begin(), segments.end());
  return segments;
}

std::vector<LinePlace> read_journal(const fs::path& folder, const EntryVisitor& visit) {
  std::vector<LinePlace> damaged;
  for (const fs::path& segment : segments_in(folder)) {
    for (LinePlace& place : read_entries(segment, visit)) damaged.push_back(std::move(place));
  }
  return damaged;
}

}  // namespace mkt

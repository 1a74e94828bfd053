#include "partition/ledger/journal.h"

#include <fcntl.h>
#include <fmt/core.h>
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
#include "support/write_all.h"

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

}  // namespace

std::string random_id() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}", source(), source());
}

std::string utc_time() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  gmtime_r(&now, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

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
  // EINVAL: this file system has no such thing as a sync.
  if (::fsync(descriptor_) != 0 && errno != EINVAL) fail();
  if (std::exchange(name_is_synced_, true)) return;
  // A new file's name belongs to its folder. Not every file system can sync a folder.
  const int folder = ::open(path_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  ::fsync(folder);
  ::close(folder);
}

void NewFile::fail() const {
  const std::string reason = last_error();
  throw StorageError(fmt::format("cannot write {}: {}", path_.string(), reason));
}

fs::path new_segment_path(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw StorageError(fmt::format("cannot create {}: {}", folder.string(), error.message()));
  }
  std::string time = utc_time();
  std::erase_if(time, [](char letter) { return letter == ':' || letter == '-'; });
  return folder / fmt::format("{}-{}{}", time, random_id(), kSegmentSuffix);
}

std::vector<LinePlace> read_entries(const fs::path& file, const EntryVisitor& visit) {
  std::ifstream in(file, std::ios::binary);
  std::vector<LinePlace> damaged;
  LinePlace place{file, 0};
  for (std::string line; std::getline(in, line);) {
    ++place.line;
    // Some ways of copying text add carriage returns.
    if (line.ends_with('\r')) line.pop_back();
    std::optional<Entry> entry = Entry::parse(line);
    if (!entry && !line.empty()) {
      entry = salvage_end(line);
      if (entry || !in.eof()) damaged.push_back(place);
    }
    if (entry) visit(*entry, place);
  }
  if (!in.eof()) {
    const std::string reason = last_error();
    throw InputError(fmt::format("cannot read {}: {}", file.string(), reason));
  }
  return damaged;
}

std::vector<LinePlace> read_journal(const fs::path& folder, const EntryVisitor& visit) {
  if (!fs::exists(folder)) return {};
  std::vector<fs::path> segments;
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    if (item.path().extension() == kSegmentSuffix) segments.push_back(item.path());
  }
  std::sort(segments.begin(), segments.end());
  std::vector<LinePlace> damaged;
  for (const fs::path& segment : segments) {
    for (LinePlace& place : read_entries(segment, visit)) damaged.push_back(std::move(place));
  }
  return damaged;
}

}  // namespace mkt

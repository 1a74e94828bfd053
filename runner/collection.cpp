#include "runner/collection.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <sstream>
#include <system_error>
#include <utility>

#include "catalogue/grid_writer.h"
#include "partition/schedule/pace.h"
#include "reading/grid_reader.h"
#include "support/error.h"
#include "support/system.h"

namespace mkt {
namespace {

/// A sync for each of thousands of tours a second would take longer than finding them.
constexpr double kSecondsBetweenSyncs = 1;

}  // namespace

Collection::Collection(std::string path) : path_(std::move(path)) {
  if (path_ == "-") throw InputError("--out needs a file: standard output gets the tours anyway");
  // A pipe that this process could read too would never report that its reader has gone.
  std::error_code missing;
  const int access = std::filesystem::is_other(path_, missing) ? O_WRONLY : O_RDWR;
  descriptor_ = open(path_.c_str(), access | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    throw InputError(
        fmt::format("cannot write to {}: {}", path_, std::generic_category().message(errno)));
  }
}

Collection::~Collection() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

// A file system without locks still serves a lone search, so a refusal is no error.
void Collection::lock() const { flock(descriptor_, LOCK_EX); }
void Collection::unlock() const { flock(descriptor_, LOCK_UN); }

// On SMB a lock bars every other descriptor of the file, even in this process: see flock(2).
std::string Collection::read_up_to(std::int64_t size) const {
  std::string bytes(size - bytes_, '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = pread(descriptor_, &bytes[done], bytes.size() - done, bytes_ + done);
    if (count > 0) {
      done += count;
    } else if (count == 0 || errno != EINTR) {
      const std::string cause =
          count == 0 ? "it has become shorter" : std::generic_category().message(errno);
      throw InputError(fmt::format("cannot read {}: {}", path_, cause));
    }
  }
  return bytes;
}

std::vector<Tour> Collection::read_on() {
  // A pipe or a device has no size, and nothing to read.
  const std::int64_t size = lseek(descriptor_, 0, SEEK_END);
  if (size <= bytes_) return {};
  if (std::cmp_greater(size - bytes_, kMaxTourFileBytes)) {
    throw InputError(fmt::format("--out cannot add to {}, which is larger than {} MB", path_,
                                 kMaxTourFileBytes >> 20));
  }
  const std::string text = read_up_to(size);
  std::istringstream file(text);
  for (std::string line; std::getline(file, line);) {
    ++lines_;
    // A grid added to a page of HTML or JSON would spoil it.
    if (line.find_first_not_of("0123456789 \t\r") < line.find('#')) {
      throw InputError(fmt::format(
          "--out adds only to a file of plain grids and # comments, and {}:{} is neither", path_,
          lines_));
    }
    separator_ = file.eof() ? "\n\n" : line.empty() ? "" : "\n";
  }
  bytes_ = size;
  std::vector<Tour> tours;
  try {
    for (FoundTour& found : read_tours(text)) tours.push_back(std::move(found.grid));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path_, error.what()));
  }
  return tours;
}

void Collection::append(const Tour& tour, std::string_view title) {
  const std::string text =
      std::string(separator_) + format_comment(title) + format_grid(tour) + "\n";
  const off_t size = lseek(descriptor_, 0, SEEK_END);
  if (!write_all(descriptor_, text)) {
    const int cause = errno;
    const bool is_whole =
        lseek(descriptor_, 0, SEEK_END) == size || ftruncate(descriptor_, size) == 0;
    fail(cause, is_whole ? "" : ", whose last grid is now torn");
  }
  bytes_ += std::ssize(text);
  lines_ += std::ranges::count(text, '\n');
  separator_ = {};
  if (wall_seconds() < synced_at_ + kSecondsBetweenSyncs) return;
  if (!sync_file(descriptor_)) fail(errno);
  synced_at_ = wall_seconds();
}

void Collection::close() {
  if (!sync_file(descriptor_) || ::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
}

void Collection::fail(int cause, std::string_view damage) const {
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot add to {}{}", path_, damage));
}

}  // namespace mkt

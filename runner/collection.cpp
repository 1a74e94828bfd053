#include "runner/collection.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "catalogue/grid_writer.h"
#include "reading/grid_reader.h"
#include "support/error.h"
#include "support/write_all.h"

namespace mkt {
namespace {

/// A grid added to a page of HTML or JSON would spoil it. Returns the separator that the file
/// needs.
std::string_view require_plain(const std::string& path) {
  std::ifstream file(path);
  std::string_view separator;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    if (line.find_first_not_of("0123456789 \t\r") < line.find('#')) {
      throw InputError(fmt::format(
          "--out adds only to a file of plain grids and # comments, and {}:{} is neither", path,
          number));
    }
    separator = file.eof() ? "\n\n" : line.empty() ? "" : "\n";
  }
  return separator;
}

}  // namespace

Collection::Collection(std::string path) : path_(std::move(path)) {
  if (path_ == "-") throw InputError("--out needs a file: standard output gets the tours anyway");
  if (std::filesystem::is_regular_file(path_)) {
    separator_ = require_plain(path_);
    if (std::filesystem::file_size(path_) > 0) {
      for (FoundTour& found : read_tour_file(path_)) tours_.push_back(std::move(found.grid));
    }
  }
  descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    throw InputError(
        fmt::format("cannot write to {}: {}", path_, std::generic_category().message(errno)));
  }
}

Collection::~Collection() { close(descriptor_); }

void Collection::append(const Tour& tour) {
  const std::string text = std::string(separator_) + format_grid(tour) + "\n";
  const off_t size = lseek(descriptor_, 0, SEEK_END);
  if (!write_all(descriptor_, text)) {
    const int cause = errno;
    const bool is_whole =
        lseek(descriptor_, 0, SEEK_END) == size || ftruncate(descriptor_, size) == 0;
    throw std::system_error(
        cause, std::generic_category(),
        fmt::format("cannot add to {}{}", path_, is_whole ? "" : ", whose last grid is now torn"));
  }
  separator_ = {};
}

}  // namespace mkt

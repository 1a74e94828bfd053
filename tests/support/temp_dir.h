#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mkt::test {

/// A new, empty directory, which is removed with all that it holds.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The full path of `name`, ready to be a command's argument.
  [[nodiscard]] std::string operator/(std::string_view name) const { return path_ / name; }
  /// Creates or replaces a file, and returns its full path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

/// Throws when the file cannot be opened.
std::string read_file(const std::filesystem::path& file);

/// The full path of a file of the repository.
std::string source_path(std::string_view relative);

}  // namespace mkt::test

// The files that show writes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mkt::cli {

struct OutputFile {
  /// "--svg", "--tikz", "--html" or "--text".
  std::string_view option;
  /// "-" is standard output.
  std::string path;

  /// A device or a pipe is written to, not replaced; a link is followed.
  void save(const std::string& bytes) const;
};

/// Throws InputError if a name ends as another format's do, or if one file would overwrite the
/// input or another of them.
void check_outputs(const std::vector<OutputFile>& outputs, const std::string& input);

}  // namespace mkt::cli

#include "cli/output_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <set>
#include <system_error>

#include "support/atomic_file.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt::cli {
namespace {

namespace fs = std::filesystem;

struct Format {
  /// Each with a space after it.
  std::string_view endings;
  /// Empty if show does not write it.
  std::string_view option;
  std::string_view advice;
};

constexpr auto kFormats = std::to_array<Format>({
    {".svg ", "--svg", "use --svg"},
    {".tex .tikz .pgf ", "--tikz", "use --tikz"},
    {".html .htm ", "--html", "use --html"},
    {".txt ", "--text", "use --text"},
    {".pdf ", "", "write a .tex file with --tikz, and compile it with pdflatex"},
    {".png .jpg .jpeg .gif .webp .bmp .tif .tiff .eps .ps .emf .svgz ", "",
     "write a .svg file with --svg, and convert it"},
    {".json ", "", "use mkt verify --json"},
    {".csv .tsv .xls .xlsx .ods ", "", "use mkt verify --csv for a table"},
    {".doc .docx .odt .pptx .rtf .gz .zip ", "", "choose another name"},
});

void check_ending(const OutputFile& output) {
  const std::string ending = lower_case(fs::path(output.path).extension());
  if (ending.size() < 2) return;
  for (const Format& format : kFormats) {
    if (format.option == output.option) continue;
    if (format.endings.find(ending + ' ') == std::string_view::npos) continue;
    throw InputError(fmt::format("{} {}: {} does not write {} files; {}", output.option,
                                 output.path, output.option, ending, format.advice));
  }
}

bool is_stream(const std::string& path) {
  return path == "-" || (fs::exists(path) && !fs::is_regular_file(path));
}

}  // namespace

void OutputFile::save(const std::string& bytes) const {
  if (path == "-") return fmt::print("{}", bytes);
  if (!is_stream(path)) return write_atomically(fs::weakly_canonical(path), bytes);
  if (std::ofstream stream(path); !(stream << bytes << std::flush)) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot write " + path);
  }
}

void check_outputs(const std::vector<OutputFile>& outputs, const std::string& input) {
  std::set<fs::path> taken;
  for (const OutputFile& output : outputs) {
    if (output.path.empty()) throw InputError(fmt::format("{} needs a file name", output.option));
    std::error_code missing;
    if (output.path != "-" &&
        fs::equivalent(input == "-" ? "/dev/stdin" : input, output.path, missing)) {
      throw InputError(fmt::format("{} holds the tours, and would be overwritten", output.path));
    }
    check_ending(output);
    if (is_stream(output.path)) continue;
    if (!taken.insert(fs::weakly_canonical(fs::absolute(output.path))).second) {
      throw InputError(fmt::format("two formats would be written to {}", output.path));
    }
  }
}

}  // namespace mkt::cli

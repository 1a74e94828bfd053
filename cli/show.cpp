#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <memory>
#include <utility>

#include "catalogue/formats/page.h"
#include "catalogue/formats/svg.h"
#include "catalogue/formats/text.h"
#include "catalogue/grids.h"
#include "catalogue/verifier.h"
#include "cli/commands.h"
#include "cli/tour_files.h"
#include "cli/wording.h"
#include "support/atomic_file.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr std::size_t kMaxToursInSvg = 500;

struct ShowOptions {
  std::string file;
  std::optional<int> tour;
  std::optional<std::string> orientation;
  std::optional<std::string> title;
  std::optional<std::string> svg;
  std::optional<std::string> html;
  std::vector<std::string> styles;
};

std::vector<Panel> chosen_panels(const ShowOptions& options) {
  if (options.styles.empty()) return {Panel::kNumbers, Panel::kPath};
  if (!options.svg) throw InputError("--style is for pictures: add --svg OUT");
  std::vector<Panel> panels;
  panels.reserve(options.styles.size());
  for (const std::string& style : options.styles) panels.push_back(parse_panel(style));
  return panels;
}

std::vector<FoundGrid> chosen_tours(const ShowOptions& options) {
  std::vector<FoundGrid> tours;
  const auto keep = [&](FoundGrid found) { tours.push_back(std::move(found)); };
  if (!read_grids(options.file, kDefaultEncoding, keep).all_read) {
    throw InputError("nothing was drawn");
  }
  if (options.tour) {
    if (*options.tour < 1 || *options.tour > std::ssize(tours)) {
      throw InputError(fmt::format("--tour {}: the file has {}, counted from 1", *options.tour,
                                   count_of(tours.size(), "tour")));
    }
    return {tours[*options.tour - 1]};
  }
  if (options.svg && tours.size() > kMaxToursInSvg) {
    throw InputError(
        fmt::format("a picture holds at most {} tours, and the file has {}: choose one "
                    "with --tour, or use --html",
                    kMaxToursInSvg, tours.size()));
  }
  return tours;
}

void refuse_to_overwrite(const std::string& input, const std::optional<std::string>& output) {
  std::error_code missing;
  if (output && std::filesystem::equivalent(input, *output, missing)) {
    throw InputError(fmt::format("{} holds the tours, and would be overwritten", *output));
  }
}

/// A device or a pipe is written to, not replaced; a link is followed.
void save(const std::string& path, const std::string& bytes) {
  if (path == "-") return fmt::print("{}", bytes);
  if (!std::filesystem::exists(path)) return write_atomically(path, bytes);
  if (std::filesystem::is_regular_file(path)) {
    return write_atomically(std::filesystem::canonical(path), bytes);
  }
  if (!(std::ofstream(path) << bytes << std::flush)) throw InputError("cannot write " + path);
}

ExitCode show(const ShowOptions& options) {
  const std::vector<Panel> panels = chosen_panels(options);
  const Orientation orientation = parse_orientation(options.orientation.value_or("frenicle"));
  refuse_to_overwrite(options.file, options.svg);
  refuse_to_overwrite(options.file, options.html);
  const bool in_terminal = !options.svg && !options.html;

  std::vector<Listing> pictures;
  Page page;
  bool all_valid = true;
  const char* separator = "";
  for (const FoundGrid& found : chosen_tours(options)) {
    for (const std::string& note : found.notes) log(place_of(options.file, found) + ": " + note);
    const std::string title = options.html ? found.title : options.title.value_or(found.title);
    if (in_terminal)
      fmt::print("{}{}", std::exchange(separator, "\n"), title.empty() ? "" : title + '\n');
    if (const std::vector<std::string> faults = faults_of(found); !faults.empty()) {
      if (in_terminal) fmt::print("{}", framed_grid(found.grid));
      log(place_of(options.file, found) + ": not a tour: " + join_faults(faults));
      all_valid = false;
      continue;
    }
    Listing listing =
        make_listing(options.orientation ? orient(found.grid, orientation) : found.grid, title);
    if (in_terminal) {
      fmt::print("{}{}: {}\n{}", framed_grid(listing.tour), listing.name, summary_of(listing),
                 details_of(listing));
    }
    if (options.html) page.add(listing);
    if (options.svg) pictures.push_back(std::move(listing));
  }
  if (!all_valid) {
    if (!in_terminal) log("Nothing was written.");
    return ExitCode::kCheckFailed;
  }
  if (options.svg) save(*options.svg, draw_svg(pictures, panels));
  if (options.html) save(*options.html, page.html(options.title.value_or("Knight's tours"), ""));
  return ExitCode::kDone;
}

}  // namespace

Command show_command() {
  const auto options = std::make_shared<ShowOptions>();
  return {"show",
          "Draw tours in the terminal, as a picture or as a web page",
          {"mkt show tour.txt", "mkt show tour.txt --svg tour.svg --style numbers,quartes",
           "mkt show found.txt --html found.html"},
          {{"FILE", "", "Tours in any layout that verify reads; - is standard input",
            &options->file, true},
           {"--tour", "N", "Only the file's Nth tour, from 1", &options->tour},
           {"--svg", "OUT", "Write a picture; - is standard output", &options->svg},
           {"--style", "LIST",
            "Its panels, from numbers, path, quartes, jelliss (default: numbers,path)",
            &options->styles},
           {"--html", "OUT", "Write a page like the catalogue's", &options->html},
           {"--title", "TEXT", "The title of the tours, or of the page", &options->title},
           {"--orientation", "NAME", "Turn each tour to frenicle or odd-corner (default: as given)",
            &options->orientation}},
          [options] { return show(*options); }};
}

}  // namespace mkt::cli

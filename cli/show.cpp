#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "catalogue/formats/escape.h"
#include "catalogue/formats/page.h"
#include "catalogue/formats/svg.h"
#include "catalogue/formats/text.h"
#include "catalogue/formats/tikz.h"
#include "catalogue/grid_writer.h"
#include "cli/commands.h"
#include "cli/exhibits.h"
#include "cli/output_file.h"
#include "cli/wording.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr std::size_t kMaxToursInPicture = 500;

struct ShowOptions {
  std::string file;
  std::string encoding;
  TourChoice choice;
  std::optional<std::string> orientation;
  std::optional<std::string> title;
  bool no_caption = false;
  std::optional<std::string> svg;
  std::optional<std::string> tikz;
  std::optional<std::string> html;
  std::optional<std::string> text;
  std::vector<std::string> styles;
  std::optional<int> columns;
  bool no_sums = false;
  bool no_coordinates = false;
  bool black_and_white = false;
};

/// Throws InputError for options of a picture that are wrong, or have no picture to act on.
figure::Look chosen_look(const ShowOptions& options) {
  for (const auto& [name, is_given] : {std::pair{"--style", !options.styles.empty()},
                                       {"--columns", options.columns.has_value()},
                                       {"--no-sums", options.no_sums},
                                       {"--no-coordinates", options.no_coordinates},
                                       {"--black-and-white", options.black_and_white}}) {
    if (is_given && !options.svg && !options.tikz) {
      throw InputError(fmt::format("{} is for pictures: add --svg OUT or --tikz OUT", name));
    }
  }
  if (options.columns.value_or(1) < 1) {
    throw InputError(fmt::format("--columns must be 1 or more, not {}", *options.columns));
  }
  figure::Look look{{}, !options.no_sums, !options.no_coordinates};
  for (const std::string& name : options.styles) look.styles.push_back(parse_style(name));
  if (look.styles.empty()) look.styles = {Style::kNumbers, Style::kPath};
  return look;
}

/// --title stands once, at the top, in place of the tours' own titles.
std::string own_title(const Exhibit& exhibit, const ShowOptions& options) {
  return options.title || options.no_caption ? "" : exhibit.title;
}

void print(const Exhibits& exhibits, const ShowOptions& options) {
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    const Exhibit exhibit = exhibits.at(i);
    const std::string title =
        i == 0 && options.title ? *options.title : own_title(exhibit, options);
    fmt::print("{}{}{}", i == 0 ? "" : "\n", title.empty() ? "" : printable(title) + '\n',
               framed_grid(exhibit.grid));
    if (exhibit.listing && !options.no_caption) {
      fmt::print("{}\n{}", exhibit.facts, details_of(*exhibit.listing));
    }
  }
}

figure::Sheet sheet_of(const Exhibits& exhibits, const ShowOptions& options) {
  if (exhibits.size() > kMaxToursInPicture) {
    throw InputError(
        fmt::format("a picture holds at most {} tours, not {}: choose some with --tour or --where, "
                    "or use --html",
                    kMaxToursInPicture, exhibits.size()));
  }
  const figure::Look look = chosen_look(options);
  figure::Sheet sheet{{}, options.title.value_or(""), options.columns, options.black_and_white};
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    const Exhibit exhibit = exhibits.at(i);
    std::vector<figure::CaptionLine> caption;
    if (std::string title = own_title(exhibit, options); !title.empty()) {
      caption.push_back({std::move(title), true});
    }
    if (!options.no_caption) caption.push_back({exhibit.facts, false});
    sheet.rows.push_back(figure::lay_out(exhibit.grid, look, std::move(caption)));
  }
  return sheet;
}

std::string as_svg(const Exhibits& exhibits, const ShowOptions& options) {
  return figure::as_svg(sheet_of(exhibits, options));
}

std::string as_tikz(const Exhibits& exhibits, const ShowOptions& options) {
  std::string tikz = figure::as_tikz(sheet_of(exhibits, options));
  if (tikz.find("\\mktletter{") != std::string::npos) {
    log("A title has letters that LaTeX's default fonts lack. They print as ?, unless your "
        "document defines \\mktletter.");
  }
  return tikz;
}

/// What the tours of a page have in common, such as "670 diagonally magic knight's tours of the
/// 12x12 board". A file's own heading is unchecked, and may be no title at all.
class Headline {
 public:
  void add(const Listing& listing) {
    ++tours_;
    boards_.insert(listing.tour.shape());
    std::erase_if(kinds_, [&](const Property* kind) { return !kind->holds(listing); });
  }

  [[nodiscard]] std::size_t tours() const { return tours_; }

  [[nodiscard]] std::string text() const {
    if (tours_ == 0) return "No whole knight's tour";
    const std::string kind = kinds_.empty() ? "" : std::string(kinds_.front()->label) + ' ';
    return count_of(tours_, kind + "knight's tour") + " of " +
           (boards_.size() == 1 ? "the " + *boards_.begin() + " board"
                                : count_of(boards_.size(), "board"));
  }

 private:
  static std::vector<const Property*> kinds_from_narrowest() {
    std::vector<const Property*> kinds;
    for (const char* name :
         {"diagonally-magic", "magic", "quasi-magic", "near-magic", "semi-magic"}) {
      kinds.push_back(&*std::ranges::find(all_properties(), name, &Property::name));
    }
    return kinds;
  }

  std::size_t tours_ = 0;
  std::set<std::string> boards_;
  std::vector<const Property*> kinds_ = kinds_from_narrowest();
};

std::string as_page(const Exhibits& exhibits, const ShowOptions& options) {
  Page page;
  Headline headline;
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    std::optional<Listing> listing = exhibits.at(i).listing;
    if (!listing) continue;
    if (options.no_caption) listing->title.clear();
    page.add(*listing);
    headline.add(*listing);
  }
  std::string remark =
      "Each tour here is checked, but not whether any is missing.\n" + exhibits.remark_with_title();
  if (const std::size_t left_out = exhibits.size() - headline.tours(); left_out > 0) {
    const std::string boards = count_of(left_out, "partly filled board");
    log(fmt::format("A page holds only whole tours: use --svg or --tikz for the {}.", boards));
    remark += fmt::format("This page leaves out {}.\n", boards);
  }
  return page.html(options.title.value_or(headline.text()), remark);
}

/// As a catalogue's tours.txt.
std::string as_text(const Exhibits& exhibits, const ShowOptions& options) {
  std::string text = options.no_caption
                         ? format_comment(printable(options.title.value_or("")))
                         : format_comment(printable(options.title.value_or(exhibits.title()))) +
                               format_comment(exhibits.remark());
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    const Exhibit exhibit = exhibits.at(i);
    std::string caption = exhibit.listing ? exhibit.facts : "";
    if (!exhibit.title.empty()) caption += (caption.empty() ? "" : "; ") + exhibit.title;
    if (!text.empty()) text += '\n';
    text += (options.no_caption ? "" : format_comment(caption)) + format_grid(exhibit.grid);
  }
  return text;
}

ExitCode show(const ShowOptions& options) {
  using Writer = std::string (*)(const Exhibits&, const ShowOptions&);
  std::vector<OutputFile> outputs;
  std::vector<Writer> writers;
  const auto want = [&](std::string_view option, const auto& path, Writer writer) {
    if (!path) return;
    outputs.push_back({option, *path});
    writers.push_back(writer);
  };
  want("--svg", options.svg, as_svg);
  want("--tikz", options.tikz, as_tikz);
  want("--html", options.html, as_page);
  want("--text", options.text, as_text);
  check_outputs(outputs, options.file);
  chosen_look(options);
  std::optional<Orientation> orientation;
  if (options.orientation) orientation = parse_orientation(*options.orientation);

  const Exhibits exhibits(options.file, options.encoding, options.choice, orientation);
  if (outputs.empty()) {
    print(exhibits, options);
  } else if (exhibits.has_broken()) {
    log("Nothing was written. --tour or --where can leave out what is no tour.");
  } else if (exhibits.size() == 0) {
    log("Nothing was written.");
  } else {
    // All are made first, so that one that is refused leaves no other behind.
    std::vector<std::string> contents;
    contents.reserve(writers.size());
    for (const Writer writer : writers) contents.push_back(writer(exhibits, options));
    for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i].save(contents[i]);
  }
  return exhibits.exit_code();
}

}  // namespace

Command show_command() {
  const auto options = std::make_shared<ShowOptions>();
  return {
      "show",
      "Draw tours in the terminal, as a picture, for LaTeX or as a web page",
      {"mkt show tour.txt", "mkt show tour.txt --svg tour.svg --style numbers,quartes",
       "mkt show tours.txt --tour 27a --tikz figure.tex --no-caption",
       "mkt show tours.txt --tour 1-6 --tikz six.tex --columns 3 --style path --black-and-white",
       "mkt show tours.txt --where closed,regular --text chosen.txt",
       "mkt show found.txt --html found.html"},
      {{"FILE", "",
        "Tours in any layout that verify reads, or a run directory; - is standard input",
        &options->file, true},
       tour_option(options->choice),
       where_option(options->choice),
       units_option(options->choice),
       {"--svg", "OUT", "Write a picture; - is standard output", &options->svg},
       {"--tikz", "OUT", "Write it as LaTeX, to compile with pdflatex or to put in a paper",
        &options->tikz},
       {"--style", "LIST",
        "Its panels, from numbers, path, quartes, jelliss (default: numbers,path)",
        &options->styles},
       {"--columns", "N", "Set this many tours side by side in it", &options->columns},
       {"--no-sums", "", "Leave out its sums", &options->no_sums},
       {"--no-coordinates", "", "Leave out the names of its ranks and files",
        &options->no_coordinates},
       {"--black-and-white", "", "Draw it in black and greys alone", &options->black_and_white},
       {"--html", "OUT", "Write a page like the catalogue's", &options->html},
       {"--text", "OUT", "Write plain grids, which verify and show read", &options->text},
       {"--title", "TEXT", "The title of the picture, page or file", &options->title},
       {"--no-caption", "", "Leave out each tour's title, name and facts", &options->no_caption},
       {"--orientation", "NAME", "Turn each tour to frenicle or odd-corner (default: as given)",
        &options->orientation},
       encoding_option(options->encoding)},
      [options] { return show(*options); }};
}

}  // namespace mkt::cli

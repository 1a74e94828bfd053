#include <fmt/core.h>

#include <memory>
#include <unordered_set>

#include "catalogue/formats/records.h"
#include "catalogue/formats/text.h"
#include "catalogue/verifier.h"
#include "cli/commands.h"
#include "cli/problem_options.h"
#include "cli/tour_files.h"
#include "cli/wording.h"
#include "reading/json.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct VerifyOptions {
  std::vector<std::string> files;
  std::string sums = "none";
  bool quiet = false;
  bool json = false;
  bool csv = false;
};

struct Verdict {
  const std::string& file;
  const FoundTour& found;
  /// Why it is no tour, or else which of the wanted sums fail.
  std::vector<std::string> faults;
  /// Present for every knight's tour.
  std::optional<Listing> listing{};
  /// Known for 8x8 tours only.
  std::optional<bool> in_catalogue{};
};

struct Totals {
  void add(const Verdict& verdict) {
    ++read;
    if (!verdict.faults.empty()) return;
    ++valid;
    names.insert(verdict.listing->name);
    if (verdict.listing->facts.is_magic()) ++magic;
    if (verdict.listing->facts.kind == MagicKind::kDiagonal) ++diagonally_magic;
  }

  std::size_t read = 0;
  std::size_t valid = 0;
  std::size_t magic = 0;
  std::size_t diagonally_magic = 0;
  std::unordered_set<std::string> names;
};

Verdict judge(const std::string& file, const FoundTour& found, const Sums& sums) {
  Verdict verdict{file, found, faults_of(found)};
  if (!verdict.faults.empty()) return verdict;
  const Board& board = found.grid.board();
  verdict.faults = solution_faults(found.grid, {.board = board, .sums = sums});
  verdict.listing = make_listing(found.grid, found.title);
  if (board == Board(8, 8))
    verdict.in_catalogue = is_in_chessboard_catalogue(verdict.listing->name);
  return verdict;
}

std::string as_text(const Verdict& verdict) {
  const auto& listing = verdict.listing;
  std::string text = place_of(verdict.file, verdict.found) + ": ";
  if (verdict.faults.empty()) {
    text += fmt::format("valid {} tour: {}\n", listing->tour.board().name(), summary_of(*listing));
  } else {
    text += fmt::format("{} {}: {}\n", verdict.found.grid.board().name(),
                        listing ? "tour, but not with these sums" : "grid, not a tour",
                        join_faults(verdict.faults));
  }
  if (!verdict.found.title.empty()) text += "  title: " + verdict.found.title + '\n';
  for (const std::string& note : verdict.found.notes) text += "  note: " + note + '\n';
  if (!listing) return text;
  text += "  name: " + listing->name;
  if (verdict.in_catalogue) {
    text += *verdict.in_catalogue ? ", in the 8x8 catalogue" : ", not in the 8x8 catalogue";
  }
  return text + '\n' + details_of(*listing);
}

std::string as_json(const Verdict& verdict) {
  const FoundTour& found = verdict.found;
  const std::string title = found.title.empty() ? "" : R"(,"title":)" + Json(found.title).dump();
  return fmt::format(
      R"({{"file":{},"line":{},"valid":{},"faults":{},"notes":{},"in_catalogue":{},{}}})",
      Json(verdict.file).dump(), found.line, verdict.faults.empty(), Json(verdict.faults).dump(),
      Json(found.notes).dump(), Json(verdict.in_catalogue).dump(),
      verdict.listing ? json_members(*verdict.listing) : json_grid_member(found.grid) + title);
}

std::string as_csv(const Verdict& verdict) {
  const FoundTour& found = verdict.found;
  return fmt::format(
      "{},{},{},{},{},{}\n",
      verdict.listing ? csv_fields(*verdict.listing) : csv_fields(found.grid, found.title),
      csv_text(verdict.file), found.line, verdict.faults.empty(),
      csv_text(joined(verdict.faults, "; ")), csv_text(joined(found.notes, "; ")));
}

void print_totals(const Totals& totals, const VerifyOptions& options) {
  if (options.json) {
    const Json counts = Json::object({{"read", totals.read},
                                      {"valid", totals.valid},
                                      {"distinct", totals.names.size()},
                                      {"magic", totals.magic},
                                      {"diagonally_magic", totals.diagonally_magic}});
    return fmt::print("\n],\"totals\":{}}}\n", counts.dump());
  }
  fmt::print(options.csv ? stderr : stdout,
             "{} read: {} valid, {} distinct, {} magic, {} diagonally magic\n", totals.read,
             totals.valid, totals.names.size(), totals.magic, totals.diagonally_magic);
}

ExitCode verify(const VerifyOptions& options) {
  if (options.json && options.csv) throw InputError("choose one of --json and --csv");
  const Sums sums = parse_sums(options.sums);
  // All are read first, so that a bad file does not leave half a report.
  std::vector<std::vector<FoundTour>> contents;
  contents.reserve(options.files.size());
  for (const std::string& file : options.files) contents.push_back(require_tours(file));

  if (options.json) fmt::print("{{\"tours\":[");
  if (options.csv) fmt::print("{},file,line,valid,faults,notes\n", csv_header());
  Totals totals;
  const char* separator = "";
  for (std::size_t i = 0; i < contents.size(); ++i) {
    for (const FoundTour& found : contents[i]) {
      const Verdict verdict = judge(options.files[i], found, sums);
      totals.add(verdict);
      if (options.quiet && verdict.faults.empty()) continue;
      fmt::print("{}", options.json  ? fmt::format("{}\n{}", separator, as_json(verdict))
                       : options.csv ? as_csv(verdict)
                                     : as_text(verdict) + '\n');
      separator = ",";
    }
  }
  print_totals(totals, options);
  return totals.valid == totals.read ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace

Command verify_command() {
  const auto options = std::make_shared<VerifyOptions>();
  return {
      "verify",
      "Check and describe the tours in files of almost any layout",
      {"mkt verify tour.txt", "mkt verify --sums magic --quiet runs/*/catalogue/tours.txt",
       "mkt find --board 12x12 | mkt verify --json -"},
      {{"FILE", "", "Grids or lists of cells; - is standard input", &options->files, true},
       {"--sums", "LIST", "Lines that must be magic, as for run (default: none)", &options->sums},
       {"--quiet", "", "Report only the faulty tours, and the totals", &options->quiet},
       {"--json", "", "Print one JSON document", &options->json},
       {"--csv", "", "Print a table with a row for each tour", &options->csv}},
      [options] { return verify(*options); }};
}

}  // namespace mkt::cli

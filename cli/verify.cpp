#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

#include "board/problem_spelling.h"
#include "catalogue/classification.h"
#include "catalogue/families.h"
#include "catalogue/formats/records.h"
#include "catalogue/formats/text.h"
#include "catalogue/known_tours.h"
#include "catalogue/verifier.h"
#include "cli/commands.h"
#include "cli/tour_choice.h"
#include "cli/tour_files.h"
#include "cli/wording.h"
#include "support/error.h"
#include "support/json.h"

namespace mkt::cli {
namespace {

struct VerifyOptions {
  std::vector<std::string> files;
  std::string sums = "none";
  std::string encoding;
  TourChoice choice;
  bool families = false;
  bool quiet = false;
  bool json = false;
  bool csv = false;
};

/// What --sums asks of a tour, on any board.
class WantedSums {
 public:
  explicit WantedSums(const std::string& list) : as_stated_(parse_problem({{"sums", list}})) {
    // A kind such as semi-magic names no direction. A search has to choose one; a check need not.
    const std::vector<std::string_view> words = split_text(list, ',');
    if (as_stated_.sums.ranks && !as_stated_.sums.files &&
        std::ranges::count(words, "ranks") == 0) {
      by_files_ = as_stated_;
      std::swap(by_files_->sums.ranks, by_files_->sums.files);
    }
  }

  [[nodiscard]] std::vector<std::string> faults_in(const Grid& tour) const {
    if (by_files_) {
      const Classification facts = classify_sums(tour);
      if (facts.files_magic && !facts.ranks_magic) return sum_faults(tour, *by_files_);
    }
    return sum_faults(tour, as_stated_);
  }

 private:
  Problem as_stated_;
  std::optional<Problem> by_files_;
};

struct Family {
  /// From 1.
  std::size_t number;
  std::size_t tours;
};

struct Verdict {
  const std::string& file;
  const FoundGrid& found;
  /// Why it is no tour, or else which of the wanted sums fail.
  std::vector<std::string> faults;
  /// Present for every knight's tour.
  std::optional<Listing> listing{};
  /// Present for a valid tour, with --families.
  std::optional<Family> family{};

  /// These two are present for a knight's tour of a board that has a stored catalogue.
  [[nodiscard]] std::optional<bool> in_catalogue() const {
    if (!listing || stored_catalogue_for(listing->tour.shape()) == nullptr) return {};
    return is_in_stored_catalogue(listing->name);
  }
  [[nodiscard]] std::optional<NearestKnown> nearest() const {
    return listing ? nearest_known(listing->tour, listing->name) : std::nullopt;
  }
};

/// Counts different names. It keeps only their hashes, since there may be millions.
class NameCount {
 public:
  void add(const std::string& name) { hashes_.push_back(std::hash<std::string>{}(name)); }

  std::size_t distinct() {
    std::ranges::sort(hashes_);
    hashes_.erase(std::unique(hashes_.begin(), hashes_.end()), hashes_.end());
    return hashes_.size();
  }

 private:
  std::vector<std::size_t> hashes_;
};

struct Totals {
  void add(const Verdict& verdict) {
    ++read;
    if (!verdict.faults.empty() || !verdict.listing) return;
    const Listing& tour = *verdict.listing;
    ++valid;
    classes.add(tour.name);
    paths.add(tour.path);
    if (tour.facts.is_magic()) ++magic;
    if (tour.facts.kind == MagicKind::kDiagonal) ++diagonally_magic;
    if (tour.facts.magic_diagonals == 2) ++diagonals;
    if (verdict.family) families = std::max(families, verdict.family->number);
  }

  std::size_t read = 0;
  std::size_t valid = 0;
  std::size_t magic = 0;
  std::size_t diagonally_magic = 0;
  std::size_t diagonals = 0;
  std::size_t families = 0;
  NameCount classes;
  NameCount paths;
};

Verdict judge(const std::string& file, const FoundGrid& found, const WantedSums& sums) {
  Verdict verdict{file, found, faults_of(found)};
  if (!verdict.faults.empty()) return verdict;
  verdict.faults = sums.faults_in(found.grid);
  verdict.listing = make_listing(found.grid, found.title);
  return verdict;
}

/// The tour's name, and whether it is known, in whole lines.
std::string name_text(const Listing& listing) {
  const Grid& tour = listing.tour;
  const std::string start = "  name: " + listing.name;
  const StoredCatalogue* stored = stored_catalogue_for(tour.shape());
  if (stored == nullptr) return start + '\n';
  const std::optional<NearestKnown> nearest = nearest_known(tour, listing.name);
  if (!nearest || nearest->name == listing.name) {
    return fmt::format("{}, in the {} catalogue\n{}", start, tour.shape(),
                       stored->history.empty() ? "" : fmt::format("  {}\n", stored->history));
  }
  return fmt::format(
      "{}, not in the {} catalogue, which holds {} {} tours\n"
      "  nearest known: {}, which shares {} of its {} moves\n",
      start, tour.shape(), stored->is_complete ? "all the" : "only some", name_of(stored->kind),
      nearest->name, nearest->shared_moves, tour.size() - 1);
}

std::string as_text(const Verdict& verdict) {
  const auto& listing = verdict.listing;
  std::string text = place_of(verdict.file, verdict.found) + ": ";
  if (verdict.faults.empty()) {
    text += fmt::format("valid {} tour: {}\n", listing->tour.shape(), summary_of(*listing));
  } else if (listing) {
    text += fmt::format("{} tour, but not with these sums: {}\n", listing->tour.shape(),
                        join_faults(verdict.faults));
  } else {
    text += verdict_on(verdict.found) + '\n';
  }
  if (!verdict.found.title.empty()) text += "  title: " + verdict.found.title + '\n';
  for (const std::string& note : verdict.found.notes) text += "  note: " + note + '\n';
  if (!listing) {
    const Grid& grid = verdict.found.grid;
    if (grid.blanks() == 0) return text + sums_of(classify_sums(grid));
    const std::string advice = advice_on(verdict.file, verdict.found);
    return advice.empty() ? text : text + "  " + advice + '\n';
  }
  text += name_text(*listing);
  if (const auto& family = verdict.family) {
    text += fmt::format("  family: {}, which has {}\n", family->number,
                        count_of(family->tours, "tour"));
  }
  return text + details_of(*listing);
}

/// What stands in place of the catalogue's keys for a grid that is no tour.
Json json_of_other(const FoundGrid& found) {
  const Grid& grid = found.grid;
  Json json = grid_json(grid);
  json["blanks"] = grid.blanks();
  json["path_length"] = grid.path().size();
  if (grid.blanks() == 0) {
    const Classification facts = classify_sums(grid);
    json["rank_sums"] = facts.rank_sums;
    json["file_sums"] = facts.file_sums;
    json["diagonal_sums"] = facts.diagonal_sums;
  }
  if (!found.title.empty()) json["title"] = found.title;
  return json;
}

Json nearest_json(const std::optional<NearestKnown>& nearest) {
  if (!nearest) return {};
  return Json::object({{"name", nearest->name}, {"shared_moves", nearest->shared_moves}});
}

Json as_json(const Verdict& verdict, bool with_family) {
  Json json = Json::object({{"file", verdict.file},
                            {"line", verdict.found.line},
                            {"valid", verdict.faults.empty()},
                            {"faults", verdict.faults},
                            {"notes", verdict.found.notes},
                            {"in_catalogue", verdict.in_catalogue()},
                            {"nearest_known", nearest_json(verdict.nearest())}});
  if (with_family) json["family"] = verdict.family ? Json(verdict.family->number) : Json();
  json.update(verdict.listing ? listing_json(*verdict.listing) : json_of_other(verdict.found));
  return json;
}

std::string as_csv(const Verdict& verdict, bool with_family) {
  const FoundGrid& found = verdict.found;
  const std::optional<NearestKnown> nearest = verdict.nearest();
  std::string row = fmt::format(
      "{},{},{},{},{},{},{}",
      verdict.listing ? csv_fields(*verdict.listing) : csv_fields(found.grid, found.title),
      csv_text(verdict.file), found.line, verdict.faults.empty(),
      csv_text(joined(verdict.faults, "; ")), csv_text(joined(found.notes, "; ")),
      nearest ? fmt::format("{},{}", nearest->name, nearest->shared_moves) : ",");
  if (with_family) row += verdict.family ? fmt::format(",{}", verdict.family->number) : ",";
  return row;
}

/// Prints each verdict as it comes, and nothing at all if none does.
class Report {
 public:
  explicit Report(const VerifyOptions& options) : options_(options) {}

  void add(const Verdict& verdict) {
    if (totals_.read == 0) begin();
    totals_.add(verdict);
    if (options_.quiet && verdict.faults.empty()) return;
    if (json_) return json_->add(as_json(verdict, options_.families));
    fmt::print("{}\n", options_.csv ? as_csv(verdict, options_.families) : as_text(verdict));
  }

  ExitCode finish(bool all_read) {
    // With all read and nothing to report, --where or --units has left no tour.
    if (totals_.read == 0 && all_read) begin();
    if (totals_.read > 0 || all_read) print_totals(all_read);
    if (!all_read) return ExitCode::kBadInput;
    return totals_.read > 0 && totals_.valid == totals_.read ? ExitCode::kDone
                                                             : ExitCode::kCheckFailed;
  }

 private:
  void begin() {
    if (options_.json) {
      json_.emplace([](std::string_view text) { fmt::print("{}", text); }, Json::object(), "tours");
    }
    if (options_.csv) {
      fmt::print("{},file,line,valid,faults,notes,nearest_known,shared_moves{}\n", csv_header(),
                 options_.families ? ",family" : "");
    }
  }

  Json totals_json() {
    Json counts = Json::object({{"read", totals_.read},
                                {"valid", totals_.valid},
                                {"distinct", totals_.classes.distinct()},
                                {"magic", totals_.magic},
                                {"diagonally_magic", totals_.diagonally_magic},
                                {"diagonals", totals_.diagonals},
                                {"paths", totals_.paths.distinct()}});
    if (options_.families) counts["families"] = totals_.families;
    return counts;
  }

  std::string totals_text() {
    std::string text = fmt::format("{} read: {} valid, {} distinct, {} magic, {} diagonally magic",
                                   totals_.read, totals_.valid, totals_.classes.distinct(),
                                   totals_.magic, totals_.diagonally_magic);
    if (totals_.diagonals > totals_.diagonally_magic) {
      text += fmt::format(", {} with both diagonals magic", totals_.diagonals);
    }
    if (totals_.valid > 1) text += "; " + count_of(totals_.paths.distinct(), "path");
    if (options_.families) text += "; " + count_of(totals_.families, "family", "families");
    return text;
  }

  void print_totals(bool all_read) {
    if (json_) {
      return json_->finish(Json::object({{"all_read", all_read}, {"totals", totals_json()}}));
    }
    fmt::print(options_.csv ? stderr : stdout, "{}{}\n", totals_text(),
               all_read ? "" : "; some of the input is unreadable");
  }

  const VerifyOptions& options_;
  Totals totals_;
  std::optional<JsonListWriter> json_;
};

/// The last tour may link any two families, so with --families the grids wait here until then.
class FamilyQueue {
 public:
  explicit FamilyQueue(const WantedSums& sums) : sums_(sums) {}

  void add(const std::string& file, FoundGrid found) {
    if (faults_of(found).empty() && sums_.faults_in(found.grid).empty()) families_.add(found.grid);
    waiting_.emplace_back(&file, std::move(found));
  }

  void hand_to(Report& report) const {
    const std::vector<std::size_t> numbers = families_.numbers();
    std::vector<std::size_t> sizes(families_.count() + 1);
    for (const std::size_t number : numbers) ++sizes[number];
    std::size_t valid = 0;
    for (const auto& [file, found] : waiting_) {
      Verdict verdict = judge(*file, found, sums_);
      if (verdict.faults.empty()) {
        const std::size_t number = numbers.at(valid++);
        verdict.family = {number, sizes[number]};
      }
      report.add(verdict);
    }
  }

 private:
  const WantedSums& sums_;
  Families families_;
  std::deque<std::pair<const std::string*, FoundGrid>> waiting_;
};

ExitCode verify(const VerifyOptions& options) {
  if (options.json && options.csv) throw InputError("choose one of --json and --csv");
  const WantedSums sums(options.sums);
  std::vector<std::string> files(options.files.size());
  std::ranges::transform(options.files, files.begin(), file_of_tours);
  TourChooser chooser(options.choice);
  Report report(options);
  FamilyQueue queue(sums);
  bool all_read = true;
  for (const std::string& file : files) {
    const auto take = [&](FoundGrid found) {
      if (!chooser.offer(found)) return;
      if (options.families) return queue.add(file, std::move(found));
      report.add(judge(file, found, sums));
    };
    all_read = read_grids(file, options.encoding, take).all_read && all_read;
  }
  queue.hand_to(report);
  const ExitCode code = report.finish(all_read);
  chooser.finish();
  return code;
}

}  // namespace

Command verify_command() {
  const auto options = std::make_shared<VerifyOptions>();
  return {
      "verify",
      "Check and describe the tours in files of almost any layout",
      {"mkt verify tour.txt", "mkt verify --sums magic --quiet runs/*",
       "mkt verify --families found.txt", "mkt find --board 12x12 | mkt verify --json -"},
      {{"FILE", "", "Grids or lists of cells, or a run directory; - is standard input",
        &options->files, true},
       {"--sums", "LIST", "Lines that must be magic, as for run (default: none)", &options->sums},
       tour_option(options->choice),
       where_option(options->choice),
       units_option(options->choice),
       encoding_option(options->encoding),
       {"--families", "", "Sort the valid tours into families of near copies", &options->families},
       {"--quiet", "", "Report only the faulty tours, and the totals", &options->quiet},
       {"--json", "", "Print one JSON document", &options->json},
       {"--csv", "", "Print a table with a row for each tour", &options->csv}},
      [options] { return verify(*options); }};
}

}  // namespace mkt::cli

// Writes all the formats in one pass, so that each tour is classified once and none is kept.
#include <fmt/core.h>

#include "catalogue/catalogue.h"
#include "catalogue/class_sort.h"
#include "catalogue/formats/page.h"
#include "catalogue/formats/records.h"
#include "catalogue/formats/text.h"
#include "catalogue/grid_writer.h"
#include "support/atomic_file.h"
#include "support/json.h"

namespace mkt {
namespace {

/// Of tours.json. It changes only if a key changes its meaning.
constexpr int kCatalogueFormat = 1;

std::string remark_on(const ClassCounts& counts, bool complete) {
  return fmt::format("{} Numbered tours: {}; arithmetic classes: {}; geometric classes: {}.",
                     complete ? "Complete." : "Not complete: tours may be missing.",
                     counts.numbered, counts.arithmetic, counts.geometric);
}

}  // namespace

void write_catalogue(ClassSort& classes, const std::filesystem::path& folder,
                     const CatalogueOptions& options) {
  const Problem& problem = classes.problem();
  const ClassCounts counts = classes.totals().counts;
  const std::vector<Symmetry> group = group_of(problem);
  const std::string remark = remark_on(counts, options.complete);

  std::filesystem::create_directories(folder);
  AtomicFile text(folder / "tours.txt");
  AtomicFile json(folder / "tours.json");
  AtomicFile csv(folder / "tours.csv");
  Page page(problem.board);
  text.write(format_comment(options.title) + format_comment(remark));
  JsonListWriter tours([&](std::string_view bytes) { json.write(bytes); },
                       Json::object({{"format", kCatalogueFormat},
                                     {"title", options.title},
                                     {"board", problem.board.name()},
                                     {"complete", options.complete}}),
                       "tours");
  csv.write(fmt::format("{}\n", csv_header()));

  classes.for_each([&](Tour tour) {
    // The classes are kept in Frénicle's orientation.
    if (options.orientation != Orientation::kFrenicle)
      tour = orient(tour, group, options.orientation);
    Listing listing = make_listing(tour);
    if (group.size() < symmetries_of(problem.board).size())
      listing.name += name_suffix(tour, problem);
    text.write(fmt::format("\n# {}: {}\n{}", listing.name, summary_of(listing), format_grid(tour)));
    tours.add(listing_json(listing));
    csv.write(csv_fields(listing) + '\n');
    page.add(listing);
  });
  tours.finish();

  text.commit();
  json.commit();
  csv.commit();
  write_atomically(folder / "index.html",
                   page.html(options.title,
                             result_in_words(problem, counts, options.complete, options.checkers)));
}

double catalogue_bytes_per_class(const Board& board) {
  constexpr double kForTheFacts = 680;
  constexpr double kForEachCell = 10;
  return kForTheFacts + kForEachCell * board.size();
}

}  // namespace mkt

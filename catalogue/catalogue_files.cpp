// Writes all the formats in one pass, so that each tour is classified once and none is kept.
#include <fmt/core.h>

#include "catalogue/catalogue.h"
#include "catalogue/formats/page.h"
#include "catalogue/formats/records.h"
#include "catalogue/formats/result.h"
#include "catalogue/formats/text.h"
#include "catalogue/grid_writer.h"
#include "reading/json.h"
#include "support/atomic_file.h"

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

void write_catalogue(const Catalogue& catalogue, const std::filesystem::path& folder,
                     const CatalogueOptions& options) {
  const Problem& problem = catalogue.problem();
  const std::vector<Symmetry> group = group_of(problem);
  const std::string remark = remark_on(catalogue.counts(), options.complete);

  std::filesystem::create_directories(folder);
  AtomicFile text(folder / "tours.txt");
  AtomicFile json(folder / "tours.json");
  AtomicFile csv(folder / "tours.csv");
  Page page;
  text.write(format_comment(options.title) + format_comment(remark));
  json.write(fmt::format(R"({{"format":{},"title":{},"board":"{}","complete":{},"tours":[)",
                         kCatalogueFormat, Json(options.title).dump(), problem.board.name(),
                         options.complete));
  csv.write(fmt::format("{}\n", csv_header()));

  const char* separator = "";
  for (const std::uint32_t position : catalogue.classes().sorted_positions()) {
    Tour tour = catalogue.classes().at(position);
    // The classes are kept in Frénicle's orientation.
    if (options.orientation != Orientation::kFrenicle)
      tour = orient(tour, group, options.orientation);
    Listing listing = make_listing(tour);
    if (group.size() < symmetries_of(problem.board).size())
      listing.name += name_suffix(tour, problem);
    text.write(fmt::format("\n# {}: {}\n{}", listing.name, summary_of(listing), format_grid(tour)));
    json.write(fmt::format("{}\n{{{}}}", separator, json_members(listing)));
    csv.write(csv_fields(listing) + '\n');
    page.add(listing);
    separator = ",";
  }
  json.write("\n]}\n");

  text.commit();
  json.commit();
  csv.commit();
  write_atomically(
      folder / "index.html",
      page.html(options.title, result_in_words(problem, catalogue.counts(), options.complete)));
}

}  // namespace mkt

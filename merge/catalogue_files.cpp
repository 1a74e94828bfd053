#include <fmt/core.h>

#include "board/grid_writer.h"
#include "merge/atomic_file.h"
#include "merge/catalogue.h"

namespace mkt {

void write_catalogue(const Catalogue& catalogue, const std::filesystem::path& folder,
                     const CatalogueOptions& options) {
  std::filesystem::create_directories(folder);
  const std::vector<Symmetry> group = group_of(catalogue.problem());
  AtomicFile text(folder / "tours.txt");
  text.write(format_comment(options.title));
  text.write(format_comment(fmt::format("{} arithmetic classes, {}", catalogue.counts().arithmetic,
                                        options.complete ? "complete" : "not complete")));
  for (const std::uint32_t position : catalogue.classes().sorted_positions()) {
    text.write("\n" +
               format_grid(orient(catalogue.classes().at(position), group, options.orientation)));
  }
  text.commit();
}

}  // namespace mkt

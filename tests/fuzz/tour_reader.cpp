// Any bytes give tours or an InputError, and whatever is read can be described and read again.
#include <cstdint>
#include <cstdlib>

#include "catalogue/formats/records.h"
#include "catalogue/formats/text.h"
#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "reading/grid_reader.h"
#include "reading/json.h"
#include "support/error.h"

namespace mkt {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_found(const FoundTour& found) {
  require(!framed_grid(found.grid).empty());
  require(tour_faults(found.grid).empty() == found.grid.is_knights_tour());
  if (!found.grid.is_knights_tour()) return;
  try {
    const Json record =
        Json::parse('{' + json_members(make_listing(found.grid, found.title)) + '}');
    require(found.title.empty() || record.at("title").as_string() == found.title);
    require(read_tours(format_grid(found.grid)).at(0).grid == found.grid);
  } catch (const InputError&) {
    std::abort();
  }
}

void check_partial(const PartialGrid& grid) {
  for (const Given& given : grid.givens) {
    require(index(given.cell) < grid.board.size());
    require(given.number >= 1 && given.number <= grid.board.size());
  }
}

}  // namespace
}  // namespace mkt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  // A refusal is a right answer.
  try {
    for (const mkt::FoundTour& found : mkt::read_tours(bytes)) mkt::check_found(found);
  } catch (const mkt::InputError&) {
  }
  try {
    mkt::check_partial(mkt::read_partial_grid(bytes));
  } catch (const mkt::InputError&) {
  }
  return 0;
}

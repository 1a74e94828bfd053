#include "catalogue/known_tours.h"

#include <algorithm>
#include <functional>
#include <set>

#include "board/line_sums.h"
#include "catalogue/embedded.h"
#include "catalogue/families.h"
#include "catalogue/names.h"
#include "reading/grid_reader.h"

namespace mkt {
namespace {

struct StoredTour {
  Grid grid;
  std::string name;
  DrawnMoves moves;
};

struct StoredTours {
  explicit StoredTours(std::string_view text) {
    for (const auto& found : read_tours(text)) {
      in_order.push_back(
          {found.grid, class_name(found.grid), DrawnMoves::images_of(found.grid).front()});
      names.insert(in_order.back().name);
    }
  }

  std::vector<StoredTour> in_order;
  std::set<std::string, std::less<>> names;
};

/// A text is read when it is first asked for.
template <std::string_view (*kText)()>
const StoredTours& tours_in() {
  static const StoredTours tours(kText());
  return tours;
}

struct Shelf {
  StoredCatalogue catalogue;
  const StoredTours& (*tours)();
};

/// By the board's name.
const Shelf* shelf_for(std::string_view shape) {
  static const std::vector<Shelf> shelves{
      {{Board(8, 8), MagicKind::kMagic, true, "all 140 magic tours of 8x8 were published by 2003"},
       tours_in<embedded::magic_8x8>},
      {{Board(12, 12), MagicKind::kDiagonal, false, ""},
       tours_in<embedded::diagonally_magic_12x12>}};
  const auto found = std::ranges::find_if(
      shelves, [&](const Shelf& shelf) { return shelf.catalogue.board.name() == shape; });
  return found == shelves.end() ? nullptr : &*found;
}

}  // namespace

const StoredCatalogue* stored_catalogue_for(std::string_view shape) {
  const Shelf* shelf = shelf_for(shape);
  return shelf == nullptr ? nullptr : &shelf->catalogue;
}

bool is_in_stored_catalogue(std::string_view name) {
  const Shelf* shelf = shelf_for(name.substr(0, name.find('-')));
  return shelf != nullptr && shelf->tours().names.contains(name);
}

std::optional<std::string> known_name(const Grid& tour) {
  std::string name = class_name(tour);
  // Reading a catalogue takes longer than finding a tour of a lesser kind.
  const StoredCatalogue* stored = stored_catalogue_for(tour.shape());
  const bool may_be_stored = stored != nullptr && kind_of(tour.to_tour()) >= stored->kind;
  if ((may_be_stored && is_in_stored_catalogue(name)) ||
      tours_in<embedded::published_tours>().names.contains(name)) {
    return name;
  }
  return {};
}

std::optional<NearestKnown> nearest_known(const Grid& tour, const std::string& name) {
  const Shelf* shelf = shelf_for(tour.shape());
  if (shelf == nullptr) return {};
  const int moves = tour.size() - 1;
  if (shelf->tours().names.contains(name)) return NearestKnown{name, moves};

  const std::vector<DrawnMoves> images = DrawnMoves::images_of(tour);
  const StoredTour* nearest = &shelf->tours().in_order.front();
  int least = moves;
  for (const StoredTour& stored : shelf->tours().in_order) {
    for (const DrawnMoves& image : images) {
      const int missing = image.missing_from(stored.moves, least);
      if (missing >= least) continue;
      least = missing;
      nearest = &stored;
    }
  }
  return NearestKnown{nearest->name, moves - least};
}

bool is_stored_in_full(const Problem& problem) {
  const Board& board = problem.board;
  const Shelf* shelf = shelf_for(board.name());
  if (shelf == nullptr || !shelf->catalogue.is_complete) return false;
  // Lines average the magic sum, so no rank or file can miss it alone.
  const bool is_magic = (problem.sums.ranks && problem.sums.files) ||
                        problem.magic_lines >= board.ranks() + board.files() - 1;
  return is_magic && (shelf->catalogue.kind == MagicKind::kMagic ||
                      problem.sums.diagonals == MagicDiagonals::kBoth);
}

std::vector<Tour> stored_solutions(const Problem& problem) {
  const Shelf* shelf = shelf_for(problem.board.name());
  if (shelf == nullptr) return {};
  const std::vector<Symmetry> symmetries = symmetries_of(problem.board);
  const std::vector<Symmetry> group = group_of(problem);
  std::set<Tour> classes;
  for (const StoredTour& stored : shelf->tours().in_order) {
    for (const Symmetry& symmetry : symmetries) {
      const Tour image = stored.grid.image(symmetry).to_tour();
      if (solves(image, problem)) classes.insert(arithmetic_form(image, group));
    }
  }
  return {classes.begin(), classes.end()};
}

}  // namespace mkt

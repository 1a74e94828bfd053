// --tour, --where and --units, with which verify and show choose among the grids of their files.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "catalogue/listing.h"
#include "cli/command.h"
#include "cli/tour_files.h"

namespace mkt::cli {

struct TourChoice {
  /// Positions from 1, ranges of them, and names. A tour must match one.
  std::vector<std::string> tours;
  /// Properties. A tour must have them all.
  std::vector<std::string> where;
  /// End pairs, such as "a8-c1". An image of a tour must have one.
  std::vector<std::string> units;
};

/// Such as " --tour 1-3 --where closed". Empty if nothing is chosen.
std::string flags_of(const TourChoice& choice);

Option tour_option(TourChoice& choice);
Option where_option(TourChoice& choice);
Option units_option(TourChoice& choice);

/// Sees the grids one at a time, since a catalogue may have millions.
class TourChooser {
 public:
  /// Throws InputError for an unknown property, or a malformed range or end pair.
  explicit TourChooser(const TourChoice& choice);

  /// Offer it every grid, in order. For a chosen one it gives the index of the first item of --tour
  /// that names it, or 0 without --tour.
  std::optional<std::size_t> offer(const FoundGrid& found);

  /// Throws InputError if an item of --tour named a grid that never came. Says on standard error if
  /// --where and --units left no tour, or passed over grids that are no tours.
  void finish() const;

 private:
  /// A name, or else a range of positions.
  struct Item {
    std::string word;
    std::size_t first = 0;
    /// Without it, the range goes on to the end.
    std::optional<std::size_t> last{};
    bool was_met = false;

    [[nodiscard]] bool is_name() const { return first == 0; }
  };

  static Item parse_item(const std::string& text);

  [[nodiscard]] bool meets_conditions(const Listing& listing) const;
  /// Some rotation or reflection that does not transpose, or its reverse, has one of the end pairs.
  [[nodiscard]] bool has_ends(const Grid& tour) const;
  bool lies_in_units(const Listing& listing);

  std::vector<Item> items_;
  /// --where and --units, as they were typed.
  std::string filters_;
  std::vector<std::string> units_;
  std::vector<std::function<bool(const Listing&)>> conditions_;
  std::size_t offered_ = 0;
  /// Of the grids that came before the filters.
  std::size_t tours_ = 0;
  std::size_t broken_ = 0;
  std::size_t chosen_ = 0;
  /// Of those chosen, the semi-magic ones that have the ends only with the other direction magic.
  std::size_t transposed_ = 0;
};

}  // namespace mkt::cli

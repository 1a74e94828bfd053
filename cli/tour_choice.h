// --tour and --where, with which verify and show choose among the grids of their files.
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
};

Option tour_option(TourChoice& choice);
Option where_option(TourChoice& choice);

/// Sees the grids one at a time, since a catalogue may have millions.
class TourChooser {
 public:
  /// Throws InputError for an unknown property or a malformed range.
  explicit TourChooser(const TourChoice& choice);

  /// Offer it every grid, in order. For a chosen one it gives the index of the first item of --tour
  /// that names it, or 0 without --tour.
  std::optional<std::size_t> offer(const FoundGrid& found);

  /// Throws InputError if an item of --tour named a grid that never came. Says on standard error if
  /// --where left no tour, or passed over grids that are no tours.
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

  std::vector<Item> items_;
  std::string where_;
  std::vector<std::function<bool(const Listing&)>> conditions_;
  std::size_t offered_ = 0;
  /// Of the grids that came before --where.
  std::size_t tours_ = 0;
  std::size_t broken_ = 0;
  std::size_t chosen_ = 0;
};

}  // namespace mkt::cli

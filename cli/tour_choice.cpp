#include "cli/tour_choice.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "board/symmetry.h"
#include "catalogue/formats/caption.h"
#include "catalogue/listing.h"
#include "cli/wording.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt::cli {
namespace {

using Condition = std::function<bool(const Listing&)>;

constexpr std::string_view kDigits = "0123456789";

bool consists_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// In lower case, and without the spaces that people type after commas.
std::string plain_word(std::string word) {
  word.erase(0, word.find_first_not_of(' '));
  word.erase(word.find_last_not_of(' ') + 1);
  return lower_case(word);
}

Condition parse_condition(std::string_view word) {
  if (word.starts_with("not-")) {
    return [opposite = parse_condition(word.substr(4))](const Listing& listing) {
      return !opposite(listing);
    };
  }
  if (word.starts_with("code=") && consists_of(word.substr(5), "0123456789,")) {
    return [code = std::string(word.substr(5))](const Listing& listing) {
      return listing.facts.code == code;
    };
  }
  if (word.starts_with("path=")) {
    return [path = std::string(word.substr(5))](const Listing& listing) {
      return listing.path == path;
    };
  }
  std::vector<std::string> names;
  for (const Property& property : all_properties()) {
    if (property.name == word) return property.holds;
    names.emplace_back(property.name);
  }
  throw InputError(fmt::format(
      "--where cannot take '{}': list any of {}, code=27 and path=NAME. Each may begin with "
      "not-",
      word, joined(names, ", ")));
}

std::vector<Condition> parse_conditions(const std::vector<std::string>& items) {
  std::vector<std::string> words;
  for (const std::string& item : items) {
    // The list was split at every comma, also at that of a long leap such as code=3,11.
    const bool ends_code = !words.empty() && words.back().find("code=") != std::string::npos &&
                           consists_of(item, kDigits);
    if (ends_code) {
      words.back() += ',' + item;
    } else {
      words.push_back(plain_word(item));
    }
  }
  std::vector<Condition> conditions(words.size());
  std::transform(words.begin(), words.end(), conditions.begin(), parse_condition);
  return conditions;
}

bool is_cell_name(std::string_view text) {
  const std::size_t rank = text.find_first_of(kDigits);
  return rank != std::string_view::npos && text[rank] != '0' &&
         consists_of(text.substr(0, rank), "abcdefghijklmnopqrstuvwxyz") &&
         consists_of(text.substr(rank), kDigits);
}

std::string parse_end_pair(const std::string& text) {
  std::string word = plain_word(text);
  const std::vector<std::string_view> cells = split_text(word, '-');
  if (cells.size() == 2 && std::ranges::all_of(cells, is_cell_name)) return word;
  throw InputError(
      fmt::format("--units cannot take '{}': name two end cells, such as a8-c1", word));
}

std::optional<Listing> listing_of(const FoundGrid& found) {
  if (!faults_of(found).empty()) return {};
  return without_repeats(make_listing(found.grid, found.title));
}

bool is_named(const Listing& listing, std::string_view name) {
  return listing.name == name ||
         (listing.publication != nullptr && listing.publication->name == name);
}

}  // namespace

std::string flags_of(const TourChoice& choice) {
  const auto flag = [](const std::string& name, const std::vector<std::string>& list) {
    return list.empty() ? "" : name + joined(list, ",");
  };
  return flag(" --tour ", choice.tours) + flag(" --where ", choice.where) +
         flag(" --units ", choice.units);
}

Option tour_option(TourChoice& choice) {
  return {"--tour", "LIST", "Only these tours: positions from 1, ranges or names, as in 1,4-6,27a",
          &choice.tours};
}

Option where_option(TourChoice& choice) {
  return {"--where", "LIST",
          "Only tours with all these properties, as in closed,regular,not-cyclic,code=12",
          &choice.where};
}

Option units_option(TourChoice& choice) {
  return {"--units", "LIST", "Only tours with these end pairs in any image, such as c8-e1,a8-h6",
          &choice.units};
}

TourChooser::Item TourChooser::parse_item(const std::string& text) {
  Item item{plain_word(text)};
  const std::string_view word = item.word;
  if (word.find_first_not_of("0123456789-.") != std::string_view::npos) return item;
  const auto position = [&](std::string_view digits, std::size_t least) {
    if (const auto value = parse_number(digits); value && *value >= least) return *value;
    throw InputError(fmt::format(
        "--tour cannot take '{}': give a position from 1, a range such as 3-7 or 3-, or a name",
        word));
  };
  const std::size_t dots = word.find("..");
  const std::size_t mark = std::min(dots, word.find('-'));
  item.first = position(word.substr(0, mark), 1);
  const std::string_view last =
      mark == std::string_view::npos ? word : word.substr(mark + (mark == dots ? 2 : 1));
  if (!last.empty()) item.last = position(last, item.first);
  return item;
}

TourChooser::TourChooser(const TourChoice& choice)
    : items_(choice.tours.size()),
      filters_(flags_of({{}, choice.where, choice.units}).erase(0, 1)),
      units_(choice.units.size()),
      conditions_(parse_conditions(choice.where)) {
  std::transform(choice.tours.begin(), choice.tours.end(), items_.begin(), parse_item);
  std::ranges::transform(choice.units, units_.begin(), parse_end_pair);
}

bool TourChooser::meets_conditions(const Listing& listing) const {
  return std::ranges::all_of(conditions_, [&](const Condition& holds) { return holds(listing); });
}

bool TourChooser::has_ends(const Grid& tour) const {
  const std::vector<Point> path = tour.path();
  return std::ranges::any_of(tour.symmetries(), [&](const Symmetry& symmetry) {
    if (symmetry.transposes) return false;
    std::string first = tour.name(tour.image(symmetry, path.front()));
    std::string last = tour.name(tour.image(symmetry, path.back()));
    if (symmetry.reverses) std::swap(first, last);
    return std::ranges::count(units_, first + '-' + last) > 0;
  });
}

// The image that has the ends must meet --where too, and only a transposition can change that.
bool TourChooser::lies_in_units(const Listing& listing) {
  if (units_.empty() || has_ends(listing.tour)) return true;
  if (!listing.tour.is_square()) return false;
  const Grid transposed = listing.tour.image({.transposes = true});
  if (!has_ends(transposed) || !meets_conditions(make_listing(transposed))) return false;
  if (listing.facts.ranks_magic != listing.facts.files_magic) ++transposed_;
  return true;
}

std::optional<std::size_t> TourChooser::offer(const FoundGrid& found) {
  const std::size_t position = ++offered_;
  const bool has_names = std::any_of(items_.begin(), items_.end(), std::mem_fn(&Item::is_name));
  std::optional<Listing> listing;
  if (has_names) listing = listing_of(found);

  std::size_t place = items_.size();
  for (std::size_t i = 0; i < items_.size(); ++i) {
    Item& item = items_[i];
    const bool is_met = item.is_name()
                            ? listing && is_named(*listing, item.word)
                            : item.first <= position && position <= item.last.value_or(position);
    item.was_met = item.was_met || is_met;
    if (is_met) place = std::min(place, i);
  }
  if (!items_.empty() && place == items_.size()) return {};
  if (filters_.empty()) return place;

  if (!has_names) listing = listing_of(found);
  ++(listing ? tours_ : broken_);
  if (!listing || !meets_conditions(*listing) || !lies_in_units(*listing)) return {};
  ++chosen_;
  return place;
}

void TourChooser::finish() const {
  // The reader has said why there is no grid.
  if (offered_ == 0) return;
  for (const Item& item : items_) {
    if (item.is_name() && !item.was_met) {
      throw InputError(
          fmt::format("--tour: no tour here is named '{}'. Give a position such as 3, a range such "
                      "as 3-7, or a "
                      "name that verify prints, such as 8x8-n92bt8yy4c or 27a",
                      item.word));
    }
    if (item.last.value_or(item.first) > offered_) {
      throw InputError(fmt::format("--tour {}: the input has {}, counted from 1", item.word,
                                   count_of(offered_, "tour")));
    }
  }
  if (broken_ > 0) {
    log(fmt::format("{} passed over {}.", filters_,
                    count_of(broken_, "grid that is no tour", "grids that are no tours")));
  }
  if (tours_ > 0 && chosen_ == 0) {
    log(fmt::format("{} leaves none of the {}.", filters_, count_of(tours_, "tour")));
  }
  if (transposed_ > 0) {
    log(fmt::format(
        "note: {} those ends only when transposed, which swaps magic ranks and magic files. "
        "--where ranks, or --where files, leaves such tours out.",
        count_of(transposed_, "tour has", "tours have")));
  }
}

}  // namespace mkt::cli

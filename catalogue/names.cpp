#include "catalogue/names.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "catalogue/classification.h"
#include "catalogue/embedded.h"
#include "catalogue/orientation.h"
#include "reading/grid_reader.h"

namespace mkt {
namespace {

/// 50 bits: among a million classes, the odds of any two sharing a name are 1 in 2,000.
std::string name_of_form(const Grid& form) {
  constexpr std::string_view kDigits = "0123456789abcdefghjkmnpqrstvwxyz";
  constexpr int kLength = 10;
  std::string bytes;
  for (const int number : form.numbers()) {
    bytes += static_cast<char>(number - 1);
    if (form.size() > kMaxCells) bytes += static_cast<char>((number - 1) >> 8);
  }
  std::uint64_t hash = XXH64(bytes.data(), bytes.size(), 0);
  std::string name = form.shape() + '-';
  for (int i = 0; i < kLength; ++i, hash /= kDigits.size()) name += kDigits[hash % kDigits.size()];
  return name;
}

std::string value_in(std::string_view entry, const std::string& key) {
  const std::string start = "# " + key + ": ";
  const std::size_t at = entry.find(start);
  if (at == std::string_view::npos) return {};
  entry.remove_prefix(at + start.size());
  return std::string(entry.substr(0, entry.find('\n')));
}

std::map<std::string, Publication, std::less<>> read_publications() {
  std::map<std::string, Publication, std::less<>> all;
  for (std::string_view rest = embedded::published_tours(); !rest.empty();) {
    const std::string_view entry = rest.substr(0, rest.find("\n\n"));
    rest.remove_prefix(std::min(rest.size(), entry.size() + 2));
    for (const FoundTour& found : read_tours(entry)) {
      all[path_name(found.grid)] = {value_in(entry, "name"), value_in(entry, "discoverer"),
                                    value_in(entry, "source"), classify(found.grid).kind};
    }
  }
  return all;
}

}  // namespace

std::string class_name(const Grid& tour) {
  return name_of_form(orient(tour, Orientation::kFrenicle));
}

// A closed drawing has no start, so each of its images is numbered from the top left cell.
std::string path_name(const Grid& tour) {
  const std::vector<Point> path = tour.path();
  if (path.empty() || !is_knight_move(path.front(), path.back())) return class_name(tour);
  std::optional<Grid> least;
  for (const Symmetry& symmetry : tour.symmetries()) {
    Grid image = tour.image(symmetry);
    image = image.shifted((tour.size() + 1 - image.at({0, 0})) % tour.size());
    if (!least || image < *least) least = std::move(image);
  }
  return name_of_form(least.value_or(tour));
}

std::string name_suffix(const Tour& solution, const Problem& problem) {
  const std::vector<Symmetry> all = symmetries_of(problem.board);
  const std::vector<Symmetry> group = group_of(problem);
  if (group.size() == all.size()) return {};
  const Tour own = arithmetic_form(solution, group);
  std::set<Tour> lesser;
  for (const Symmetry& symmetry : all) {
    const Tour image = symmetry.apply(solution);
    if (image < own && solves(image, problem)) lesser.insert(arithmetic_form(image, group));
  }
  return lesser.empty() ? "" : "-" + std::to_string(lesser.size() + 1);
}

const Publication* find_publication(std::string_view path) {
  static const auto publications = read_publications();
  const auto found = publications.find(path);
  return found == publications.end() ? nullptr : &found->second;
}

}  // namespace mkt

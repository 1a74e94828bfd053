#include "catalogue/class_sort.h"

#include <string>
#include <string_view>

#include "board/line_sums.h"

namespace mkt {
namespace {

/// The bytes after a least tour. The origin is first, so that the search's copy of a class sorts
/// before a file's.
enum Fact { kOrigin, kImages, kHasMagicDiagonals, kIsOwnPath, kFacts };

/// Visits the first of all the items that begin with the same form.
void for_each_distinct(DiskSort& items, std::size_t cells,
                       const std::function<void(std::string_view)>& visit) {
  std::string previous;
  items.for_each([&](std::string_view item) {
    if (item.substr(0, cells) == previous) return;
    previous = item.substr(0, cells);
    visit(item);
  });
}

}  // namespace

ClassSort::ClassSort(const Problem& problem, std::size_t memory)
    : problem_(problem),
      forms_(problem),
      classes_(problem.board.size() + kFacts, memory),
      paths_(problem.board.size(), memory) {}

void ClassSort::add(const Tour& tour, Origin origin) {
  ClassForm form = forms_.of(tour);
  form.least += {static_cast<char>(origin), static_cast<char>(form.images),
                 static_cast<char>(form.has_magic_diagonals), static_cast<char>(form.path.empty())};
  classes_.add(form.least);
  if (!form.path.empty()) paths_.add(form.path);
  is_counted_ = false;
}

const ClassSort::Totals& ClassSort::totals() {
  if (is_counted_) return totals_;
  const std::size_t cells = problem_.board.size();
  totals_ = {};
  ClassCounts& counts = totals_.counts;
  for_each_distinct(classes_, cells, [&](std::string_view item) {
    const auto fact = [&](Fact which) { return static_cast<std::uint8_t>(item[cells + which]); };
    ++counts.arithmetic;
    counts.numbered += fact(kImages);
    counts.diagonal += fact(kHasMagicDiagonals);
    counts.geometric += fact(kIsOwnPath);
    if (static_cast<Origin>(fact(kOrigin)) == Origin::kFile) {
      totals_.from_files[kind_of(tour_of_form(problem_.board, item.substr(0, cells)))] +=
          fact(kImages);
    }
  });
  for_each_distinct(paths_, cells, [&](std::string_view) { ++counts.geometric; });
  is_counted_ = true;
  return totals_;
}

void ClassSort::for_each(const std::function<void(Tour)>& visit) {
  const std::size_t cells = problem_.board.size();
  for_each_distinct(classes_, cells, [&](std::string_view item) {
    visit(tour_of_form(problem_.board, item.substr(0, cells)));
  });
}

}  // namespace mkt

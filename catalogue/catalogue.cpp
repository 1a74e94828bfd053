#include "catalogue/catalogue.h"

#include <algorithm>
#include <utility>

namespace mkt {

Catalogue::Catalogue(Problem problem)
    : problem_(std::move(problem)),
      group_(group_of(problem_)),
      classes_(problem_.board),
      paths_(problem_.board) {}

bool Catalogue::add(const Tour& tour) {
  if (!classes_.insert(arithmetic_form(tour, group_)).is_new) return false;
  ++counts_.arithmetic;

  const auto fixes = [&](const Symmetry& symmetry) { return symmetry.apply(tour) == tour; };
  counts_.numbered += group_.size() / std::count_if(group_.begin(), group_.end(), fixes);

  // An open path has two numberings. If the group joins them, its two classes are the same.
  const bool reversible = std::count(group_.begin(), group_.end(), Symmetry{.reverses = true}) > 0;
  if ((reversible && !tour.is_closed()) || paths_.insert(geometric_form(tour, group_)).is_new) {
    ++counts_.geometric;
  }

  const std::vector<Line> diagonals = tour.board().diagonal_lines();
  if (!diagonals.empty() && tour.is_magic(diagonals[0]) && tour.is_magic(diagonals[1])) {
    ++counts_.diagonal;
  }
  return true;
}

}  // namespace mkt

#include "catalogue/catalogue.h"

#include <utility>

namespace mkt {

Catalogue::Catalogue(Problem problem)
    : problem_(std::move(problem)),
      forms_(problem_),
      classes_(problem_.board),
      paths_(problem_.board) {}

bool Catalogue::add(const Tour& tour) {
  const ClassForm form = forms_.of(tour);
  if (!classes_.insert(tour_of_form(problem_.board, form.least)).is_new) return false;
  ++counts_.arithmetic;
  counts_.numbered += form.images;
  if (form.has_magic_diagonals) ++counts_.diagonal;
  if (form.path.empty() || paths_.insert(tour_of_form(problem_.board, form.path)).is_new) {
    ++counts_.geometric;
  }
  return true;
}

}  // namespace mkt

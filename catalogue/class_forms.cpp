#include "catalogue/class_forms.h"

#include <algorithm>
#include <set>
#include <utility>

namespace mkt {

ClassForms::ClassForms(const Problem& problem) : diagonals_(problem.board.diagonal_lines()) {
  const Board& board = problem.board;
  const auto image_of = [&](const Symmetry& symmetry) {
    Image image{std::vector<Cell>(board.size()), symmetry.reverses};
    for (const Cell cell : board.cells()) image.sources[index(symmetry.apply(board, cell))] = cell;
    return image;
  };
  std::set<Symmetry> both_ways;
  for (Symmetry symmetry : group_of(problem)) {
    is_reversible_ |= symmetry == Symmetry{.reverses = true};
    group_.push_back(image_of(symmetry));
    both_ways.insert(symmetry);
    symmetry.reverses = !symmetry.reverses;
    both_ways.insert(symmetry);
  }
  for (const Symmetry& symmetry : both_ways) drawings_.push_back(image_of(symmetry));
}

ClassForm ClassForms::of(const Tour& tour) const {
  Least least = least_of(tour, group_, false);
  ClassForm form{std::move(least.bytes), static_cast<int>(group_.size()) / least.ties};
  form.has_magic_diagonals =
      !diagonals_.empty() && tour.is_magic(diagonals_[0]) && tour.is_magic(diagonals_[1]);
  // An open path has two numberings. If the group joins them, its two classes are the same.
  const bool is_closed = tour.is_closed();
  if (is_closed || !is_reversible_) form.path = least_of(tour, drawings_, is_closed).bytes;
  return form;
}

ClassForms::Least ClassForms::least_of(const Tour& tour, const std::vector<Image>& images,
                                       bool is_anchored) {
  const int size = tour.board().size();
  Least least{std::string(size, '\xff')};
  for (const Image& image : images) {
    const int first = is_anchored ? tour.at(image.sources[0]) : image.reverses ? size : 1;
    const auto byte_at = [&](int cell) {
      const int number = tour.at(image.sources[cell]);
      const int steps = image.reverses ? first - number : number - first;
      return steps < 0 ? steps + size : steps;
    };
    const auto best_at = [&](int cell) { return static_cast<std::uint8_t>(least.bytes[cell]); };
    int cell = 0;
    while (cell < size && byte_at(cell) == best_at(cell)) ++cell;
    if (cell == size) {
      ++least.ties;
    } else if (byte_at(cell) < best_at(cell)) {
      for (; cell < size; ++cell) least.bytes[cell] = static_cast<char>(byte_at(cell));
      least.ties = 1;
    }
  }
  return least;
}

Tour tour_of_form(const Board& board, std::string_view form) {
  std::vector<int> numbers(form.size());
  std::ranges::transform(form, numbers.begin(),
                         [](char byte) { return static_cast<std::uint8_t>(byte) + 1; });
  return {board, std::move(numbers)};
}

}  // namespace mkt

#include "runner/unit_map.h"

#include <array>
#include <numeric>
#include <utility>

#include "board/prefix.h"
#include "board/theory.h"
#include "catalogue/verifier.h"

namespace mkt {

std::string_view name_of(UnitVerdict verdict) {
  constexpr std::array kNames{"tour", "none", "undecided"};
  return kNames.at(static_cast<int>(verdict));
}

UnitVerdict UnitFacts::verdict() const {
  if (has_tour) return UnitVerdict::kTour;
  return is_settled ? UnitVerdict::kNone : UnitVerdict::kUndecided;
}

UnitMap::UnitMap(Problem problem)
    : problem_(std::move(problem)), tree_(make_tree(problem_, kEndsTree)) {
  const std::vector<Symmetry> group = group_of(problem_);
  const bool is_ruled_out = rule_out(problem_).has_value();
  for (const Unit& unit : units()) {
    const Ends ends{unit.root.low.front(), unit.root.high.front()};
    for (const Symmetry& symmetry : group) {
      unit_of_[image_of(ends, problem_.board, symmetry)] = static_cast<int>(facts_.size());
    }
    facts_.push_back({.is_settled = is_ruled_out || !with_ends(problem_, ends)});
  }
}

std::vector<int> UnitMap::all_units() const {
  std::vector<int> indices(facts_.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

std::optional<int> UnitMap::unit_of(Ends ends) const {
  const auto found = unit_of_.find(ends);
  return found == unit_of_.end() ? std::nullopt : std::optional(found->second);
}

Ends UnitMap::ends_named(std::string_view name) const {
  static_cast<void>(tree_->find_unit(name));  // It has the messages for a bad name.
  const std::size_t dash = name.find('-');
  const Board& board = problem_.board;
  return {board.parse_cell(name.substr(0, dash)), board.parse_cell(name.substr(dash + 1))};
}

int UnitMap::add_tour(const Tour& tour) {
  const int unit = unit_of_.at(ends_of(tour));
  facts_[unit].has_tour = true;
  return unit;
}

void UnitMap::add_count(int unit, std::uint64_t tours, bool is_complete) {
  UnitFacts& facts = facts_[unit];
  facts.has_tour = facts.has_tour || tours > 0;
  facts.is_settled = facts.is_settled || is_complete;
  if (is_complete || tours > 0) facts.counted = tours;
}

std::vector<Tour> solving_images(const Tour& tour, const Problem& problem) {
  std::vector<Tour> images;
  for (const Symmetry& symmetry : symmetries_of(tour.board())) {
    Tour image = symmetry.apply(tour);
    if (solution_faults(image, problem).empty()) images.push_back(std::move(image));
  }
  return images;
}

}  // namespace mkt

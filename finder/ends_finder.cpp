#include "finder/ends_finder.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace mkt {
namespace {

constexpr std::uint64_t kShortestTurn = 4000;
/// A finder takes megabytes. With more end pairs than this, each turn starts afresh, and a round's
/// turns are twice as long as those of the round before, so that any search comes to its end.
constexpr std::size_t kMostKeptFinders = 8;

/// With more end pairs than this, nearly every unit is beside one of them.
constexpr std::size_t kMostSteeredTo = 40;

/// The units from which a step of a walk may well lead to these: one end is right, and the other
/// is at most two cells off.
std::set<Ends> units_beside(const std::set<Ends>& wanted, const Board& board,
                            std::span<const Symmetry> group) {
  const auto is_beside = [&](Cell one, Cell other) {
    const int down = std::abs(board.row(one) - board.row(other));
    const int across = std::abs(board.column(one) - board.column(other));
    return std::max(down, across) <= 2;
  };
  std::set<Ends> units;
  for (const auto [first, last] : wanted) {
    for (const Cell cell : board.cells()) {
      if (is_beside(cell, first)) units.insert(least_image({cell, last}, board, group));
      if (is_beside(cell, last)) units.insert(least_image({first, cell}, board, group));
    }
  }
  return units;
}

}  // namespace

EndsFinder::EndsFinder(Problem problem, std::uint64_t seed, const FinderOptions& options)
    : problem_(std::move(problem)),
      group_(group_of(problem_)),
      options_{.without = options.without, .varied = options.varied},
      random_(~seed),
      roamer_(problem_, seed, {options.starts, options.without, options.varied, /*roams=*/true}),
      nodes_per_turn_(kShortestTurn / 2) {}

void EndsFinder::want(const std::vector<Ends>& wanted) {
  wanted_ = {wanted.begin(), wanted.end()};
  for (const Ends ends : spent_) wanted_.erase(ends);
  std::erase_if(turns_, [&](Ends ends) { return !wanted_.contains(ends); });
  std::erase_if(finders_, [&](const auto& kept) { return !wanted_.contains(kept.first); });
  if (wanted_.size() <= kMostSteeredTo)
    roamer_.favour(units_beside(wanted_, problem_.board, group_));
}

std::vector<Tour> EndsFinder::step() {
  if (exhausted()) return {};
  if (roamer_.exhausted() || roamer_.nodes() > nodes_with_given_ends_) {
    std::vector<Tour> tours = step_with_given_ends();
    for (const Tour& tour : tours) roamer_.walk_on_from(tour);
    return tours;
  }
  std::vector<Tour> tours = roamer_.step();
  std::erase_if(tours, [&](const Tour& tour) {
    return !wanted_.contains(least_image(ends_of(tour), problem_.board, group_));
  });
  return tours;
}

void EndsFinder::start_round() {
  turns_ = {wanted_.begin(), wanted_.end()};
  random_.shuffle(turns_);
  nodes_per_turn_ = wanted_.size() > kMostKeptFinders ? 2 * nodes_per_turn_ : kShortestTurn;
}

std::vector<Tour> EndsFinder::step_with_given_ends() {
  if (turns_.empty()) start_round();
  const Ends ends = turns_.back();
  if (!finders_.contains(ends)) {
    const std::optional<Problem> problem = with_ends(problem_, ends);
    if (!problem) {
      give_up(ends, true);
      return {};
    }
    finders_.try_emplace(ends, *problem, random_.below(std::numeric_limits<int>::max()), options_);
    nodes_of_turn_ = 0;
  }
  Finder& finder = finders_.at(ends);
  const std::uint64_t before = finder.nodes();
  std::vector<Tour> tours = finder.step();
  nodes_of_turn_ += finder.nodes() - before;
  nodes_with_given_ends_ += finder.nodes() - before;

  const bool is_kept = wanted_.size() <= kMostKeptFinders;
  if (finder.exhausted()) {
    give_up(ends, finder.approach().searched_whole);
  } else if (nodes_of_turn_ >= nodes_per_turn_ || (is_kept && !tours.empty())) {
    turns_.pop_back();
    nodes_of_turn_ = 0;
    if (!is_kept) finders_.erase(ends);
  }
  return tours;
}

/// It is the one in hand.
void EndsFinder::give_up(Ends ends, bool is_searched) {
  if (is_searched) searched_.push_back(ends);
  spent_.insert(ends);
  wanted_.erase(ends);
  finders_.erase(ends);
  turns_.pop_back();
}

std::vector<Ends> EndsFinder::take_searched() { return std::exchange(searched_, {}); }

bool EndsFinder::exhausted() const { return wanted_.empty() || roamer_.has_searched_whole(); }

Approach EndsFinder::approach() const {
  Approach approach = roamer_.approach();
  approach.nodes += nodes_with_given_ends_;
  approach.exhausted = exhausted();
  return approach;
}

}  // namespace mkt

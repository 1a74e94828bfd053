// The tours that a walk has met, and the choice of the one to walk on from.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

#include "board/ends.h"
#include "finder/aim.h"
#include "finder/source.h"

namespace mkt::finder {

/// How far diagonals with these sums are from what the problem asks; 0 if they will do.
int diagonal_miss(const Problem& problem, int first, int second);

class TourPool {
 public:
  /// With `by_ends`, tours of different units are never in one group.
  TourPool(const Problem& problem, const Aim& aim, bool by_ends);

  /// The same for all tours of one arithmetic class. Two classes that share one only make the
  /// finder pass over a tour.
  [[nodiscard]] std::uint64_t fingerprint(std::span<const Cell> path) const;
  /// The same for all the images of an end pair.
  [[nodiscard]] Ends unit_of(Ends ends) const {
    return least_image(ends, problem_.board, problem_group_);
  }
  [[nodiscard]] bool has(std::uint64_t fingerprint) const { return met_.contains(fingerprint); }
  void add(const Tour& tour, std::uint64_t fingerprint);
  /// From now on, tours of these units are picked far more often. The pool must go by ends.
  void favour(std::set<Ends> units) { favoured_ = std::move(units); }
  /// Forgets every tour, except for nearest().
  void clear();

  [[nodiscard]] std::size_t size() const { return met_.size(); }
  /// The pool must not be empty.
  Path pick(Random& random);
  /// A tour that this function has not given before, while there is one. So a small new family is
  /// not lost in a large old group.
  Path pick_unseen(Random& random);
  [[nodiscard]] const std::optional<Tour>& nearest() const { return nearest_; }
  [[nodiscard]] int nearest_distance() const { return nearest_distance_; }

 private:
  /// What may keep a tour of the pool from solving the problem.
  struct Shortfall {
    /// The sums of the diagonals, up to symmetry, if the problem asks for any.
    std::array<int, 2> diagonals{};
    /// The squared distance between the ends of an open tour that should be closed.
    int gap = 0;
    /// Of the lines that are aimed at.
    std::vector<int> misses{};
    /// Its unit_of(), if the pool goes by ends.
    Ends ends{};

    friend auto operator<=>(const Shortfall&, const Shortfall&) = default;
  };

  [[nodiscard]] Shortfall shortfall_of(const Tour& tour, const Path& path) const;
  [[nodiscard]] int distance_of(const Shortfall& shortfall) const;
  [[nodiscard]] Path member(int group, int position) const;

  const Problem& problem_;
  const Aim& aim_;
  bool by_ends_;
  std::vector<Symmetry> problem_group_;
  /// For each symmetry of the problem: whether it reverses, and the image of each cell.
  std::vector<std::pair<bool, std::vector<Cell>>> symmetries_;
  std::vector<Line> diagonals_;

  std::unordered_set<std::uint64_t> met_;
  /// Tours with one shortfall form a group, stored end to end. Choosing a group first, and then a
  /// tour, keeps a few large families from taking all the time.
  std::map<Shortfall, int> group_of_;
  std::vector<std::vector<Cell>> groups_;
  /// Of each group, as in its Shortfall.
  std::vector<Ends> units_;
  std::set<Ends> favoured_;
  /// Groups by their distance plus their picks so far, least first. A favoured pick counts less.
  using Rank = std::pair<std::int64_t, int>;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> turns_;
  /// Each is a group and a position in it.
  std::vector<std::pair<int, int>> unseen_;

  std::optional<Tour> nearest_;
  int nearest_distance_ = 0;
};

}  // namespace mkt::finder

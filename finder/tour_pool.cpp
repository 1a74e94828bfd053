#include "finder/tour_pool.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace mkt::finder {
namespace {

/// What a cell between the ends weighs, against a diagonal that is off by one.
constexpr double kGapWeight = 3;
/// Keeps ends that are close, but not a knight's move apart, from counting as nearly closed.
constexpr int kLeastGap = 10;
/// So many picks of a favoured group count as one of another.
constexpr std::int64_t kFavour = 1000;

}  // namespace

int diagonal_miss(const Problem& problem, int first, int second) {
  if (problem.diagonal_sums) {
    const auto [low, high] = *problem.diagonal_sums;
    return std::abs(std::min(first, second) - low) + std::abs(std::max(first, second) - high);
  }
  const int magic = problem.board.twice_magic_sum(problem.board.files()) / 2;
  const int one = std::abs(first - magic);
  const int other = std::abs(second - magic);
  return problem.sums.diagonals == MagicDiagonals::kBoth ? one + other : std::min(one, other);
}

TourPool::TourPool(const Problem& problem, const Aim& aim, bool by_ends)
    : problem_(problem), aim_(aim), by_ends_(by_ends), problem_group_(group_of(problem)) {
  for (const Symmetry& symmetry : problem_group_) {
    std::vector<Cell> images = problem.board.cells();
    for (Cell& cell : images) cell = symmetry.apply(problem.board, cell);
    symmetries_.emplace_back(symmetry.reverses, std::move(images));
  }
  if (asks_for_diagonals(problem)) diagonals_ = problem.board.diagonal_lines();
}

std::uint64_t TourPool::fingerprint(std::span<const Cell> path) const {
  const auto start_under = [&](bool reverses, const std::vector<Cell>& images) {
    return images[index(reverses ? path.back() : path.front())];
  };
  // Only the images that start on the lowest cell need hashing.
  Cell lowest = path.front();
  for (const auto& [reverses, images] : symmetries_) {
    lowest = std::min(lowest, start_under(reverses, images));
  }
  Path image(path.size());
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const auto& [reverses, images] : symmetries_) {
    if (start_under(reverses, images) != lowest) continue;
    std::transform(path.begin(), path.end(), image.begin(),
                   [&cells = images](Cell cell) { return cells[index(cell)]; });
    if (reverses) std::reverse(image.begin(), image.end());
    least = std::min(least, hash_of(image));
  }
  return least;
}

TourPool::Shortfall TourPool::shortfall_of(const Tour& tour, const Path& path) const {
  const Board& board = problem_.board;
  Shortfall shortfall{.misses = aim_.misses_of(tour)};
  if (by_ends_) shortfall.ends = unit_of({path.front(), path.back()});
  if (problem_.closed && !board.is_knight_move(path.front(), path.back())) {
    const int down = board.row(path.front()) - board.row(path.back());
    const int across = board.column(path.front()) - board.column(path.back());
    shortfall.gap = down * down + across * across;
  }
  if (diagonals_.empty()) return shortfall;

  const int low = std::min(tour.sum(diagonals_[0]), tour.sum(diagonals_[1]));
  const int high = std::max(tour.sum(diagonals_[0]), tour.sum(diagonals_[1]));
  shortfall.diagonals = {low, high};
  if (!problem_.diagonal_sums) {
    const int twice = board.twice_magic_sum(board.files());
    shortfall.diagonals = std::min(shortfall.diagonals, {twice - high, twice - low});
  }
  return shortfall;
}

int TourPool::distance_of(const Shortfall& shortfall) const {
  const auto [first, second] = shortfall.diagonals;
  const double gap = shortfall.gap == 0 ? 0 : std::sqrt(shortfall.gap + kLeastGap);
  return (diagonals_.empty() ? 0 : diagonal_miss(problem_, first, second)) +
         static_cast<int>(kGapWeight * gap) + aim_.distance_of(shortfall.misses);
}

void TourPool::add(const Tour& tour, std::uint64_t fingerprint) {
  const Path path = tour.path();
  met_.insert(fingerprint);
  const Shortfall shortfall = shortfall_of(tour, path);
  const auto [entry, is_new] = group_of_.try_emplace(shortfall, static_cast<int>(groups_.size()));
  if (is_new) {
    const int distance = distance_of(shortfall);
    groups_.emplace_back();
    units_.push_back(shortfall.ends);
    turns_.emplace(distance * kFavour, entry->second);
    if (!nearest_ || distance < nearest_distance_) {
      nearest_ = tour;
      nearest_distance_ = distance;
    }
  }
  std::vector<Cell>& group = groups_[entry->second];
  unseen_.emplace_back(entry->second, group.size() / path.size());
  group.insert(group.end(), path.begin(), path.end());
}

void TourPool::clear() {
  met_.clear();
  group_of_.clear();
  groups_.clear();
  units_.clear();
  turns_ = {};
  unseen_.clear();
}

Path TourPool::pick(Random& random) {
  const auto [turn, chosen] = turns_.top();
  turns_.pop();
  turns_.emplace(turn + (favoured_.contains(units_[chosen]) ? 1 : kFavour), chosen);
  return member(chosen, random.below(std::ssize(groups_[chosen]) / problem_.board.size()));
}

Path TourPool::pick_unseen(Random& random) {
  if (unseen_.empty()) return pick(random);
  std::swap(unseen_[random.below(std::ssize(unseen_))], unseen_.back());
  const auto [group, position] = unseen_.back();
  unseen_.pop_back();
  return member(group, position);
}

Path TourPool::member(int group, int position) const {
  const std::ptrdiff_t size = problem_.board.size();
  const auto start = groups_[group].begin() + size * position;
  return {start, start + size};
}

}  // namespace mkt::finder

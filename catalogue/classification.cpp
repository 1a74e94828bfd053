#include "catalogue/classification.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "board/quartes.h"
#include "catalogue/orientation.h"

namespace mkt {
namespace {

bool all_magic(const Grid& grid, const std::vector<int>& sums, int length) {
  return std::all_of(sums.begin(), sums.end(),
                     [&](int sum) { return 2 * sum == grid.twice_magic_sum(length); });
}

MagicKind magic_kind(const Grid& grid, const Classification& facts) {
  if (facts.is_magic())
    return facts.magic_diagonals == 2 ? MagicKind::kDiagonal : MagicKind::kMagic;
  if (facts.ranks_magic)
    return semi_magic_kind(facts.file_sums, grid.twice_magic_sum(grid.ranks()));
  if (facts.files_magic)
    return semi_magic_kind(facts.rank_sums, grid.twice_magic_sum(grid.files()));
  return MagicKind::kNone;
}

PathSymmetry path_symmetry(const Grid& tour, const std::vector<Point>& path, bool closed) {
  const auto keeps_path = [&](const Symmetry& symmetry) {
    int previous = tour.at(tour.image(symmetry, path.front()));
    for (int i = 1; i < tour.size() + (closed ? 1 : 0); ++i) {
      const int number = tour.at(tour.image(symmetry, path[i % tour.size()]));
      const int step = std::abs(number - previous);
      if (step != 1 && !(closed && step == tour.size() - 1)) return false;
      previous = number;
    }
    return true;
  };
  if (tour.is_square() && keeps_path({.flips_rows = true, .transposes = true})) {
    return PathSymmetry::kQuarterTurn;
  }
  if (keeps_path({.flips_rows = true, .flips_columns = true})) return PathSymmetry::kHalfTurn;
  // A mirror fixes at most two cells of a path, so it is never a diagonal.
  const bool mirrors = keeps_path({.flips_rows = true}) || keeps_path({.flips_columns = true});
  return mirrors ? PathSymmetry::kMirror : PathSymmetry::kNone;
}

// Adding s takes N off each of the s highest numbers. So a magic line stays magic just when it
// holds its even share of those.
std::vector<int> magic_shifts(const Grid& grid, const std::vector<Point>& path,
                              const Classification& facts) {
  std::vector<int> in_rank(grid.ranks());
  std::vector<int> in_file(grid.files());
  std::vector<int> shifts;
  for (int shift = 1; shift < grid.size(); ++shift) {
    ++in_rank[path[grid.size() - shift].row];
    ++in_file[path[grid.size() - shift].column];
    const auto is_even = [](const std::vector<int>& counts) {
      return std::equal(counts.begin() + 1, counts.end(), counts.begin());
    };
    if ((!facts.ranks_magic || is_even(in_rank)) && (!facts.files_magic || is_even(in_file))) {
      shifts.push_back(shift);
    }
  }
  return shifts;
}

std::vector<int> diagonal_shifts(const Grid& tour, const Classification& facts) {
  if (facts.magic_diagonals == 0) return {};
  const int magic = tour.twice_magic_sum(tour.ranks()) / 2;
  const auto stays_magic = [&](int before, int after) { return before != magic || after == magic; };
  std::vector<int> shifts;
  for (const int shift : facts.magic_shifts) {
    const std::vector<int> sums = classify_sums(tour.shifted(shift)).diagonal_sums;
    if (std::ranges::equal(facts.diagonal_sums, sums, stays_magic)) shifts.push_back(shift);
  }
  return shifts;
}

bool has_other_class(const Grid& tour, const std::vector<int>& shifts) {
  if (shifts.empty()) return false;
  const Grid own = orient(tour, Orientation::kFrenicle);
  return std::any_of(shifts.begin(), shifts.end(), [&](int shift) {
    return orient(tour.shifted(shift), Orientation::kFrenicle) != own;
  });
}

std::string leap_code(Point from, Point to) {
  const int down = std::abs(from.row - to.row);
  const int across = std::abs(from.column - to.column);
  const int longer = std::max(down, across);
  return fmt::format("{}{}{}", std::min(down, across), longer > 9 ? "," : "", longer);
}

}  // namespace

std::string_view name_of(PathSymmetry symmetry) {
  constexpr std::array<std::string_view, 4> kNames{"none", "mirror", "half-turn", "quarter-turn"};
  return kNames.at(static_cast<std::size_t>(symmetry));
}

bool Classification::is_regular() const {
  return quartes && quartes->at(static_cast<std::size_t>(QuarteKind::kIrregular)) == 0;
}

Classification classify_sums(const Grid& grid) {
  // A broken grid may hold any numbers. Its sums stop at a bound that no tour's sums reach.
  const auto add = [&](int& sum, Point point) {
    constexpr long kBound = std::numeric_limits<int>::max() / 4;
    sum = static_cast<int>(std::clamp(long{sum} + grid.at(point), -kBound, kBound));
  };
  Classification facts;
  facts.rank_sums.resize(grid.ranks());
  facts.file_sums.resize(grid.files());
  for (int row = 0; row < grid.ranks(); ++row) {
    for (int column = 0; column < grid.files(); ++column) {
      add(facts.rank_sums[row], {row, column});
      add(facts.file_sums[column], {row, column});
    }
  }
  facts.ranks_magic = all_magic(grid, facts.rank_sums, grid.files());
  facts.files_magic = all_magic(grid, facts.file_sums, grid.ranks());

  if (grid.is_square()) {
    const int side = grid.ranks();
    const int magic = grid.twice_magic_sum(side) / 2;
    for (const bool rises : {false, true}) {
      int& sum = facts.diagonal_sums.emplace_back();
      for (int row = 0; row < side; ++row) add(sum, {row, rises ? side - 1 - row : row});
      facts.magic_diagonals += sum == magic ? 1 : 0;
      facts.diagonal_distance = facts.diagonal_distance.value_or(0) + std::abs(sum - magic);
    }
    facts.centre_magic = side % 2 == 1 && facts.magic_diagonals == 2 &&
                         facts.rank_sums[side / 2] == magic && facts.file_sums[side / 2] == magic;
  }
  facts.kind = magic_kind(grid, facts);
  return facts;
}

Classification classify(const Grid& tour) {
  const std::vector<Point> path = tour.path();
  Classification facts = classify_sums(tour);
  if (std::ssize(path) < tour.size()) return facts;
  facts.closed = is_knight_move(path.front(), path.back());
  facts.symmetry = path_symmetry(tour, path, facts.closed);
  if (facts.closed && (facts.ranks_magic || facts.files_magic)) {
    facts.magic_shifts = magic_shifts(tour, path, facts);
    facts.diagonal_shifts = diagonal_shifts(tour, facts);
  }
  facts.cyclic = facts.is_magic() && has_other_class(tour, facts.magic_shifts);
  if (splits_into_blocks(tour)) {
    facts.quartes.emplace();
    for (const QuarteKind kind : quarte_kinds(path)) {
      ++facts.quartes->at(static_cast<std::size_t>(kind));
    }
  }
  facts.code = facts.cyclic ? "00" : leap_code(path.front(), path.back());
  facts.ends = tour.name(path.front()) + '-' + tour.name(path.back());
  return facts;
}

}  // namespace mkt

#include "catalogue/classification.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "board/quartes.h"
#include "board/symmetry.h"

namespace mkt {
namespace {

bool all_magic(const Board& board, const std::vector<int>& sums, int length) {
  return std::all_of(sums.begin(), sums.end(),
                     [&](int sum) { return 2 * sum == board.twice_magic_sum(length); });
}

/// The kind of a tour that is magic one way, by its sums the other way.
MagicKind semi_magic_kind(const Board& board, std::vector<int> sums, int length) {
  std::sort(sums.begin(), sums.end());
  sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
  if (sums.size() == 2) return MagicKind::kQuasi;
  const bool is_near = sums.size() == 3 && 2 * sums[1] == board.twice_magic_sum(length);
  return is_near ? MagicKind::kNear : MagicKind::kSemi;
}

MagicKind magic_kind(const Board& board, const Classification& facts) {
  if (facts.is_magic())
    return facts.magic_diagonals == 2 ? MagicKind::kDiagonal : MagicKind::kMagic;
  if (facts.ranks_magic) return semi_magic_kind(board, facts.file_sums, board.ranks());
  if (facts.files_magic) return semi_magic_kind(board, facts.rank_sums, board.files());
  return MagicKind::kNone;
}

void add_sums(const Tour& tour, Classification& facts) {
  const Board& board = tour.board();
  facts.rank_sums.resize(board.ranks());
  facts.file_sums.resize(board.files());
  for (int row = 0; row < board.ranks(); ++row) {
    for (int column = 0; column < board.files(); ++column) {
      facts.rank_sums[row] += tour.at(board.cell(row, column));
      facts.file_sums[column] += tour.at(board.cell(row, column));
    }
  }
  facts.ranks_magic = all_magic(board, facts.rank_sums, board.files());
  facts.files_magic = all_magic(board, facts.file_sums, board.ranks());

  const int side = board.ranks();
  const int magic = board.twice_magic_sum(side) / 2;
  for (const Line& diagonal : board.diagonal_lines()) {
    const int sum = facts.diagonal_sums.emplace_back(tour.sum(diagonal));
    facts.magic_diagonals += sum == magic ? 1 : 0;
    facts.diagonal_distance = facts.diagonal_distance.value_or(0) + std::abs(sum - magic);
  }
  facts.centre_magic = side % 2 == 1 && facts.magic_diagonals == 2 &&
                       facts.rank_sums[side / 2] == magic && facts.file_sums[side / 2] == magic;
  facts.kind = magic_kind(board, facts);
}

PathSymmetry path_symmetry(const Tour& tour, const std::vector<Cell>& path, bool closed) {
  const Board& board = tour.board();
  const auto keeps_path = [&](const Symmetry& symmetry) {
    int previous = tour.at(symmetry.apply(board, path.front()));
    for (int i = 1; i < board.size() + (closed ? 1 : 0); ++i) {
      const int number = tour.at(symmetry.apply(board, path[i % board.size()]));
      const int step = std::abs(number - previous);
      if (step != 1 && !(closed && step == board.size() - 1)) return false;
      previous = number;
    }
    return true;
  };
  if (board.is_square() && keeps_path({.flips_rows = true, .transposes = true})) {
    return PathSymmetry::kQuarterTurn;
  }
  if (keeps_path({.flips_rows = true, .flips_columns = true})) return PathSymmetry::kHalfTurn;
  // A mirror fixes at most two cells of a path, so it is never a diagonal.
  const bool mirrors = keeps_path({.flips_rows = true}) || keeps_path({.flips_columns = true});
  return mirrors ? PathSymmetry::kMirror : PathSymmetry::kNone;
}

// Adding s takes N off each of the s highest numbers. So a magic line stays magic just when it
// holds its even share of those.
std::vector<int> magic_shifts(const Board& board, const std::vector<Cell>& path,
                              const Classification& facts) {
  std::vector<int> in_rank(board.ranks());
  std::vector<int> in_file(board.files());
  std::vector<int> shifts;
  for (int shift = 1; shift < board.size(); ++shift) {
    ++in_rank[board.row(path[board.size() - shift])];
    ++in_file[board.column(path[board.size() - shift])];
    const auto is_even = [](const std::vector<int>& counts) {
      return std::equal(counts.begin() + 1, counts.end(), counts.begin());
    };
    if ((!facts.ranks_magic || is_even(in_rank)) && (!facts.files_magic || is_even(in_file))) {
      shifts.push_back(shift);
    }
  }
  return shifts;
}

bool has_other_class(const Tour& tour, const std::vector<int>& shifts) {
  if (shifts.empty()) return false;
  const std::vector<Symmetry> group = symmetries_of(tour.board());
  const Tour own = arithmetic_form(tour, group);
  return std::any_of(shifts.begin(), shifts.end(),
                     [&](int shift) { return arithmetic_form(tour.shifted(shift), group) != own; });
}

std::string leap_code(const Board& board, Cell from, Cell to) {
  const int down = std::abs(board.row(from) - board.row(to));
  const int across = std::abs(board.column(from) - board.column(to));
  const int longer = std::max(down, across);
  return fmt::format("{}{}{}", std::min(down, across), longer > 9 ? "," : "", longer);
}

}  // namespace

std::string_view name_of(MagicKind kind) {
  constexpr std::array<std::string_view, 6> kNames{"not magic",  "semi-magic", "quasi-magic",
                                                   "near-magic", "magic",      "diagonally magic"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(PathSymmetry symmetry) {
  constexpr std::array<std::string_view, 4> kNames{"none", "mirror", "half-turn", "quarter-turn"};
  return kNames.at(static_cast<std::size_t>(symmetry));
}

bool Classification::is_regular() const {
  return quartes && quartes->at(static_cast<std::size_t>(QuarteKind::kIrregular)) == 0;
}

Classification classify(const Tour& tour) {
  const Board& board = tour.board();
  const std::vector<Cell> path = tour.path();
  Classification facts;
  add_sums(tour, facts);
  facts.closed = board.is_knight_move(path.front(), path.back());
  facts.symmetry = path_symmetry(tour, path, facts.closed);
  if (facts.closed && (facts.ranks_magic || facts.files_magic)) {
    facts.magic_shifts = magic_shifts(board, path, facts);
  }
  facts.cyclic = facts.is_magic() && has_other_class(tour, facts.magic_shifts);
  if (splits_into_blocks(board)) {
    facts.quartes.emplace();
    for (const QuarteKind kind : quarte_kinds(tour))
      ++facts.quartes->at(static_cast<std::size_t>(kind));
  }
  facts.code = facts.cyclic ? "00" : leap_code(board, path.front(), path.back());
  return facts;
}

}  // namespace mkt

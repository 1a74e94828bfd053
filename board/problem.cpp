#include "board/problem.h"

#include <algorithm>

namespace mkt {
namespace {

int count_magic(const Tour& tour, const std::vector<Line>& lines) {
  return static_cast<int>(std::count_if(lines.begin(), lines.end(),
                                        [&](const Line& line) { return tour.is_magic(line); }));
}

/// Lines that are asked for are all magic; under --strict, the others are not all magic.
bool lines_fit(const Tour& tour, std::vector<Line> (Board::*kind)() const, bool asked,
               bool strict) {
  if (!asked && !strict) return true;
  const std::vector<Line> lines = (tour.board().*kind)();
  return (count_magic(tour, lines) == std::ssize(lines)) == asked;
}

bool diagonals_fit(const Tour& tour, const Problem& problem) {
  if (problem.diagonal_sums) {
    const std::vector<Line> diagonals = problem.board.diagonal_lines();
    const int first = tour.sum(diagonals.at(0));
    const int second = tour.sum(diagonals.at(1));
    return std::array{std::min(first, second), std::max(first, second)} == *problem.diagonal_sums;
  }
  const auto magic = [&] { return count_magic(tour, problem.board.diagonal_lines()); };
  switch (problem.sums.diagonals) {
    case MagicDiagonals::kBoth:
      return magic() == 2;
    case MagicDiagonals::kAtLeastOne:
      return problem.strict ? magic() == 1 : magic() >= 1;
    case MagicDiagonals::kFree:
      break;
  }
  // Magic diagonals are a further step only for a tour whose ranks and files are magic.
  return !(problem.strict && problem.sums.ranks && problem.sums.files && magic() > 0);
}

/// Every symmetry keeps a turn (it maps the turn to itself or its inverse), and the kinds of
/// quarte.
bool keeps(const Symmetry& symmetry, const Problem& problem) {
  const Board& board = problem.board;
  if (symmetry.transposes && problem.sums.ranks != problem.sums.files) return false;
  // Reversal turns a diagonal's sum s into twice the magic sum less s.
  if (symmetry.reverses && problem.diagonal_sums) {
    const auto [low, high] = *problem.diagonal_sums;
    if (low + high != board.twice_magic_sum(board.files())) return false;
  }
  return std::all_of(problem.givens.begin(), problem.givens.end(), [&](const Given& given) {
    const Given image{symmetry.apply(board, given.cell),
                      symmetry.reverses ? board.size() + 1 - given.number : given.number};
    return std::find(problem.givens.begin(), problem.givens.end(), image) != problem.givens.end();
  });
}

}  // namespace

bool solves(const Tour& tour, const Problem& problem) {
  const Board& board = problem.board;
  const Sums& sums = problem.sums;
  const auto stands = [&](const Given& given) { return tour.at(given.cell) == given.number; };
  if (tour.board() != board || (problem.closed && !tour.is_closed())) return false;
  return lines_fit(tour, &Board::rank_lines, sums.ranks, problem.strict) &&
         lines_fit(tour, &Board::file_lines, sums.files, problem.strict) &&
         diagonals_fit(tour, problem) &&
         std::all_of(problem.givens.begin(), problem.givens.end(), stands) &&
         has_symmetry(tour, problem.symmetry) && is_built_from(tour, problem.quartes);
}

std::vector<Symmetry> group_of(const Problem& problem) {
  std::vector<Symmetry> group = symmetries_of(problem.board);
  std::erase_if(group, [&](const Symmetry& symmetry) { return !keeps(symmetry, problem); });
  return group;
}

std::vector<std::vector<LineSum>> sum_cases(const Problem& problem) {
  const Board& board = problem.board;
  std::vector<Line> magic;
  const auto add = [&](const std::vector<Line>& lines) {
    magic.insert(magic.end(), lines.begin(), lines.end());
  };
  if (problem.sums.ranks) add(board.rank_lines());
  if (problem.sums.files) add(board.file_lines());
  if (problem.sums.diagonals == MagicDiagonals::kBoth) add(board.diagonal_lines());

  std::vector<LineSum> sums;
  for (const Line& line : magic) {
    const int twice = board.twice_magic_sum(static_cast<int>(line.size()));
    if (twice % 2 != 0) return {};
    sums.push_back({line, twice / 2});
  }
  if (!problem.diagonal_sums) return {sums};

  const std::vector<Line> diagonals = board.diagonal_lines();
  const auto [low, high] = *problem.diagonal_sums;
  const auto with_diagonals = [&](int first, int second) {
    std::vector<LineSum> all = sums;
    all.push_back({diagonals.at(0), first});
    all.push_back({diagonals.at(1), second});
    return all;
  };
  if (low == high) return {with_diagonals(low, high)};
  return {with_diagonals(low, high), with_diagonals(high, low)};
}

}  // namespace mkt

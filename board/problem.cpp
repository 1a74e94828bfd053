#include "board/problem.h"

#include <algorithm>
#include <utility>

#include "board/line_sums.h"

namespace mkt {
namespace {

bool asks_about_lines(const Problem& problem) {
  return problem.sums.ranks || problem.sums.files || problem.strict || problem.magic_lines > 0 ||
         problem.kind != SemiMagicKind::kAny || !problem.rank_sums.empty() ||
         !problem.file_sums.empty();
}

bool diagonals_fit(const Tour& tour, const Problem& problem) {
  if (problem.diagonal_sums) {
    const std::vector<Line> diagonals = problem.board.diagonal_lines();
    const int first = tour.sum(diagonals.at(0));
    const int second = tour.sum(diagonals.at(1));
    return std::array{std::min(first, second), std::max(first, second)} == *problem.diagonal_sums;
  }
  const auto magic = [&] {
    return std::ranges::count_if(problem.board.diagonal_lines(),
                                 [&](const Line& line) { return tour.is_magic(line); });
  };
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

/// Reversal turns a line's sum s into twice the magic sum less s.
void reverse_numbering(SumList& list, int twice_magic_sum) {
  for (std::optional<int>& sum : list) {
    if (sum) sum = twice_magic_sum - *sum;
  }
}

}  // namespace

bool asks_for_diagonals(const Problem& problem) {
  return problem.diagonal_sums || problem.sums.diagonals != MagicDiagonals::kFree;
}

bool is_restricted(const Problem& problem) {
  return problem.symmetry != Turn::kNone || problem.quartes != Quartes::kAny;
}

bool solves(const Tour& tour, const Problem& problem) {
  const Board& board = problem.board;
  const auto stands = [&](const Given& given) { return tour.at(given.cell) == given.number; };
  if (tour.board() != board || (problem.closed && !tour.is_closed())) return false;
  return (!asks_about_lines(problem) || LineSums(tour).meet(problem)) &&
         diagonals_fit(tour, problem) &&
         std::all_of(problem.givens.begin(), problem.givens.end(), stands) &&
         has_symmetry(tour, problem.symmetry) && is_built_from(tour, problem.quartes);
}

// A member that is forgotten here would give too large a group, and so lose tours. The bindings
// name every member, so that a new one does not compile until its image has been thought about.
//
// Every symmetry keeps `strict`, `closed`, a turn (it maps the turn to itself or its inverse), the
// kinds of quarte, the number of different sums in a direction, and the numbers of magic lines and
// of magic diagonals.
Problem image_of(Problem problem, const Symmetry& symmetry) {
  auto& [board, sums, diagonal_sums, strict, closed, givens, turn, quartes, kind, magic_lines,
         rank_sums, file_sums] = problem;
  auto& [ranks_magic, files_magic, magic_diagonals] = sums;
  for (Given& given : givens) {
    given = {symmetry.apply(board, given.cell),
             symmetry.reverses ? board.size() + 1 - given.number : given.number};
  }
  std::ranges::sort(givens);
  if (symmetry.reverses) {
    reverse_numbering(rank_sums, board.twice_magic_sum(board.files()));
    reverse_numbering(file_sums, board.twice_magic_sum(board.ranks()));
  }
  if (symmetry.reverses && diagonal_sums) {
    const int twice = board.twice_magic_sum(board.files());
    const auto [low, high] = *diagonal_sums;
    diagonal_sums = {twice - high, twice - low};
  }
  if (symmetry.flips_rows) std::ranges::reverse(rank_sums);
  if (symmetry.flips_columns) std::ranges::reverse(file_sums);
  if (symmetry.transposes) {
    std::swap(ranks_magic, files_magic);
    std::swap(rank_sums, file_sums);
  }
  return problem;
}

std::vector<Symmetry> group_of(const Problem& problem) {
  // The identity puts the givens in order, should the problem not be validated.
  const Problem own = image_of(problem, {});
  std::vector<Symmetry> group = symmetries_of(problem.board);
  std::erase_if(group, [&](const Symmetry& symmetry) { return image_of(own, symmetry) != own; });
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
  const auto add_list = [&](const std::vector<Line>& lines, const SumList& list) {
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (const std::optional<int>& sum = list[i]) sums.push_back({lines.at(i), *sum});
    }
  };
  add_list(board.rank_lines(), problem.rank_sums);
  add_list(board.file_lines(), problem.file_sums);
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

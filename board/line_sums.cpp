#include "board/line_sums.h"

#include <algorithm>

namespace mkt {
namespace {

int count_magic(const std::vector<int>& sums, int twice_magic_sum) {
  return static_cast<int>(
      std::ranges::count_if(sums, [&](int sum) { return 2 * sum == twice_magic_sum; }));
}

bool list_fits(const std::vector<int>& sums, const SumList& list) {
  const auto fits = [](int sum, const std::optional<int>& wanted) {
    return sum == wanted.value_or(sum);
  };
  return list.empty() || std::ranges::equal(sums, list, fits);
}

}  // namespace

LineSums::LineSums(const Tour& tour)
    : board(tour.board()), ranks(board.ranks()), files(board.files()) {
  auto number = tour.numbers().begin();
  for (int& rank : ranks) {
    for (int& file : files) {
      rank += *number;
      file += *number++;
    }
  }
}

void LineSums::reverse() {
  for (int& sum : ranks) sum = board.twice_magic_sum(board.files()) - sum;
  for (int& sum : files) sum = board.twice_magic_sum(board.ranks()) - sum;
}

void LineSums::advance(Cell first) {
  for (int& sum : ranks) sum -= board.files();
  for (int& sum : files) sum -= board.ranks();
  ranks[board.row(first)] += board.size();
  files[board.column(first)] += board.size();
}

int LineSums::magic_ranks() const {
  return count_magic(ranks, board.twice_magic_sum(board.files()));
}

int LineSums::magic_files() const {
  return count_magic(files, board.twice_magic_sum(board.ranks()));
}

MagicKind LineSums::kind() const {
  const bool are_files_magic = magic_files() == board.files();
  if (magic_ranks() == board.ranks()) {
    return are_files_magic ? MagicKind::kMagic
                           : semi_magic_kind(files, board.twice_magic_sum(board.ranks()));
  }
  return are_files_magic ? semi_magic_kind(ranks, board.twice_magic_sum(board.files()))
                         : MagicKind::kNone;
}

bool LineSums::meet(const Problem& problem) const {
  // Lines that are asked for are all magic; under --strict, the others are not all magic.
  const auto fits = [&](bool are_magic, bool asked) {
    return are_magic == asked || (are_magic && !problem.strict);
  };
  const int in_ranks = magic_ranks();
  const int in_files = magic_files();
  const MagicKind wanted =
      problem.kind == SemiMagicKind::kQuasi ? MagicKind::kQuasi : MagicKind::kNear;
  return fits(in_ranks == board.ranks(), problem.sums.ranks) &&
         fits(in_files == board.files(), problem.sums.files) &&
         in_ranks + in_files >= problem.magic_lines && list_fits(ranks, problem.rank_sums) &&
         list_fits(files, problem.file_sums) &&
         (problem.kind == SemiMagicKind::kAny || kind() == wanted);
}

MagicKind kind_of(const Tour& tour) {
  // A count of ordinary tours asks this of millions, and the first rank and file settle most.
  const Board& board = tour.board();
  int rank = 0;
  int file = 0;
  for (int column = 0; column < board.files(); ++column) rank += tour.at(board.cell(0, column));
  for (int row = 0; row < board.ranks(); ++row) file += tour.at(board.cell(row, 0));
  if (2 * rank != board.twice_magic_sum(board.files()) &&
      2 * file != board.twice_magic_sum(board.ranks())) {
    return MagicKind::kNone;
  }
  const MagicKind kind = LineSums(tour).kind();
  if (kind != MagicKind::kMagic || !board.is_square()) return kind;
  const std::vector<Line> diagonals = board.diagonal_lines();
  return tour.is_magic(diagonals[0]) && tour.is_magic(diagonals[1]) ? MagicKind::kDiagonal : kind;
}

}  // namespace mkt

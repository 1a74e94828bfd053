#include "cli/problem_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "board/givens.h"
#include "cli/wording.h"
#include "partition/ledger/entry.h"
#include "reading/grid_reader.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

std::array<int, 2> parse_diagonal_sums(std::string_view text, const Board& board) {
  const std::size_t comma = text.find(',');
  const auto first = parse_number(text.substr(0, comma));
  const auto second = parse_number(text.substr(comma + 1));
  if (comma == std::string_view::npos || !first || !second) {
    throw InputError(
        fmt::format("--diagonal-sums needs two whole numbers, such as 264,256, not '{}'", text));
  }
  const auto [low, high] = std::minmax(*first, *second);
  const int most = board.files() * board.size();
  if (high > static_cast<std::uint64_t>(most)) {
    throw InputError(fmt::format(
        "--diagonal-sums: no diagonal of the {} board adds to more than {}", board.name(), most));
  }
  return {static_cast<int>(low), static_cast<int>(high)};
}

Turn parse_turn(std::string_view name, const Board& board) {
  if (name == "half-turn") return Turn::kHalf;
  if (name != "quarter-turn") {
    throw InputError(fmt::format("--symmetry is half-turn or quarter-turn, not '{}'", name));
  }
  if (!board.is_square()) {
    throw InputError(fmt::format("a quarter turn needs a square board, not {}", board.name()));
  }
  return Turn::kQuarter;
}

Quartes parse_quartes(std::string_view name) {
  if (name == "regular") return Quartes::kRegular;
  if (name == "squares-diamonds") return Quartes::kSquaresDiamonds;
  throw InputError(fmt::format("--quartes is regular or squares-diamonds, not '{}'", name));
}

void read_givens(const std::string& file, bool board_is_stated, Problem& problem) {
  PartialGrid grid = read_partial_grid_file(file);
  if (board_is_stated && grid.board != problem.board) {
    throw InputError(fmt::format("--board is {}, but the grid in {} is {}", problem.board.name(),
                                 file, grid.board.name()));
  }
  problem.board = grid.board;
  problem.givens = std::move(grid.givens);
}

}  // namespace

Sums parse_sums(std::string_view list) {
  Sums sums{.ranks = false, .files = false};
  if (list == "none") return sums;
  if (list.empty()) throw InputError("--sums needs a list, such as ranks,files or none");
  for (const std::string_view item : split_text(list, ',')) {
    const bool is_magic = item == "magic" || item == "diagonally-magic";
    const bool ranks = is_magic || item == "ranks" || item == "semi-magic";
    const bool files = is_magic || item == "files";
    const MagicDiagonals diagonals = item == "diagonals" || item == "diagonally-magic"
                                         ? MagicDiagonals::kBoth
                                     : item == "one-diagonal" ? MagicDiagonals::kAtLeastOne
                                                              : MagicDiagonals::kFree;
    if (!ranks && !files && diagonals == MagicDiagonals::kFree) {
      throw InputError(fmt::format(
          "--sums cannot take '{}' here: list any of ranks, files, diagonals and one-diagonal, or "
          "give one of none, semi-magic, magic and diagonally-magic",
          item));
    }
    sums = {sums.ranks || ranks, sums.files || files, std::max(sums.diagonals, diagonals)};
  }
  return sums;
}

void ProblemOptions::declare(std::vector<Option>& options) {
  options.insert(
      options.end(),
      {{"--board", "RxF", "R ranks and F files (default 8x8)", &board},
       {"--sums", "LIST",
        "Lines that must be magic: ranks, files, diagonals, one-diagonal or none (default "
        "ranks,files)",
        &sums},
       {"--diagonal-sums", "A,B", "The diagonals must add to these, in either order",
        &diagonal_sums},
       {"--strict", "", "Leave out tours in which a further kind of line is magic too", &strict},
       {"--closed", "", "The last cell is a knight's move from the first", &closed},
       {"--symmetry", "TURN", "A closed path that a half-turn or quarter-turn maps onto itself",
        &symmetry},
       {"--quartes", "KIND", "Only tours built from regular or squares-diamonds quartes", &quartes},
       {"--given", "FILE", "A partly filled grid to complete; it sets the board", &given}});
}

Problem ProblemOptions::problem() const {
  Problem stated{.strict = strict, .closed = closed};
  if (board) stated.board = Board::parse(*board);
  if (given) read_givens(*given, board.has_value(), stated);
  if (sums) stated.sums = parse_sums(*sums);
  if ((diagonal_sums || stated.sums.diagonals != MagicDiagonals::kFree) &&
      !stated.board.is_square()) {
    throw InputError(fmt::format("diagonals need a square board, not {}", stated.board.name()));
  }
  if (diagonal_sums) {
    stated.diagonal_sums = parse_diagonal_sums(*diagonal_sums, stated.board);
    stated.sums.diagonals = MagicDiagonals::kFree;
  }
  if (symmetry) stated.symmetry = parse_turn(*symmetry, stated.board);
  if (quartes) stated.quartes = parse_quartes(*quartes);
  if (const auto conflicts = given_conflicts(stated); !conflicts.empty()) {
    throw InputError(fmt::format("the givens in {} contradict the problem or each other:\n  {}",
                                 given.value_or(""), joined(conflicts, "\n  ")));
  }
  return stated;
}

}  // namespace mkt::cli

#include "board/theory.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace mkt {
namespace {

using Argument = std::optional<std::string>;

int short_side(const Board& board) { return std::min(board.ranks(), board.files()); }
int long_side(const Board& board) { return std::max(board.ranks(), board.files()); }
bool is_singly_even(int side) { return side % 4 == 2; }
bool wants_cycle(const Problem& problem) {
  return problem.closed || problem.symmetry != Turn::kNone;
}

Argument too_narrow(const Problem& problem) {
  if (short_side(problem.board) > 2) return {};
  return fmt::format("A knight cannot reach every cell of the {} board.", problem.board.name());
}

Argument odd_lines(const Board& board, std::string_view kind, int length) {
  if (length % 2 == 0) return {};
  if (board.size() % 2 == 0) {
    return fmt::format("A magic {} of the {} board would add to {}.5, which is not a whole number.",
                       kind, board.name(), board.twice_magic_sum(length) / 2);
  }
  return fmt::format(
      "A knight changes colour with each move, so the odd numbers fill one colour. Neighbouring "
      "{0}s of {1} cells then hold {2} and {3} odd numbers: one adds to an even sum and the other "
      "to an odd one, so the {0}s cannot all be magic.",
      kind, length, length / 2 + 1, length / 2);
}

Argument odd_ranks(const Problem& problem) {
  return problem.sums.ranks ? odd_lines(problem.board, "rank", problem.board.files()) : Argument{};
}

Argument odd_files(const Problem& problem) {
  return problem.sums.files ? odd_lines(problem.board, "file", problem.board.ranks()) : Argument{};
}

// A line of 4m + 2 cells holds 2m + 1 odd numbers, and its magic sum is (2m + 1)(N + 1), where
// 4 divides N. Each marked number adds a further 2 modulo 4, so their count is even.
Argument singly_even_sides(const Problem& problem) {
  const Board& board = problem.board;
  if (!problem.sums.ranks || !problem.sums.files) return {};
  if (!is_singly_even(board.ranks()) || !is_singly_even(board.files())) return {};
  return fmt::format(
      "Both sides of the {} board have the form 4k+2 (Jelliss, 2003). Mark the numbers 2, 3, 6, 7, "
      "10, 11 and so on. Counting modulo 4, each magic rank and file holds an even number of "
      "marks. Adding up every other rank and every other file, so do the black cells. But the "
      "marks come in {} pairs a knight's move apart, each with one black cell, and that is an odd "
      "number.",
      board.name(), board.size() / 4);
}

// On an odd square the diagonals have the corners' colour, which holds the odd numbers.
Argument diagonal_parity(const Problem& problem) {
  const Board& board = problem.board;
  if (!board.is_square()) return {};
  const int side = board.ranks();
  const int magic = board.twice_magic_sum(side) / 2;
  if (!problem.diagonal_sums && problem.sums.diagonals == MagicDiagonals::kFree) return {};
  for (const int sum : problem.diagonal_sums.value_or(std::array{magic, magic})) {
    if ((sum - side) % 2 == 0) continue;
    return fmt::format(
        "The {} cells of a long diagonal share a colour, so their numbers are {}. Their sum is "
        "therefore {}, and cannot be {}.",
        side, side % 2 == 0 ? "all even or all odd" : "all odd", side % 2 == 0 ? "even" : "odd",
        sum);
  }
  return {};
}

Argument list_total(const Board& board, std::string_view kind, const SumList& list) {
  int total = 0;
  for (const std::optional<int>& sum : list) {
    if (!sum) return {};
    total += *sum;
  }
  const int all = board.twice_magic_sum(board.size()) / 2;
  if (list.empty() || total == all) return {};
  return fmt::format("The sums of the {}s add to {}, but the numbers 1 to {} add to {}.", kind,
                     total, board.size(), all);
}

Argument list_parity(std::string_view kind, int length, const SumList& list) {
  for (const std::optional<int>& sum : list) {
    if (!sum || length % 2 != 0 || (*sum - length / 2) % 2 == 0) continue;
    return fmt::format(
        "A knight changes colour with each move, so the odd numbers fill half of each {} of {} "
        "cells. Its sum is therefore {}, and cannot be {}.",
        kind, length, length % 4 == 0 ? "even" : "odd", *sum);
  }
  return {};
}

Argument listed_sums(const Problem& problem) {
  const Board& board = problem.board;
  for (const Argument& argument :
       {list_total(board, "rank", problem.rank_sums), list_total(board, "file", problem.file_sums),
        list_parity("rank", board.files(), problem.rank_sums),
        list_parity("file", board.ranks(), problem.file_sums)}) {
    if (argument) return argument;
  }
  return {};
}

Argument no_cycle(const Problem& problem) {
  const Board& board = problem.board;
  if (!wants_cycle(problem)) return {};
  if (board.size() % 2 == 1) {
    return fmt::format(
        "A knight changes colour with each move, so a closed tour has an even number of cells, and "
        "the {} board has {}.",
        board.name(), board.size());
  }
  if (board.ranks() != 4 && board.files() != 4) return {};
  return "On a board 4 cells wide, each move from the two outer lines goes to the two inner ones. "
         "A closed tour would alternate between them, as it does between the colours, so all the "
         "outer cells would have one colour; they do not.";
}

Argument no_quarter_turn(const Problem& problem) {
  const Board& board = problem.board;
  if (problem.symmetry != Turn::kQuarter || !board.is_square() || board.ranks() % 4 != 0) return {};
  return fmt::format(
      "A quarter turn would carry the tour {} moves along itself, an even number, and so to a cell "
      "of the same colour. But a quarter turn of the {} board changes every cell's colour.",
      board.size() / 4, board.name());
}

Argument no_blocks(const Problem& problem) {
  if (problem.quartes == Quartes::kAny || splits_into_blocks(problem.board)) return {};
  return fmt::format(
      "A regular quarte lies in a 4x4 block, and such blocks do not fill the {} board.",
      problem.board.name());
}

// What follows is advice only: no answer depends on it.

bool has_tours(const Board& board) {
  const int length = long_side(board);
  if (short_side(board) == 3) return length == 4 || length >= 7;
  return short_side(board) > 2 && length > 4;
}

/// Ranks and files of boards that have a magic tour, either way round.
constexpr std::array<std::array<int, 2>, 5> kMagic{{{8, 8}, {12, 12}, {16, 16}, {4, 18}, {8, 10}}};

/// Of further boards that have a tour with magic ranks.
constexpr std::array<std::array<int, 2>, 10> kMagicRanks{
    {{4, 6}, {4, 8}, {4, 10}, {5, 6}, {6, 6}, {7, 4}, {8, 4}, {9, 4}, {10, 4}, {10, 10}}};

/// The same board, unless it has no tour, or is so long that even one is slow to find.
Board nearest_board(const Board& board) {
  constexpr int kShortened = 10;
  if (!has_tours(board)) return {5, 5};
  if (long_side(board) <= (short_side(board) == 4 ? kShortened : 16)) return board;
  return {std::min(board.ranks(), kShortened), std::min(board.files(), kShortened)};
}

/// With as many of the wanted ranks and files as are known to be possible.
Problem nearest_to(const Problem& problem) {
  const auto is_in = [](const auto& table, int ranks, int files) {
    return std::find(table.begin(), table.end(), std::array{ranks, files}) != table.end();
  };
  const auto has_magic = [&](const Board& board) {
    return is_in(kMagic, short_side(board), long_side(board));
  };
  Sums sums{.ranks = problem.sums.ranks, .files = problem.sums.files};
  if (sums.ranks && sums.files && has_magic(problem.board)) return {.board = problem.board};
  const Board board = nearest_board(problem.board);
  if (!has_magic(board)) {
    sums.ranks = sums.ranks && is_in(kMagicRanks, board.ranks(), board.files());
    sums.files = sums.files && !sums.ranks && is_in(kMagicRanks, board.files(), board.ranks());
  }
  return {.board = board, .sums = sums};
}

std::string command_for(const Problem& problem) {
  const auto [ranks, files, diagonals] = problem.sums;
  // The most cells on which a whole search is within reach of one machine.
  const int reach = ranks && files ? 72 : ranks || files ? 40 : 30;
  const char* sums = ranks && files ? "magic" : ranks ? "ranks" : files ? "files" : "none";
  return fmt::format("mkt {} --board {} --sums {}", problem.board.size() <= reach ? "run" : "find",
                     problem.board.name(), sums);
}

}  // namespace

std::optional<Impossibility> rule_out(const Problem& problem) {
  // The one cell of 1x1 is a tour, and magic in every way.
  if (problem.board.size() == 1) return {};
  for (const auto rule : {too_narrow, odd_ranks, odd_files, singly_even_sides, diagonal_parity,
                          listed_sums, no_cycle, no_quarter_turn, no_blocks}) {
    if (Argument argument = rule(problem)) {
      const Problem nearest = nearest_to(problem);
      return Impossibility{std::move(*argument), nearest, command_for(nearest)};
    }
  }
  return {};
}

}  // namespace mkt

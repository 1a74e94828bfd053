#include "tests/enumerator/sample_jobs.h"

#include <algorithm>

namespace mkt::samples {
namespace {

std::vector<Cell> unused_moves(const Board& board, Cell from, const std::vector<bool>& used) {
  std::vector<Cell> moves = board.knight_moves(from);
  std::erase_if(moves, [&](Cell cell) { return used[index(cell)]; });
  return moves;
}

/// Warnsdorff's rule with random ties, until it is stuck. Each cell uses up its image too.
std::vector<Cell> warnsdorff_path(const Board& board, const Symmetry& symmetry, Dice& dice) {
  std::vector<bool> used(board.size());
  std::vector<Cell> path;
  std::vector<Cell> moves{cell_at(dice.roll(0, board.size() - 1))};
  while (!moves.empty()) {
    std::pair<int, Cell> best{kMaxCells * kMaxCells, {}};
    for (const Cell cell : moves) {
      const int onward = static_cast<int>(unused_moves(board, cell, used).size());
      best = std::min(best, {onward * 100 + dice.roll(0, 110), cell});
    }
    path.push_back(best.second);
    used[index(best.second)] = true;
    used[index(symmetry.apply(board, best.second))] = true;
    moves = unused_moves(board, best.second, used);
  }
  return path;
}

}  // namespace

Tour beverley() {
  return {Board(8, 8),
          {1,  30, 47, 52, 5,  28, 43, 54, 48, 51, 2,  29, 44, 53, 6,  27, 31, 46, 49, 4,  25, 8,
           55, 42, 50, 3,  32, 45, 56, 41, 26, 7,  33, 62, 15, 20, 9,  24, 39, 58, 16, 19, 34, 61,
           40, 57, 10, 23, 63, 14, 17, 36, 21, 12, 59, 38, 18, 35, 64, 13, 60, 37, 22, 11}};
}

Tour dudeney() {
  return {Board(8, 8),
          {46, 55, 44, 19, 58, 9,  22, 7,  43, 18, 47, 56, 21, 6,  59, 10, 54, 45, 20, 41, 12, 57,
           8,  23, 17, 42, 53, 48, 5,  24, 11, 60, 52, 3,  32, 13, 40, 61, 34, 25, 31, 16, 49, 4,
           33, 28, 37, 62, 2,  51, 14, 29, 64, 39, 26, 35, 15, 30, 1,  50, 27, 36, 63, 38}};
}

Tour random_tour(const Board& board, Dice& dice) {
  for (;;) {
    const std::vector<Cell> path = warnsdorff_path(board, {}, dice);
    if (std::ssize(path) == board.size()) return Tour::from_path(board, path);
  }
}

Tour random_symmetric_tour(const Board& board, Dice& dice) {
  const Symmetry turn = symmetry_of(Turn::kHalf);
  for (;;) {
    std::vector<Cell> path = warnsdorff_path(board, turn, dice);
    if (2 * std::ssize(path) < board.size()) continue;
    if (!board.is_knight_move(path.back(), turn.apply(board, path.front()))) continue;
    for (int i = 0; i < board.size() / 2; ++i) path.push_back(turn.apply(board, path[i]));
    return Tour::from_path(board, path).shifted(dice.roll(0, board.size() - 1));
  }
}

Prefix cut(const Tour& tour, int low, int high) {
  const std::vector<Cell> path = tour.path();
  return {{path.begin(), path.begin() + low}, {path.rbegin(), path.rbegin() + high}};
}

Prefix random_cut(const Tour& tour, int gap, Dice& dice) {
  const int placed = tour.board().size() - gap;
  const int low = dice.roll(1, placed - 1);
  return cut(tour, low, placed - low);
}

Prefix random_walk(const Board& board, Prefix prefix, int depth, Dice& dice) {
  std::vector<bool> used(board.size());
  for (const Cell cell : prefix.low) used[index(cell)] = true;
  for (const Cell cell : prefix.high) used[index(cell)] = true;
  while (std::ssize(prefix.low) + std::ssize(prefix.high) < depth) {
    std::vector<Cell>& end = prefix.low.size() <= prefix.high.size() ? prefix.low : prefix.high;
    const std::vector<Cell> moves = unused_moves(board, end.back(), used);
    if (moves.empty()) break;
    end.push_back(moves[dice.roll(0, static_cast<int>(moves.size()) - 1)]);
    used[index(end.back())] = true;
  }
  return prefix;
}

std::vector<Prefix> all_ends(const Board& board) {
  std::vector<Prefix> ends;
  for (const Cell first : board.cells()) {
    for (const Cell last : board.cells()) {
      if (first != last) ends.push_back({{first}, {last}});
    }
  }
  return ends;
}

Prefix random_ends(const Board& board, Dice& dice) {
  for (;;) {
    const Cell first = cell_at(dice.roll(0, board.size() - 1));
    const Cell last = cell_at(dice.roll(0, board.size() - 1));
    const bool share_colour = board.colour(first) == board.colour(last);
    if (first != last && share_colour == (board.size() % 2 == 1)) return {{first}, {last}};
  }
}

std::vector<Prefix> chessboard_jobs(int depth, int count) {
  const Board board(8, 8);
  Dice dice(2003);
  std::vector<Prefix> jobs;
  while (std::ssize(jobs) < count) {
    Prefix job = random_walk(board, random_ends(board, dice), depth, dice);
    if (std::ssize(job.low) + std::ssize(job.high) == depth) jobs.push_back(std::move(job));
  }
  return jobs;
}

std::vector<LineSum> own_sums(const Tour& tour) {
  const Board& board = tour.board();
  std::vector<LineSum> sums;
  for (const auto& lines : {board.rank_lines(), board.file_lines(), board.diagonal_lines()}) {
    for (const Line& line : lines) sums.push_back({line, tour.sum(line)});
  }
  return sums;
}

}  // namespace mkt::samples

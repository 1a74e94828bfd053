#include "board/tour.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mkt {

namespace {

void require_all_cells(const Board& board, std::span<const int> numbers) {
  if (std::ssize(numbers) != board.size()) {
    throw std::invalid_argument("a tour needs one number for each cell");
  }
}

}  // namespace

Tour::Tour(Board board, std::vector<int> numbers) : board_(board), numbers_(std::move(numbers)) {
  require_all_cells(board_, numbers_);
}

Tour Tour::from_path(Board board, std::span<const Cell> path) {
  std::vector<int> numbers(board.size());
  int number = 0;
  for (const Cell cell : path) numbers.at(index(cell)) = ++number;
  return {board, std::move(numbers)};
}

void Tour::renumber(std::span<const int> numbers) {
  require_all_cells(board_, numbers);
  numbers_.assign(numbers.begin(), numbers.end());
}

int Tour::sum(const Line& line) const {
  int total = 0;
  for (const Cell cell : line) total += at(cell);
  return total;
}

bool Tour::is_magic(const Line& line) const {
  return 2 * sum(line) == board_.twice_magic_sum(static_cast<int>(line.size()));
}

bool Tour::is_knights_tour() const {
  std::vector<bool> seen(board_.size() + 1);
  for (const int number : numbers_) {
    if (number < 1 || number > board_.size() || seen[number]) return false;
    seen[number] = true;
  }
  const std::vector<Cell> cells = path();
  const auto is_break = [&](Cell from, Cell to) { return !board_.is_knight_move(from, to); };
  return std::adjacent_find(cells.begin(), cells.end(), is_break) == cells.end();
}

std::vector<Cell> Tour::path() const {
  std::vector<Cell> cells(board_.size());
  for (int i = 0; i < board_.size(); ++i) cells.at(numbers_[i] - 1) = cell_at(i);
  return cells;
}

bool Tour::is_closed() const {
  const std::vector<Cell> cells = path();
  return board_.is_knight_move(cells.front(), cells.back());
}

Tour Tour::shifted(int by) const {
  std::vector<int> numbers = numbers_;
  const int size = board_.size();
  for (int& number : numbers) number += number + by > size ? by - size : by;
  return {board_, std::move(numbers)};
}

}  // namespace mkt

#include "board/board.h"

#include <fmt/core.h>

#include <cctype>
#include <cstdlib>
#include <utility>

#include "board/grid.h"
#include "support/error.h"
#include "support/text.h"

namespace mkt {

Board::Board(int ranks, int files) : ranks_(ranks), files_(files) {
  if (ranks < 1 || files < 1) {
    throw InputError(fmt::format("board {} needs at least one rank and one file", name()));
  }
  if (ranks > kMaxCells / files) {
    throw InputError(fmt::format("board {} has more than {} cells, the limit", name(), kMaxCells));
  }
}

Board Board::parse(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const auto at = text.find(times);
    if (at == std::string_view::npos) continue;
    const auto ranks = parse_number(text.substr(0, at));
    const auto files = parse_number(text.substr(at + times.size()));
    if (!ranks || !files || !std::in_range<int>(std::max(*ranks, *files))) continue;
    return {static_cast<int>(*ranks), static_cast<int>(*files)};
  }
  throw InputError(
      fmt::format("'{}' is not a board: write ranks x files, such as 8x8, with at most {} cells",
                  text, kMaxCells));
}

std::string Board::name() const { return fmt::format("{}x{}", ranks_, files_); }

std::vector<Cell> Board::cells() const {
  std::vector<Cell> all(size());
  for (int i = 0; i < size(); ++i) all[i] = cell_at(i);
  return all;
}

std::string Board::name(Cell cell) const {
  return file_letters(column(cell)) + std::to_string(ranks_ - row(cell));
}

Cell Board::parse_cell(std::string_view text) const {
  constexpr int kLetters = 26;
  int file = 0;
  std::size_t letters = 0;
  for (; letters < text.size() && letters < 2; ++letters) {
    const int letter = std::tolower(static_cast<unsigned char>(text[letters]));
    if (letter < 'a' || letter > 'z') break;
    file = file * kLetters + letter - 'a' + 1;
  }
  const std::uint64_t rank = parse_number(text.substr(letters)).value_or(0);
  if (file < 1 || file > files_ || rank < 1 || std::cmp_greater(rank, ranks_)) {
    throw InputError(fmt::format("'{}' is not a cell of the {} board, which runs from a1 to {}",
                                 text, name(), name(cell(0, files_ - 1))));
  }
  return cell(ranks_ - static_cast<int>(rank), file - 1);
}

bool Board::is_knight_move(Cell from, Cell to) const {
  return std::abs((row(from) - row(to)) * (column(from) - column(to))) == 2;
}

std::vector<Cell> Board::knight_moves(Cell from) const {
  std::vector<Cell> moves;
  moves.reserve(8);
  for (const int down : {-2, -1, 1, 2}) {
    const int across = 3 - std::abs(down);
    const int to_row = row(from) + down;
    for (const int to_column : {column(from) - across, column(from) + across}) {
      if (to_row >= 0 && to_row < ranks_ && to_column >= 0 && to_column < files_) {
        moves.push_back(cell(to_row, to_column));
      }
    }
  }
  return moves;
}

std::vector<int> Board::distances(Cell from) const {
  std::vector<int> moves(size(), size());
  moves[index(from)] = 0;
  std::vector<Cell> reached{from};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Cell cell : knight_moves(reached[next])) {
      if (moves[index(cell)] < size()) continue;
      moves[index(cell)] = moves[index(reached[next])] + 1;
      reached.push_back(cell);
    }
  }
  return moves;
}

std::vector<Line> Board::rank_lines() const {
  std::vector<Line> lines(ranks_);
  for (const Cell each : cells()) lines[row(each)].push_back(each);
  return lines;
}

std::vector<Line> Board::file_lines() const {
  std::vector<Line> lines(files_);
  for (const Cell each : cells()) lines[column(each)].push_back(each);
  return lines;
}

std::vector<Line> Board::diagonal_lines() const {
  if (!is_square()) return {};
  std::vector<Line> lines(2);
  for (int i = 0; i < ranks_; ++i) {
    lines[0].push_back(cell(i, i));
    lines[1].push_back(cell(i, files_ - 1 - i));
  }
  return lines;
}

}  // namespace mkt

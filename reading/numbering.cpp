#include "reading/numbering.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "reading/rows.h"

namespace mkt::reading {
namespace {

constexpr int kHundred = 100;

/// How many numbers are a knight's move from the next. A tour has N - 1.
int count_moves(const Tour& grid) {
  const Board& board = grid.board();
  std::vector<int> places(board.size() + 1, -1);
  for (int i = 0; i < board.size(); ++i) {
    const int number = grid.numbers()[i];
    if (number >= 1 && number <= board.size()) places[number] = i;
  }
  int moves = 0;
  for (int number = 1; number < board.size(); ++number) {
    const int from = places[number];
    const int to = places[number + 1];
    if (from >= 0 && to >= 0 && board.is_knight_move(cell_at(from), cell_at(to))) ++moves;
  }
  return moves;
}

bool is_whole(const Tour& grid) { return count_moves(grid) == grid.board().size() - 1; }

FoundTour from_base(const Board& board, std::vector<int> numbers, int line) {
  if (fit_of(numbers).base == 1) return {{board, std::move(numbers)}, line};
  for (int& number : numbers) ++number;
  return {{board, std::move(numbers)}, line, {}, {"numbered from 0: 1 was added to each number"}};
}

/// Every shape of board; on each, the numbers in reading order, or as cells in order of visit.
std::vector<FoundTour> readings_of(const std::vector<int>& numbers, int line) {
  const int size = static_cast<int>(numbers.size());
  const Fit fit = fit_of(numbers);
  std::vector<FoundTour> readings;
  for (int ranks = kLeastSide; ranks <= size / kLeastSide; ++ranks) {
    if (size % ranks != 0) continue;
    const Board board(ranks, size / ranks);
    readings.push_back(from_base(board, numbers, line));
    readings.back().notes.push_back(fmt::format("read as {} rows of {}", ranks, size / ranks));
    if (!fit.is_exact()) continue;
    std::vector<Cell> path;
    path.reserve(size);
    for (const int number : numbers) path.push_back(cell_at(number - fit.base));
    readings.push_back({Tour::from_path(board, path), line});
    readings.back().notes.push_back(
        fmt::format("read as cells of the {} board in order of visit, with {} at top left",
                    board.name(), fit.base));
  }
  return readings;
}

/// Finds up to two tours whose numbers end in the table's digits.
class HundredsSearch {
 public:
  HundredsSearch(const Board& board, const Table& table) : board_(board), places_(kHundred) {
    for (int i = 0; i < table.size(); ++i) places_[table.values[i]].push_back(cell_at(i));
    extend();
  }

  [[nodiscard]] std::optional<Tour> only_tour() const {
    if (tours_.size() != 1 || steps_ > kMaxSteps) return {};
    return tours_.front();
  }

 private:
  static constexpr int kMaxSteps = 20000;

  void extend() {
    if (std::ssize(path_) == board_.size()) return tours_.push_back(Tour::from_path(board_, path_));
    for (const Cell cell : places_[(path_.size() + 1) % kHundred]) {
      if (tours_.size() > 1 || ++steps_ > kMaxSteps) return;
      if (!path_.empty() && !board_.is_knight_move(path_.back(), cell)) continue;
      if (std::find(path_.begin(), path_.end(), cell) != path_.end()) continue;
      path_.push_back(cell);
      extend();
      path_.pop_back();
    }
  }

  Board board_;
  std::vector<std::vector<Cell>> places_;
  std::vector<Cell> path_;
  std::vector<Tour> tours_;
  int steps_ = 0;
};

}  // namespace

Board board_at(int line, int ranks, int files) {
  if (ranks > kMaxCells / files) {
    refuse(line, fmt::format("a board of {}x{} has more than {} cells, the limit", ranks, files,
                             kMaxCells));
  }
  return {ranks, files};
}

bool lacks_hundreds(const Table& table) {
  if (table.size() < kHundred || table.size() > kMaxCells) return false;
  std::vector<int> unmatched(kHundred);
  for (int number = 1; number <= table.size(); ++number) ++unmatched[number % kHundred];
  return std::all_of(table.values.begin(), table.values.end(), [&](int value) {
    return value >= 0 && value < kHundred && unmatched[value]-- > 0;
  });
}

FoundTour from_table(const Table& table, int line) {
  const Board board = board_at(line, table.height(), table.width);
  FoundTour found = from_base(board, table.values, line);
  const int moves = count_moves(found.grid);
  if (moves == board.size() - 1) return found;

  if (lacks_hundreds(table)) {
    if (const std::optional<Tour> tour = HundredsSearch(board, table).only_tour()) {
      return {*tour, line, {}, {"the hundreds were restored, in the only way that gives a tour"}};
    }
    if (board.size() > kHundred) {
      refuse(line,
             "the grid has only the last two digits of its numbers, and they do not settle "
             "one tour: write the hundreds too");
    }
  }
  // Hardly a knight's move in it: perhaps its lines are not the ranks.
  if (2 * moves < board.size()) {
    const std::vector<FoundTour> others = readings_of(table.values, line);
    const auto is_tour = [](const FoundTour& other) { return is_whole(other.grid); };
    if (std::any_of(others.begin(), others.end(), is_tour))
      return from_sequence(table.values, line);
  }
  return found;
}

FoundTour from_sequence(const std::vector<int>& numbers, int line) {
  const int size = static_cast<int>(numbers.size());
  if (size > kMaxCells) {
    refuse(line, fmt::format("{} numbers are more than the limit of {} cells", size, kMaxCells));
  }
  const std::vector<FoundTour> readings = readings_of(numbers, line);
  const FoundTour* best = nullptr;
  int most = size / 2;
  for (const FoundTour& reading : readings) {
    const int moves = count_moves(reading.grid);
    if (moves == size - 1 && moves == most && reading.grid != best->grid) {
      refuse(line,
             fmt::format("the numbers are a tour both when {} and when {}: write them as a grid",
                         best->notes.back(), reading.notes.back()));
    }
    if (moves <= most) continue;
    best = &reading;
    most = moves;
  }
  if (best != nullptr) return *best;
  for (const FoundTour& reading : readings) {
    if (reading.grid.board().is_square()) return reading;
  }
  refuse(line, fmt::format("these {} numbers are a tour on no shape of board: check their count, "
                           "or write them as a grid",
                           size));
}

}  // namespace mkt::reading

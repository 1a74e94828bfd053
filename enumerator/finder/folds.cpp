#include "enumerator/finder/folds.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace mkt::finder {
namespace {

/// A start is dropped after so many with no tour, or after so many in all.
constexpr std::uint64_t kFoldNodes = 100'000;
constexpr std::uint64_t kMostFoldNodes = 2'000'000;
constexpr int kMostMisfits = 1;
/// So many cost as much as a node of the solver.
constexpr std::uint64_t kFoldNodesPerSolverNode = 200;

constexpr std::uint64_t only(int spot) { return std::uint64_t{1} << spot; }

/// The problem as the mirror sees it.
struct Sheet {
  int rows;
  int columns;
  bool magic_rows;
  const SumList& row_sums;
  const SumList& column_sums;
};

Sheet sheet_of(const Problem& problem, domains::CellMap mirror) {
  const Board& board = problem.board;
  if (mirror == domains::CellMap::kRankMirror) {
    return {board.ranks(), board.files(), problem.sums.ranks, problem.rank_sums, problem.file_sums};
  }
  return {board.files(), board.ranks(), problem.sums.files, problem.file_sums, problem.rank_sums};
}

/// Reversing the tour swaps A and B, so A may be the shorter.
std::vector<int> lengths_on(const Sheet& sheet) {
  std::vector<int> lengths;
  for (int length = sheet.columns; 4 * length <= sheet.rows * sheet.columns;
       length += sheet.columns) {
    if (length % (sheet.rows / 2) == 0) lengths.push_back(length);
  }
  return lengths;
}

}  // namespace

bool Folds::suits(const Problem& problem, domains::CellMap mirror) {
  const Sheet sheet = sheet_of(problem, mirror);
  const bool has_kind = problem.kind != SemiMagicKind::kAny;
  const bool asks = sheet.magic_rows
                        ? problem.sums.ranks && problem.sums.files
                        : has_kind || problem.magic_lines > 0 || !sheet.row_sums.empty();
  return asks && sheet.rows % 2 == 0 && sheet.columns % 2 == 0 && sheet.columns > 2 &&
         problem.board.size() <= 2 * kMostSpots && !lengths_on(sheet).empty() &&
         sheet.column_sums.empty() && problem.givens.empty() && problem.symmetry == Turn::kNone &&
         problem.quartes == Quartes::kAny;
}

Folds::Folds(const Problem& problem, domains::CellMap mirror, Random& random)
    : problem_(problem), random_(random), route_(problem.board.size() / 2) {
  const Board& board = problem.board;
  const Sheet sheet = sheet_of(problem, mirror);
  lengths_ = lengths_on(sheet);
  most_wrong_ = sheet.magic_rows ? 0 : (sheet.rows + sheet.columns - problem.magic_lines) / 2;
  rows_.resize(sheet.rows / 2);
  columns_.resize(sheet.columns);
  const int twice = board.twice_magic_sum(sheet.columns);
  for (int row = 0; row < sheet.rows / 2; ++row) {
    for (int column = 0; column < sheet.columns; ++column) {
      const Cell cell = mirror == domains::CellMap::kRankMirror ? board.cell(row, column)
                                                                : board.cell(column, row);
      Spot spot{{cell, image(board, mirror, cell)}, {1, -1}, row, column, 0};
      if (board.colour(cell) == 1) spot = {{spot.cells[1], cell}, {-1, 1}, row, column, 0};
      rows_[row].spots |= only(static_cast<int>(spots_.size()));
      spots_.push_back(spot);
    }
    if (sheet.row_sums.empty()) continue;
    if (const auto sum = sheet.row_sums[sheet.rows - 1 - row]) rows_[row].listed = twice - 2 * *sum;
    if (const auto sum = sheet.row_sums[row]) rows_[row].listed = 2 * *sum - twice;
  }
  for (Spot& spot : spots_) {
    for (int other = 0; other < std::ssize(spots_); ++other) {
      if (board.is_knight_move(spot.cells[0], spots_[other].cells[1]))
        spot.neighbours |= only(other);
    }
  }
}

/// The tour runs a..b, c..d, and then through their images: b'..a', d'..c'.
bool Folds::choose_ends() {
  const auto next_to = [&](int spot) {
    Spots rest = spots_[spot].neighbours;
    for (int skipped = random_.below(std::popcount(rest)); skipped > 0; --skipped) rest &= rest - 1;
    return std::countr_zero(rest);
  };
  const int d = route_.back() = random_.below(std::ssize(spots_));
  const int a = route_.front() = next_to(d);
  const int b = route_[length_ - 1] = next_to(d);
  const int c = route_[length_] = next_to(b);
  return std::popcount(only(a) | only(b) | only(c) | only(d)) == 4 &&
         (!problem_.closed || (spots_[a].neighbours & only(c)) != 0);
}

/// How many of the full rows must change, at least.
int Folds::misfits(Spots free) const {
  int unlike_list = 0;
  int wrong = 0;
  int magic = 0;
  int most_alike = 0;
  const auto is_full = [&](const Row& row) { return (row.spots & free) == 0; };
  for (const Row& row : rows_) {
    if (!is_full(row)) continue;
    if (row.lead != row.listed.value_or(row.lead)) ++unlike_list;
    ++(row.lead == 0 ? magic : wrong);
    if (row.lead == 0 || problem_.kind == SemiMagicKind::kAny) continue;
    const auto alike = std::ranges::count_if(rows_, [&](const Row& other) {
      return is_full(other) && std::abs(other.lead) == std::abs(row.lead);
    });
    most_alike = std::max(most_alike, static_cast<int>(alike));
  }
  const int unlike_kind =
      problem_.kind == SemiMagicKind::kAny
          ? 0
          : wrong - most_alike + (problem_.kind == SemiMagicKind::kQuasi ? magic : 0);
  return std::max({unlike_list, unlike_kind, wrong - most_wrong_});
}

/// `sign` is 1 to put the number on the spot, and -1 to take it back.
inline void Folds::count(int number, int spot, int sign) {
  const Spot& at = spots_[spot];
  Row& row = rows_[at.row];
  const int side = sign * at.sides[(number + first_colour_) & 1];
  const int half = static_cast<int>(route_.size());
  row.lead += side * (2 * number + 1 - length_ - (number < length_ ? half : 2 * half));
  if (number >= length_) return;
  row.in_a += sign;
  columns_[at.column] += sign;
}

void Folds::extend(int number, Spots free) {
  const int last = number < length_ ? length_ - 1 : static_cast<int>(route_.size()) - 1;
  const Spots around = spots_[route_[number - 1]].neighbours;
  if (number == last) {
    if ((around & only(route_[last])) == 0) return;
    return free == 0 ? report() : extend(length_ + 1, free);
  }
  if (++nodes_ > budget_ || (spots_[route_[last]].neighbours & free) == 0) return;
  Spots open = free | only(route_.back());
  if (number < length_) open |= only(route_[length_ - 1]) | only(route_[length_]);
  // A neighbour with only one other way in or out must come next.
  Spots next = around & free;
  for (Spots rest = next; rest != 0; rest &= rest - 1) {
    const Spots ways = spots_[std::countr_zero(rest)].neighbours & open;
    next &= (ways & (ways - 1)) == 0 ? rest & -rest : ~Spots{0};
  }
  const int turn = static_cast<int>(nodes_ * 0x9e3779b97f4a7c15 >> 58);
  for (next = std::rotr(next, turn); next != 0; next &= next - 1) {
    const int spot = route_[number] = (std::countr_zero(next) + turn) % kMostSpots;
    const Row& row = rows_[spots_[spot].row];
    const Spots left = free & ~only(spot);
    count(number, spot, 1);
    if ((number >= length_ || (row.in_a * std::ssize(rows_) <= length_ &&
                               columns_[spots_[spot].column] * std::ssize(columns_) <= length_)) &&
        ((row.spots & left) != 0 || misfits(left) <= kMostMisfits)) {
      extend(number + 1, left);
    }
    count(number, spot, -1);
  }
}

/// Tours that come near have more like them in the same part of the tree, so the start goes on.
void Folds::report() {
  const int half = static_cast<int>(route_.size());
  Path path(problem_.board.size());
  for (int number = 0; number < half; ++number) {
    const int colour = (number + first_colour_) % 2;
    const int partner = (number < length_ ? half : 2 * half) + length_ - 1 - number;
    path[number] = spots_[route_[number]].cells[colour];
    path[partner] = spots_[route_[number]].cells[1 - colour];
  }
  (*sink_)(path);
  budget_ = std::min(nodes_ + kFoldNodes, last_node_);
}

std::uint64_t Folds::step(const PathSink& sink) {
  sink_ = &sink;
  length_ = random_.pick(lengths_);
  first_colour_ = random_.below(2);
  if (!choose_ends()) return 1;
  const std::array ends{0, length_ - 1, length_, static_cast<int>(route_.size()) - 1};
  Spots free = ~Spots{0} >> (kMostSpots - spots_.size());
  for (const int number : ends) {
    count(number, route_[number], 1);
    free &= ~only(route_[number]);
  }
  const std::uint64_t before = nodes_;
  budget_ = nodes_ + kFoldNodes;
  last_node_ = nodes_ + kMostFoldNodes;
  extend(1, free);
  for (const int number : ends) count(number, route_[number], -1);
  return 1 + (nodes_ - before) / kFoldNodesPerSolverNode;
}

}  // namespace mkt::finder

#include "finder/mirrors.h"

#include <algorithm>
#include <limits>

namespace mkt::finder {
namespace {

/// So many numbers are left to the solver, or up to kMoreMiddleNumbers more.
constexpr int kMiddleNumbers = 24;
constexpr int kMoreMiddleNumbers = 8;
constexpr std::uint64_t kMiddleNodes = 500;
/// What the knights' walk costs, in nodes of the solver.
constexpr std::uint64_t kWalkCost = 3;

// What a pair of moves weighs, against one more way on.
constexpr double kUnlikeImages = 1.5;
/// Each attempt takes a weight between 0 and this.
constexpr double kUnevenLine = 12;
constexpr double kChance = 1.5;

}  // namespace

bool Mirrors::suits(const Problem& problem) {
  const Board& board = problem.board;
  const int length = problem.sums.ranks ? board.files() : board.ranks();
  return problem.sums.ranks != problem.sums.files && length % 2 == 0 &&
         board.size() > kMiddleNumbers + kMoreMiddleNumbers && problem.givens.size() == 2 &&
         given_ends(problem) && !is_restricted(problem);
}

Mirrors::Mirrors(const Problem& problem, domains::Solver& solver, Random& random)
    : board_(problem.board),
      lines_are_ranks_(problem.sums.ranks),
      ends_(given_ends(problem).value()),
      solver_(solver),
      random_(random) {
  for (const Cell cell : board_.cells()) moves_.push_back(board_.knight_moves(cell));
}

int Mirrors::line_of(Cell cell) const {
  return lines_are_ranks_ ? board_.row(cell) : board_.column(cell);
}

void Mirrors::place(Cell cell, int number) {
  placed_.push_back({cell, number});
  visited_[index(cell)] = true;
  for (const Cell neighbour : moves_[index(cell)]) --ways_on_[index(neighbour)];
  excess_[line_of(cell)] += 2 * number - board_.size() - 1;
}

/// Of placing this low number and its partner on the cells.
double Mirrors::cost_of(Ends cells, int number) const {
  const auto [low, high] = cells;
  const auto mirror =
      lines_are_ranks_ ? domains::CellMap::kFileMirror : domains::CellMap::kRankMirror;
  const double cost = ways_on_[index(low)] + ways_on_[index(high)];
  if (image(board_, mirror, low) == high) return cost;
  if (line_of(low) == line_of(high)) return cost + kUnlikeImages;
  // Half the growth of the two lines' squared excesses, in units of this pair's.
  const double lead = excess_[line_of(high)] - excess_[line_of(low)];
  return cost + kUnlikeImages + evenness_ * (1 + lead / (board_.size() + 1 - 2 * number));
}

/// Nothing, if a knight is stuck.
std::optional<Ends> Mirrors::next_cells(Ends from, int number) {
  std::optional<Ends> best;
  double least = std::numeric_limits<double>::max();
  for (const Cell low : moves_[index(from.first)]) {
    for (const Cell high : moves_[index(from.last)]) {
      if (visited_[index(low)] || visited_[index(high)]) continue;
      const double cost = cost_of({low, high}, number) + kChance * random_.fraction();
      if (cost < least) {
        least = cost;
        best = {low, high};
      }
    }
  }
  return best;
}

std::uint64_t Mirrors::step(const PathSink& sink) {
  placed_.clear();
  visited_.assign(board_.size(), false);
  excess_.assign(std::max(board_.ranks(), board_.files()), 0);
  ways_on_.clear();
  for (const std::vector<Cell>& moves : moves_) ways_on_.push_back(static_cast<int>(moves.size()));

  evenness_ = kUnevenLine * random_.fraction();
  const int pairs = (board_.size() - kMiddleNumbers - random_.between(0, kMoreMiddleNumbers)) / 2;
  std::optional<Ends> cells = ends_;
  for (int number = 1; number <= pairs; ++number) {
    if (!cells) return kWalkCost;
    place(cells->first, number);
    place(cells->last, board_.size() + 1 - number);
    cells = next_cells(*cells, number + 1);
  }
  const domains::Structure none;
  const domains::Task task{none, placed_, board_.colour(ends_.first), kMiddleNodes, &random_};
  return kWalkCost + solver_.solve(task, sink).nodes;
}

}  // namespace mkt::finder

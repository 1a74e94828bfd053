#include "tests/support/tours.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <stdexcept>

#include "enumerator/searcher.h"
#include "reading/grid_reader.h"
#include "tests/support/temp_dir.h"

namespace mkt::test {

const std::vector<Tour>& published_tours() {
  static const std::vector<Tour> tours = [] {
    std::vector<Tour> all;
    for (const FoundTour& found : read_tour_file(source_path("data/published.txt"))) {
      all.push_back(found.grid);
    }
    return all;
  }();
  return tours;
}

const Tour& published_on(const Board& board) {
  for (const Tour& tour : published_tours()) {
    if (tour.board() == board) return tour;
  }
  throw std::out_of_range("no published tour on " + board.name());
}

std::vector<Tour> all_solutions(const Problem& problem) {
  std::vector<Prefix> ends;
  for (const Cell first : problem.board.cells()) {
    for (const Cell last : problem.board.cells()) {
      if (first != last || problem.board.size() == 1) ends.push_back({{first}, {last}});
    }
  }
  const BatchResult batch = make_searcher(problem)->search(ends, std::numeric_limits<int>::max());
  if (batch.finished.size() != ends.size()) throw std::length_error("too large a search");
  std::vector<Tour> tours;
  for (const PrefixResult& result : batch.finished) {
    tours.insert(tours.end(), result.tours.begin(), result.tours.end());
  }
  return tours;
}

std::vector<Problem> restrictions_on(const Board& board) {
  std::vector<Problem> problems;
  const auto add = [&]() -> Problem& { return problems.emplace_back(any_tour(board)); };
  add();
  add().sums.ranks = true;
  add().sums.files = true;
  add().sums = {};
  add().closed = true;
  add().symmetry = Turn::kHalf;
  add().quartes = Quartes::kRegular;
  for (int lines = 1; lines <= board.ranks() + board.files(); ++lines) {
    add().magic_lines = lines;
    Problem& strict = add();
    strict.strict = true;
    strict.magic_lines = lines;
  }
  for (const SemiMagicKind kind : {SemiMagicKind::kQuasi, SemiMagicKind::kNear}) {
    for (const int lines : {0, board.ranks() + 1, board.ranks() + board.files() - 1}) {
      problems.push_back(
          {.board = board, .sums = {.files = false}, .kind = kind, .magic_lines = lines});
    }
  }
  if (!board.is_square()) return problems;
  add().symmetry = Turn::kQuarter;
  add().sums.diagonals = MagicDiagonals::kAtLeastOne;
  add().sums.diagonals = MagicDiagonals::kBoth;
  for (int sum = 55; sum < 76; ++sum) add().diagonal_sums = {{sum, 75}};
  return problems;
}

int shared_moves(const Tour& one, const Tour& other) {
  const std::vector<Cell> path = one.path();
  int best = 0;
  for (const Symmetry& symmetry : symmetries_of(one.board())) {
    if (symmetry.reverses) continue;
    const auto number_at = [&](Cell cell) { return other.at(symmetry.apply(one.board(), cell)); };
    int shared = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      if (std::abs(number_at(path[i]) - number_at(path[i - 1])) == 1) ++shared;
    }
    best = std::max(best, shared);
  }
  return best;
}

bool are_relatives(const Tour& one, const Tour& other) {
  return 100 * shared_moves(one, other) >= 80 * (one.board().size() - 1);
}

}  // namespace mkt::test

#include "board/givens.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "support/text.h"

namespace mkt {
namespace {

using Conflicts = std::vector<std::string>;

std::string name_of(const Board& board, const Given& given) {
  return fmt::format("{} on {}", given.number, board.name(given.cell));
}

std::string names_of(const Board& board, const std::vector<Given>& givens) {
  std::vector<std::string> names(givens.size());
  std::ranges::transform(givens, names.begin(), [&](Given given) { return name_of(board, given); });
  return in_prose(names);
}

/// If each given can be reached from the one before it, each can be reached from any other.
void check_moves(const Problem& problem, Conflicts& conflicts) {
  const Board& board = problem.board;
  std::vector<Given> givens = problem.givens;
  std::ranges::sort(givens, {}, &Given::number);
  const auto check = [&](const Given& from, const Given& to, int steps) {
    const std::string names = names_of(board, {from, to});
    if ((board.colour(from.cell) + board.colour(to.cell) + steps) % 2 != 0) {
      conflicts.push_back(fmt::format("{} must be on {}, since each move changes colour", names,
                                      steps % 2 == 0 ? "the same colour" : "different colours"));
    } else if (board.distances(from.cell)[index(to.cell)] > steps) {
      conflicts.push_back(steps == 1
                              ? names + " are not a knight's move apart"
                              : fmt::format("{} are more than {} moves apart", names, steps));
    }
  };
  for (std::size_t i = 1; i < givens.size(); ++i) {
    check(givens[i - 1], givens[i], givens[i].number - givens[i - 1].number);
  }
  const Given& first = givens.front();
  if (board.size() % 2 == 1) {
    if ((board.colour(first.cell) + first.number) % 2 == 1) return;
    conflicts.push_back(name_of(board, first) +
                        " is on the wrong colour: on this board the odd numbers have the corners'");
  } else if (problem.closed || problem.symmetry != Turn::kNone) {
    check(givens.back(), first, board.size() + first.number - givens.back().number);
  }
}

std::string name_of(const Board& board, const Line& line) {
  return fmt::format("{} to {}", board.name(line.front()), board.name(line.back()));
}

/// A line's blanks take different numbers that are not given anywhere.
Conflicts sum_conflicts(const Problem& problem, const std::vector<LineSum>& sums) {
  std::vector<int> unused(problem.board.size());
  std::iota(unused.begin(), unused.end(), 1);
  for (const Given& given : problem.givens) std::erase(unused, given.number);
  Conflicts conflicts;
  for (const LineSum& wanted : sums) {
    std::vector<Given> on_line;
    int sum = 0;
    for (const Given& given : problem.givens) {
      if (std::ranges::count(wanted.line, given.cell) == 0) continue;
      on_line.push_back(given);
      sum += given.number;
    }
    const auto blanks = std::ssize(wanted.line) - std::ssize(on_line);
    const int least = std::accumulate(unused.begin(), unused.begin() + blanks, sum);
    const int most = std::accumulate(unused.end() - blanks, unused.end(), sum);
    if (on_line.empty() || (least <= wanted.sum && wanted.sum <= most)) continue;
    const bool is_over = least > wanted.sum;
    conflicts.push_back(fmt::format("{} make the line {} add to {}{}, not {}",
                                    names_of(problem.board, on_line),
                                    name_of(problem.board, wanted.line),
                                    blanks == 0 ? ""
                                    : is_over   ? "at least "
                                                : "at most ",
                                    is_over ? least : most, wanted.sum));
  }
  return conflicts;
}

/// It is enough that one case of the sums can be met.
void check_sums(const Problem& problem, Conflicts& conflicts) {
  Conflicts found;
  for (const std::vector<LineSum>& sums : sum_cases(problem)) {
    found = sum_conflicts(problem, sums);
    if (found.empty()) return;
  }
  conflicts.insert(conflicts.end(), found.begin(), found.end());
}

/// On a board with even sides, either turn puts numbers half a tour apart on opposite cells.
void check_turn(const Problem& problem, Conflicts& conflicts) {
  const Board& board = problem.board;
  if (problem.symmetry == Turn::kNone || board.ranks() % 2 != 0 || board.files() % 2 != 0) return;
  for (const Given& first : problem.givens) {
    for (const Given& second : problem.givens) {
      const bool are_opposite = symmetry_of(Turn::kHalf).apply(board, first.cell) == second.cell;
      const bool are_half_apart = second.number - first.number == board.size() / 2;
      if (first.number >= second.number || are_opposite == are_half_apart) continue;
      conflicts.push_back(
          fmt::format("{} break the symmetry, which puts numbers {} apart on opposite cells",
                      names_of(board, {first, second}), board.size() / 2));
    }
  }
}

void check_quartes(const Problem& problem, Conflicts& conflicts) {
  const Board& board = problem.board;
  if (problem.quartes == Quartes::kAny || !splits_into_blocks(board)) return;
  const std::vector<Quarte> allowed = allowed_quartes(board, problem.quartes);
  std::vector<std::vector<Given>> by_quarte(board.size() / kQuarteLength);
  for (const Given& given : problem.givens) {
    by_quarte[(given.number - 1) / kQuarteLength].push_back(given);
  }
  for (const std::vector<Given>& givens : by_quarte) {
    const auto has_them = [&](const Quarte& quarte) {
      return std::ranges::all_of(givens, [&](const Given& given) {
        return quarte[(given.number - 1) % kQuarteLength] == given.cell;
      });
    };
    if (std::ranges::any_of(allowed, has_them)) continue;
    conflicts.push_back(names_of(board, givens) + " fit no quarte of the kinds asked for");
  }
}

}  // namespace

std::vector<std::string> given_conflicts(const Problem& problem) {
  Conflicts conflicts;
  if (problem.givens.empty()) return conflicts;
  for (const auto check : {check_moves, check_sums, check_turn, check_quartes}) {
    check(problem, conflicts);
  }
  return conflicts;
}

}  // namespace mkt

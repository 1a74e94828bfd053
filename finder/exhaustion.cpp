#include "finder/exhaustion.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "board/ends.h"
#include "enumerator/engines.h"

namespace mkt::finder {
namespace {

/// On larger boards no engine gets to any tour, unless it has quartes.
constexpr int kMostSweptCells = 96;
/// A kernel needs long steps to fill its lanes, but other sources may be done in less time than
/// one of those. So the steps grow: each is an eighth of the work so far.
constexpr std::uint64_t kStepDivisor = 8;
/// The work on a prefix that overruns is lost, so it is split into many at once.
constexpr std::size_t kFewestParts = 12;

SearchOptions by_ends() { return {.tree = std::string(kEndsTree)}; }

/// Each prefix has its ends anyway, and the fastest engines take no givens.
Problem without_given_ends(Problem problem) {
  std::erase_if(problem.givens, [&](const Given& given) {
    return given.number == 1 || given.number == problem.board.size();
  });
  return problem;
}

std::string_view engine_of(const Problem& problem) {
  return chosen_engine(without_given_ends(problem), by_ends()).name;
}

bool fits_givens(Ends ends, const Problem& problem) {
  return std::ranges::all_of(problem.givens, [&](const Given& given) {
    return (given.cell == ends.first) == (given.number == 1) &&
           (given.cell == ends.last) == (given.number == problem.board.size());
  });
}

}  // namespace

bool Exhaustion::suits(const Problem& problem) {
  const int size = problem.board.size();
  // A problem that asks for next to nothing leaves an engine nothing to prune with.
  const Sums none{.ranks = false, .files = false};
  if (problem == Problem{.board = problem.board, .sums = none, .closed = problem.closed})
    return false;
  return size > 1 && engine_of(problem) != "domains" &&
         (size <= kMostSweptCells || problem.quartes != Quartes::kAny);
}

Exhaustion::Pace Exhaustion::pace_of(const Problem& problem) {
  const Board& board = problem.board;
  const auto [ranks, files, diagonals] = problem.sums;
  if (engine_of(problem) == "weights") return {5, 5000, 400'000};
  if (problem.quartes != Quartes::kAny) return {50, 1500, 100'000};
  // With no magic line, a long step would meet more tours than a finder can hold.
  if (!ranks && !files) return {50, 1500, 100'000};
  // No other source is quicker here.
  if (ranks && files && std::min(board.ranks(), board.files()) == 4)
    return {50, 2'000'000, 2'000'000};
  return {50, 30'000, 2'000'000};
}

Exhaustion::Exhaustion(const Problem& problem, Random& random)
    : board_(problem.board),
      pace_(pace_of(problem)),
      random_(random),
      searcher_(make_searcher(without_given_ends(problem), by_ends())) {
  const bool closed = problem.closed || problem.symmetry != Turn::kNone;
  for (const auto [first, last] : least_ends(problem)) {
    if (closed && !board_.is_knight_move(first, last)) continue;
    if (fits_givens({first, last}, problem)) queues_.push_back({Prefix{{first}, {last}}});
  }
  random_.shuffle(queues_);
}

/// Each tour below the prefix is below just one of the parts. The prefix must not fill the board.
std::vector<Prefix> Exhaustion::split(const Prefix& prefix) {
  std::vector<Prefix> parts{prefix};
  int placed = static_cast<int>(prefix.low.size() + prefix.high.size());
  for (; parts.size() < kFewestParts && placed < board_.size(); ++placed) {
    for (const Prefix& part : std::exchange(parts, {})) {
      std::ranges::move(extensions_of(part, board_), std::back_inserter(parts));
    }
  }
  random_.shuffle(parts);
  return parts;
}

std::uint64_t Exhaustion::step(const PathSink& sink) {
  turn_ = (turn_ + 1) % queues_.size();
  std::vector<Prefix>& queue = queues_[turn_];
  const BatchResult batch =
      searcher_->search(queue, std::clamp(nodes_ / kStepDivisor, pace_.least, pace_.most));
  nodes_ += batch.nodes;
  std::uint64_t cost = 1 + batch.finished.size() + batch.nodes / pace_.per_solver_node;
  for (const PrefixResult& result : batch.finished) {
    for (const Tour& tour : result.tours) sink(tour.path());
    cost += result.tours.size();
  }

  if (batch.finished.empty()) {
    const std::vector<Prefix> parts = split(queue.front());
    queue.insert(queue.erase(queue.begin()), parts.begin(), parts.end());
  } else {
    queue.erase(queue.begin(), queue.begin() + std::ssize(batch.finished));
  }
  if (queue.empty()) queues_.erase(queues_.begin() + static_cast<std::ptrdiff_t>(turn_--));
  return cost;
}

}  // namespace mkt::finder

#include "enumerator/finder/guesses.h"

#include <utility>

#include "enumerator/finder/braids.h"
#include "enumerator/finder/cycles.h"
#include "enumerator/finder/restarts.h"
#include "enumerator/finder/rotations.h"

namespace mkt::finder {
namespace {

using domains::CellMap;
using domains::Pairing;
using domains::Structure;

constexpr std::uint64_t kShortestGuess = 128;
constexpr int kMostGuessDoublings = 3;

/// Tries one of its structures at random, briefly.
class Guess final : public Source {
 public:
  Guess(std::vector<Structure> structures, const Problem& problem, domains::Solver& solver,
        Random& random)
      : structures_(std::move(structures)), problem_(problem), solver_(solver), random_(random) {}

  std::uint64_t step(const PathSink& sink) override {
    const Structure& structure = random_.pick(structures_);
    const int colour = random_.below(2);
    const std::uint64_t budget = attempt_length(++attempts_, kShortestGuess, kMostGuessDoublings);
    return solver_.solve({structure, problem_.givens, colour, budget, &random_}, sink).nodes;
  }

 private:
  std::vector<Structure> structures_;
  const Problem& problem_;
  domains::Solver& solver_;
  Random& random_;
  std::uint64_t attempts_ = 0;
};

bool is_domino(CellMap map) { return map == CellMap::kRankDomino || map == CellMap::kFileDomino; }

/// Braids are open and magic both ways, and heed nothing else.
bool wants_braids(const Problem& problem) {
  return problem.sums.ranks && problem.sums.files && !problem.closed && problem.givens.empty() &&
         !splits_into_blocks(problem.board);
}

/// With dominoes, A B A B climbs the board in a spiral and cannot close. This can: each half of
/// the tour is an A B A B of its own, with one strand of a single quarte.
Pairing closing_strands(CellMap map, int size, int shift) {
  const int half = size / 2;
  const std::array halves{strands(map, half, kQuarteLength),
                          strands(map, half, half / 2 - kQuarteLength)};
  std::vector<int> partner(size);
  for (int number = 0; number < size; ++number) {
    const int other = number / half * half + halves[number / half].partner[number % half];
    partner[(number + shift) % size] = (other + shift) % size;
  }
  return {map, std::move(partner)};
}

/// A knight's move and its domino image are both moves only between dominoes of one colour, as on
/// a chessboard. So the strands on each colour hold a quarter of the numbers, and their partners.
std::vector<Pairing> domino_pairings(const Problem& problem, CellMap map) {
  const int size = problem.board.size();
  if (size % 4 != 0) return {};
  if (!problem.closed) return {strands(map, size, size / 4)};
  if (size / 4 <= kQuarteLength) return {};
  return {closing_strands(map, size, 0), closing_strands(map, size, size / 4)};
}

/// Each line in which the pairs lie needs the same number of pairs from A.
std::vector<Pairing> mirror_pairings(const Board& board, CellMap map) {
  const int lines = map == CellMap::kRankMirror ? board.files() : board.ranks();
  std::vector<Pairing> pairings;
  for (int length = lines; length < board.size() / 2; length += lines) {
    pairings.push_back(strands(map, board.size(), length));
  }
  return pairings;
}

/// The maps whose pairs lie in lines that must be magic. Where transposing keeps the problem, one
/// direction is as good as the other.
std::vector<CellMap> useful_maps(const Problem& problem) {
  const Board& board = problem.board;
  std::vector<CellMap> maps;
  if (problem.sums.files && board.ranks() % 2 == 0) {
    maps = {CellMap::kRankDomino, CellMap::kRankMirror};
    if (board.is_square() && problem.givens.empty()) return maps;
  }
  if (problem.sums.ranks && board.files() % 2 == 0) {
    maps.insert(maps.end(), {CellMap::kFileDomino, CellMap::kFileMirror});
  }
  return maps;
}

std::vector<Structure> paired_structures(const Problem& problem, CellMap map, Quartes quartes) {
  std::vector<Structure> structures;
  for (Pairing& pairing :
       is_domino(map) ? domino_pairings(problem, map) : mirror_pairings(problem.board, map)) {
    // Regular quartes must be paired whole.
    if (quartes != Quartes::kAny && (pairing.partner[0] + 1) % kQuarteLength != 0) continue;
    structures.push_back({problem.closed, std::move(pairing), quartes});
  }
  return structures;
}

}  // namespace

Pairing strands(CellMap map, int size, int length) {
  std::vector<int> partner(size);
  for (int number = 0; number < size; ++number) {
    const bool in_first = number % (size / 2) < length;
    partner[number] = (in_first ? size / 2 : size) + length - 1 - number;
  }
  return {map, std::move(partner)};
}

std::vector<std::unique_ptr<Source>> make_guesses(const Problem& problem, domains::Solver& solver,
                                                  Random& random) {
  std::vector<std::unique_ptr<Source>> sources;
  const auto add = [&](std::vector<Structure> structures) {
    if (structures.empty()) return;
    sources.push_back(std::make_unique<Guess>(std::move(structures), problem, solver, random));
  };
  std::vector kinds{problem.quartes};
  if (problem.quartes == Quartes::kAny && splits_into_blocks(problem.board)) {
    Problem regular = problem;
    regular.quartes = Quartes::kRegular;
    add(domains::structure_cases(regular));
    kinds.push_back(Quartes::kRegular);
  }
  if (is_searched_by_cycle(problem) && (problem.sums.ranks || problem.sums.files)) {
    sources.push_back(std::make_unique<Cycles>(problem, random));
  }
  // A symmetric tour has its pairing already.
  if (problem.symmetry != Turn::kNone) return sources;
  if (!problem.sums.ranks && !problem.sums.files && problem.givens.empty()) {
    sources.push_back(std::make_unique<Rotations>(problem.board, problem.closed, random));
  }
  for (const CellMap map : useful_maps(problem)) {
    for (const Quartes quartes : kinds) add(paired_structures(problem, map, quartes));
    if (wants_braids(problem) && is_domino(map) && Braids::suits(problem.board, map)) {
      sources.push_back(std::make_unique<Braids>(problem.board, map, random));
    }
  }
  return sources;
}

}  // namespace mkt::finder

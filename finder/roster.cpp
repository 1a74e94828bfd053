#include "finder/roster.h"

#include <algorithm>
#include <utility>

#include "finder/braids.h"
#include "finder/cycles.h"
#include "finder/exhaustion.h"
#include "finder/extensions.h"
#include "finder/folds.h"
#include "finder/frames.h"
#include "finder/guesses.h"
#include "finder/mirrors.h"
#include "finder/restarts.h"
#include "finder/rotations.h"
#include "finder/splices.h"
#include "finder/walk.h"

namespace mkt::finder {
namespace {

constexpr double kImprovingShare = 40;
constexpr double kFoldsShare = 120;
constexpr double kExtensionsShare = 60;
/// For a source where it is known to be the best.
constexpr double kFavouredShare = 20;
/// On larger boards, guesses need quartes to give a magic tour.
constexpr int kMostGuessedCells = 120;
/// Larger boards are searched whole only if they are narrow.
constexpr int kMostDecidedCells = 64;
/// Splices give the first tours sooner. Frames give all of theirs at an even rate, and then stop.
constexpr double kFramesShare = 400;
constexpr double kFramesDelay = 1000;

int narrow_side(const Board& board) { return std::min(board.ranks(), board.files()); }

/// On such a board only the sweep can show that an end pair has no tour, or that all were found.
bool may_be_searched_whole(const Board& board) {
  return board.size() <= kMostDecidedCells || narrow_side(board) <= 4;
}

/// Splices aim at the diagonals, and keep nothing but the ranks, the files and the ends.
bool suits_splices(const Problem& problem) {
  return asks_for_diagonals(problem) && problem.board.size() % 2 == 0 && problem.givens.empty() &&
         !is_restricted(problem);
}

/// Braids and extensions are open and magic both ways, and heed nothing else.
bool is_plainly_magic(const Problem& problem) {
  return problem.sums.ranks && problem.sums.files && !problem.closed && problem.givens.empty() &&
         problem.symmetry == Turn::kNone;
}

void add_sweeps(const Problem& problem, Random& random, std::vector<Member>& roster) {
  const bool turns = problem.symmetry == Turn::kHalf;
  const bool is_magic = problem.sums.ranks && problem.sums.files;
  const double share = turns || (is_magic && narrow_side(problem.board) == 4) ? kFavouredShare : 1;
  Problem regular = problem;
  regular.quartes = Quartes::kRegular;
  if (Exhaustion::suits(problem)) {
    roster.push_back({"sweep", Role::kWhole, std::make_unique<Exhaustion>(problem, random), share});
    roster.back().takes_half = may_be_searched_whole(problem.board);
  }
  if (turns && problem.quartes == Quartes::kAny && Exhaustion::suits(regular)) {
    regular.sums.diagonals = MagicDiagonals::kFree;
    regular.diagonal_sums.reset();
    roster.push_back({"sweep", Role::kSeeds, std::make_unique<Exhaustion>(regular, random), share});
  }
}

/// `seeds` asks for nothing of its lines but to be magic.
void add_seeds(const Problem& seeds, Aim& aim, Random& random, std::vector<Member>& roster) {
  const auto add = [&](std::string_view name, std::unique_ptr<Source> source) {
    roster.push_back({name, Role::kSeeds, std::move(source)});
  };
  const Directions magic{seeds.sums.ranks, seeds.sums.files};
  for (auto& guess : make_guesses(seeds, aim.solver(magic), random)) {
    add("guesses", std::move(guess));
  }
  if (magic.ranks || magic.files) {
    if (is_searched_by_cycle(seeds)) add("cycles", std::make_unique<Cycles>(seeds, random));
  } else if (seeds.symmetry == Turn::kNone && seeds.givens.empty()) {
    add("rotations", std::make_unique<Rotations>(seeds.board, seeds.closed, random));
  }
  if (Mirrors::suits(seeds)) {
    add("mirrors", std::make_unique<Mirrors>(seeds, aim.solver(magic), random));
    roster.back().share = kFavouredShare;
  }
  if (is_plainly_magic(seeds) && Extensions::suits(seeds.board)) {
    add("extensions", std::make_unique<Extensions>(seeds.board, random));
    roster.back().share = kExtensionsShare;
  }
  for (const auto map : {domains::CellMap::kRankDomino, domains::CellMap::kFileDomino}) {
    if (is_plainly_magic(seeds) && !splits_into_blocks(seeds.board) &&
        Braids::suits(seeds.board, map)) {
      add("braids", std::make_unique<Braids>(seeds.board, map, random));
      if (seeds.board.size() > kMostGuessedCells) roster.back().share = kFavouredShare;
    }
  }
}

}  // namespace

std::vector<Member> make_roster(const Problem& problem, Aim& aim, TourPool& pool, Random& random) {
  std::vector<Member> roster;
  roster.push_back({"restarts", Role::kWhole, std::make_unique<Restarts>(problem, random)});
  add_sweeps(problem, random, roster);
  for (const Directions magic : aim.seed_directions()) {
    add_seeds({.board = problem.board,
               .sums = {magic.ranks, magic.files},
               .closed = problem.closed,
               .givens = problem.givens,
               .symmetry = problem.symmetry,
               .quartes = problem.quartes},
              aim, random, roster);
  }
  // A board this narrow has no tour to walk from, or just the one of a single cell.
  if (narrow_side(problem.board) < 3) return roster;
  roster.push_back({"walk", Role::kImproves, std::make_unique<Walk>(problem, aim, pool, random),
                    kImprovingShare});
  for (const auto mirror : {domains::CellMap::kRankMirror, domains::CellMap::kFileMirror}) {
    if (!Folds::suits(problem, mirror)) continue;
    roster.push_back({"folds", Role::kSeeds, std::make_unique<Folds>(problem, mirror, random),
                      aim.is_set() ? kFoldsShare : 1});
  }
  if (suits_splices(problem)) {
    roster.push_back({"splices", Role::kImproves, std::make_unique<Splices>(problem, pool, random),
                      kImprovingShare});
  }
  if (suits_splices(problem) && problem.sums.diagonals == MagicDiagonals::kBoth &&
      Frames::suits(problem.board)) {
    roster.push_back({"frames", Role::kSeeds, std::make_unique<Frames>(problem, pool, random),
                      kFramesShare, kFramesDelay});
  }
  return roster;
}

}  // namespace mkt::finder

#include "enumerator/domains/solver.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "enumerator/reference.h"
#include "tests/enumerator/sample_jobs.h"
#include "tests/finder/examples.h"

namespace mkt::domains {
namespace {

using test::kEndless;

std::vector<Given> givens_of(const Prefix& prefix, int size) {
  std::vector<Given> givens;
  givens.reserve(prefix.low.size() + prefix.high.size());
  for (int i = 0; i < std::ssize(prefix.low); ++i) givens.push_back({prefix.low[i], i + 1});
  for (int i = 0; i < std::ssize(prefix.high); ++i) givens.push_back({prefix.high[i], size - i});
  return givens;
}

bool has_pairing(const Tour& tour, const Pairing& pairing) {
  return std::ranges::all_of(tour.board().cells(), [&](Cell cell) {
    return tour.at(image(tour.board(), pairing.map, cell)) ==
           pairing.partner[tour.at(cell) - 1] + 1;
  });
}

/// The solver gives just those of the reference search's tours that have the structure, and
/// `tour` is one of them.
void expect_agreement(const Tour& tour, const Constraints& wanted, const Prefix& prefix,
                      const Structure& structure) {
  std::multiset<Tour> expected;
  make_reference_engine(wanted)->search(prefix, kEndless, [&](const Tour& each) {
    if (structure.closed && !each.is_closed()) return;
    if (!structure.pairing || has_pairing(each, *structure.pairing)) expected.insert(each);
  });
  std::vector<Given> fixed = givens_of(prefix, wanted.board.size());
  fixed.insert(fixed.end(), wanted.givens.begin(), wanted.givens.end());
  std::multiset<Tour> found;
  Solver(wanted.board, wanted.sums)
      .solve({structure, fixed, wanted.board.colour(prefix.low[0]), kEndless},
             [&](auto path) { found.insert(Tour::from_path(wanted.board, path)); });
  EXPECT_TRUE(found == expected) << wanted.board.name() << ": " << found.size() << " tours, not "
                                 << expected.size();
  EXPECT_TRUE(found.contains(tour));
}

TEST(BitBoard, LeapsAreTheKnightsMoves) {
  Random random(1);
  for (const char* name : {"3x4", "5x5", "7x6", "8x8", "4x64", "64x3", "15x15", "16x16"}) {
    const Board board = Board::parse(name);
    const BitBoard layout(board);
    for (const int colour : {0, 1, 0, 1}) {
      CellSet from;
      std::vector<int> reached(board.size());
      for (const Cell cell : board.cells()) {
        if (board.colour(cell) != colour || random.below(4) != 0) continue;
        from |= CellSet::of(layout.bit(cell));
        for (const Cell move : board.knight_moves(cell)) ++reached[index(move)];
      }
      for (const Cell cell : board.cells()) {
        if (board.colour(cell) == colour) continue;
        const int bit = layout.bit(cell);
        ASSERT_EQ(layout.leaps().once(from, colour).has(bit), reached[index(cell)] >= 1) << name;
        ASSERT_EQ(layout.leaps().twice(from, colour).has(bit), reached[index(cell)] >= 2) << name;
      }
    }
  }
}

TEST(Solver, AgreesWithTheReferenceOnOrdinaryTours) {
  samples::Dice dice(2);
  for (const char* name : {"5x5", "5x6", "7x7", "6x9", "8x8", "12x12", "16x16"}) {
    const Board board = Board::parse(name);
    for (int round = 0; round < 20; ++round) {
      const Tour tour = samples::random_tour(board, dice);
      Constraints wanted{board, samples::own_sums(tour)};
      const int kept_tenths = dice.roll(0, 10);
      std::erase_if(wanted.sums, [&](const LineSum&) { return dice.roll(1, 10) > kept_tenths; });
      for (int count = dice.roll(0, 3); count > 0; --count) {
        const Cell cell = cell_at(dice.roll(0, board.size() - 1));
        wanted.givens.push_back({cell, tour.at(cell)});
      }
      expect_agreement(tour, wanted, samples::random_cut(tour, dice.roll(0, 22), dice),
                       {.closed = tour.is_closed()});
    }
  }
}

// Beverley's dominoes add to 49 or 81, which gives a quota; his other pairings give none.
TEST(Solver, AgreesWithTheReferenceUnderEachPairing) {
  samples::Dice dice(3);
  for (const Symmetry& symmetry : symmetries_of(Board(8, 8))) {
    const Tour tour = symmetry.apply(samples::beverley());
    const Board& board = tour.board();
    for (const CellMap map : maps_of(board)) {
      Pairing pairing{map, {}};
      for (const Cell cell : tour.path()) {
        pairing.partner.push_back(tour.at(image(board, map, cell)) - 1);
      }
      expect_agreement(tour, {board, samples::own_sums(tour)}, samples::random_cut(tour, 30, dice),
                       {.pairing = pairing});
    }
  }
}

TEST(Solver, SaysWhetherItFinished) {
  const Board board(5, 5);
  Solver solver(board, {});
  int count = 0;
  const PathSink sink = [&](auto) { ++count; };
  EXPECT_FALSE(solver.solve({{}, {}, 0, 100}, sink).finished);
  count = 0;
  EXPECT_TRUE(solver.solve({{}, {}, 0, kEndless}, sink).finished);
  EXPECT_TRUE(solver.solve({{}, {}, 1, kEndless}, sink).finished);
  EXPECT_EQ(count, 1728);  // OEIS A165134
}

}  // namespace
}  // namespace mkt::domains

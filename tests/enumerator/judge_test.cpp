// Whatever the floats do, the judge of the weights kernel keeps the move that a tour makes.
#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <vector>

#include "enumerator/searcher.h"
#include "tests/enumerator/sample_nodes.h"

namespace mkt::weights {
namespace {

/// Returns at how many nodes it dropped some other move.
template <class S>
int expect_to_keep_moves(Turn symmetry, int rounds, const std::vector<Board>& boards) {
  using Limits = std::numeric_limits<float>;
  constexpr std::array kScales{
      0.0F, 1e-3F, 0.1F, 10.0F, 1e4F, 1e30F, Limits::infinity(), Limits::quiet_NaN()};
  samples::Dice dice(1);
  int pruned = 0;
  for (const std::string& isa : available_isas()) {
    const auto weigher = make_weigher<S>(isa);
    for (const Board board : boards) {
      for (int round = 0; round < rounds; ++round) {
        const Tour tour = symmetry == Turn::kHalf ? samples::random_symmetric_tour(board, dice)
                                                  : samples::random_tour(board, dice);
        const std::vector<Cell> path = tour.path();
        samples::NodesOfTour<S> batch(
            tour, {.board = board, .sums = samples::own_sums(tour), .symmetry = symmetry});
        const int most = batch.graph.span() / 2 - 1;
        for (int lane = 0; lane < weigher->lanes(); ++lane) {
          if (!batch.add(dice.roll(1, most), dice.roll(1, most))) continue;
          for (float& weight : batch.nodes.back()->descent.weights) {
            weight = kScales[dice.roll(0, round % 8)] * static_cast<float>(dice.roll(-100, 100));
          }
        }
        if (batch.nodes.empty()) continue;
        const auto verdicts = weigher->weigh(batch.graph, batch.slots, batch.nodes);
        for (std::size_t lane = 0; lane < verdicts.size(); ++lane) {
          const Node<S>& node = *batch.nodes[lane];
          const Side side = verdicts[lane].side;
          const int next = index(path[node.position.number[side] - (side == kLow ? 0 : 2)]);
          bool is_kept = false;
          for (int move = 0; move < kMoves; ++move) {
            is_kept |= (verdicts[lane].moves >> move & 1) != 0 &&
                       batch.graph.target(node.position.head(side), move) == next;
          }
          EXPECT_TRUE(is_kept) << isa << ' ' << board.name() << " round " << round;
          pruned += verdicts[lane].moves != node.moves[side] ? 1 : 0;
        }
      }
    }
  }
  return pruned;
}

// 3x21 and 9x9 have more lines than slots, and the centre of an odd square is on four lines.
TEST(Judge, KeepsTheMoveOfATourUnderAnyWeights) {
  int pruned = 0;
  pruned +=
      expect_to_keep_moves<Small>(Turn::kNone, 40, {{8, 8}, {7, 7}, {3, 21}, {4, 16}, {5, 6}});
  pruned += expect_to_keep_moves<Medium>(Turn::kNone, 16, {{6, 12}, {9, 9}});
  pruned += expect_to_keep_moves<Large>(Turn::kNone, 16, {{11, 11}, {12, 12}});
  pruned += expect_to_keep_moves<Widest>(Turn::kNone, 8, {{15, 15}, {16, 16}});
  EXPECT_GT(pruned, 0);
}

TEST(Judge, KeepsTheMoveOfASymmetricTourUnderAnyWeights) {
  int pruned = 0;
  pruned += expect_to_keep_moves<Small>(Turn::kHalf, 16, {{6, 6}, {8, 8}});
  pruned += expect_to_keep_moves<Medium>(Turn::kHalf, 16, {{8, 10}, {10, 10}});
  pruned += expect_to_keep_moves<Large>(Turn::kHalf, 8, {{12, 12}});
  EXPECT_GT(pruned, 0);
}

}  // namespace
}  // namespace mkt::weights

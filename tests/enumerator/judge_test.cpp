// Whatever the floats do, the judge of the weights kernel keeps the move that a tour makes.
#include <gtest/gtest.h>

#include <array>
#include <limits>

#include "enumerator/searcher.h"
#include "tests/enumerator/sample_nodes.h"

namespace mkt::weights {
namespace {

TEST(Judge, KeepsTheMoveOfATourUnderAnyWeights) {
  using Limits = std::numeric_limits<float>;
  constexpr std::array kScales{
      0.0F, 1e-3F, 0.1F, 10.0F, 1e4F, 1e30F, Limits::infinity(), Limits::quiet_NaN()};
  samples::Dice dice(1);
  int pruned = 0;
  for (const std::string& isa : available_isas()) {
    const auto weigher = make_weigher(isa);
    // 3x21 has more lines than slots, and the centre of 7x7 is on four lines.
    for (const Board board : {Board(8, 8), Board(7, 7), Board(3, 21), Board(4, 16), Board(5, 6)}) {
      for (int round = 0; round < 40; ++round) {
        const Tour tour = samples::random_tour(board, dice);
        const std::vector<Cell> path = tour.path();
        samples::NodesOfTour batch(tour, {board, samples::own_sums(tour)});
        for (int lane = 0; lane < weigher->lanes(); ++lane) {
          if (!batch.add(dice.roll(1, board.size() / 2 - 1), dice.roll(1, board.size() / 2 - 1)))
            continue;
          for (float& weight : batch.nodes.back()->descent.weights) {
            weight = kScales[dice.roll(0, round % 8)] * static_cast<float>(dice.roll(-100, 100));
          }
        }
        if (batch.nodes.empty()) continue;
        const auto verdicts = weigher->weigh(batch.graph, batch.slots, batch.nodes);
        for (std::size_t lane = 0; lane < verdicts.size(); ++lane) {
          const Node& node = *batch.nodes[lane];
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
  EXPECT_GT(pruned, 0);
}

}  // namespace
}  // namespace mkt::weights

// Seeds with given ends and one magic direction. Guesses favour a few end pairs, and never give
// some.
//
// The numbers t and N + 1 - t add to twice the average, so a line that holds both stays as magic as
// it was. Two knights therefore walk in from the ends, as mirror images where they can, and else
// towards the lines that they have left uneven. They go where the fewest ways lead on (Warnsdorff),
// which leaves the open middle of the board for the middle numbers, and the solver places those.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/ends.h"
#include "finder/source.h"

namespace mkt::finder {

class Mirrors final : public Source {
 public:
  static bool suits(const Problem& problem);

  /// `solver` has the problem's magic lines.
  Mirrors(const Problem& problem, domains::Solver& solver, Random& random);

  std::uint64_t step(const PathSink& sink) override;

 private:
  [[nodiscard]] int line_of(Cell cell) const;
  void place(Cell cell, int number);
  [[nodiscard]] double cost_of(Ends cells, int number) const;
  [[nodiscard]] std::optional<Ends> next_cells(Ends from, int number);

  Board board_;
  bool lines_are_ranks_;
  Ends ends_;
  domains::Solver& solver_;
  Random& random_;
  std::vector<std::vector<Cell>> moves_;

  // The attempt in hand.
  double evenness_ = 0;
  std::vector<Given> placed_;
  std::vector<bool> visited_;
  /// By cell: its moves to cells that are not visited.
  std::vector<int> ways_on_;
  /// By line: twice the amount by which its numbers exceed their average.
  std::vector<int> excess_;
};

}  // namespace mkt::finder

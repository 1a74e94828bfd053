// Tours whose cells pair with their mirror images, as strands A B A B. Half of such a tour is a
// path on the board folded along the mirror, which fits one word, so it is searched hundreds
// of times as fast as the solver would.
//
// Call the lines that the pairs lie in columns, and the others rows. If A has its even share of
// each column, the columns are magic. If it has that of each folded row too, a row misses the magic
// sum by as much as its image exceeds it. So only half the rows are left to chance, and tours in
// which all but one of them come right are good starts for the walk.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "enumerator/finder/source.h"

namespace mkt::finder {

class Folds final : public Source {
 public:
  /// The problem asks something of the rows, and nothing that such a tour cannot have.
  static bool suits(const Problem& problem, domains::CellMap mirror);

  Folds(const Problem& problem, domains::CellMap mirror, Random& random);

  std::uint64_t step(const PathSink& sink) override;

 private:
  /// A spot is a cell of the folded board: a cell and its image.
  using Spots = std::uint64_t;
  static constexpr int kMostSpots = 64;

  struct Spot {
    /// By colour.
    std::array<Cell, 2> cells;
    /// By colour: 1 if that cell is in the first half of the rows, and else -1.
    std::array<int, 2> sides;
    int row;
    int column;
    Spots neighbours;
  };

  /// A row and its image.
  struct Row {
    Spots spots = 0;
    /// By how much the row should exceed its image, if its sum is listed.
    std::optional<int> listed{};
    int lead = 0;
    int in_a = 0;
  };

  [[nodiscard]] bool choose_ends();
  [[nodiscard]] int misfits(Spots free) const;
  void count(int number, int spot, int sign);
  void extend(int number, Spots free);
  void report();

  const Problem& problem_;
  Random& random_;
  /// The lengths that A can have.
  std::vector<int> lengths_;
  /// How many pairs of rows may miss the magic sum.
  int most_wrong_;
  std::vector<Spot> spots_;
  std::vector<Row> rows_;
  /// How many spots of each column A has.
  std::vector<int> columns_;

  int length_ = 0;
  int first_colour_ = 0;
  /// The spot of each number. The ends of the strands are set first.
  std::vector<int> route_;
  std::uint64_t nodes_ = 0;
  std::uint64_t budget_ = 0;
  std::uint64_t last_node_ = 0;
  const PathSink* sink_ = nullptr;
};

}  // namespace mkt::finder

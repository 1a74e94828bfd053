// A search that keeps a set of possible cells for each number, and may place any number next.
//
// The tuned kernel grows a path from its ends and bounds each cell by an interval. That is the
// faster way to exhaust a board, but an interval cannot say "opposite its partner" or "third in a
// square", and a path grown from the ends learns late about a fixed middle. Sets can, so this
// solver serves the restricted searches and the finder.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "enumerator/domains/line_rules.h"
#include "enumerator/domains/node.h"
#include "enumerator/domains/path_rules.h"
#include "enumerator/domains/structure.h"
#include "enumerator/engine.h"
#include "support/random.h"

namespace mkt::domains {

/// Receives the cells of a tour in order of visit.
using PathSink = std::function<void(std::span<const Cell>)>;

/// One search for a Solver.
struct Task {
  const Structure& structure;
  std::span<const Given> fixed;
  /// The colour of the first cell.
  int first_colour;
  std::uint64_t node_budget;
  /// Shuffles the order in which cells are tried. Without it the search is always the same.
  Random* random = nullptr;
  /// How far the near lines may exceed their sums in all, and how far they may fall short.
  int leeway = 0;
};

class Solver {
 public:
  /// The board must fit a BitBoard. The lines of `near` may miss their sums.
  Solver(const Board& board, std::vector<LineSum> sums, const std::vector<LineSum>& near = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Hands `sink` each knight's tour with the sums, the fixed numbers and the structure, once. The
  /// quartes and the leeway only prune: a tour beyond them may get through. A task that fixes every
  /// number is finished with any budget.
  Effort solve(const Task& task, const PathSink& sink);

  /// The most numbers that any task so far has had in place at once, with no rule objecting.
  [[nodiscard]] int most_placed() const { return most_placed_; }

 private:
  [[nodiscard]] bool start(DomainNode& root);
  void explore(int depth);
  [[nodiscard]] bool propagate(DomainNode& node);
  [[nodiscard]] bool place_singles(DomainNode& node);
  [[nodiscard]] bool place(DomainNode& node, int number);
  [[nodiscard]] int most_constrained(const DomainNode& node) const;
  void report(const DomainNode& node);

  BitBoard layout_;
  LineIndex lines_;
  PairRule pair_rule_;
  QuarteRule quarte_rule_;
  SumRule sum_rule_;
  QuotaRule quota_rule_;

  const Task* task_ = nullptr;
  const PathSink* sink_ = nullptr;
  Effort effort_;
  int most_placed_ = 0;
  std::vector<DomainNode> stack_;
  std::vector<Cell> path_;
  /// The sizes of all unplaced numbers' sets together, as place_singles() last saw them.
  int choices_ = 0;
  /// By number: how often it was left without a cell in this task, plus one.
  std::array<int, kMaxCells> failures_{};
};

}  // namespace mkt::domains

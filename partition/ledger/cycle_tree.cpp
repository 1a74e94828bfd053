// The tree "cycles1": one unit of "ends1", read as paths without numbers.
#include "board/prefix.h"
#include "partition/ledger/trees.h"

namespace mkt {
namespace {

class CycleTree final : public Tree {
 public:
  explicit CycleTree(const Board& board)
      : Tree(kCyclesTree), ends_(make_ends_tree({.board = board, .closed = true})) {
    const Prefix root = corner_prefix(board);
    units_.push_back({board.name(root.low.front()) + "-" + board.name(root.high.front()), root, 1});
    ends_unit_ = ends_->find_unit(units_.front().name);
  }

  [[nodiscard]] bool is_leaf(const Prefix& prefix) const override { return ends_->is_leaf(prefix); }

  [[nodiscard]] std::vector<Prefix> children(const Prefix& prefix) const override {
    return ends_->children(prefix);
  }

  [[nodiscard]] std::optional<Position> locate(int /*unit*/, const Tour& tour) const override {
    if (!tour.is_closed()) return std::nullopt;
    return ends_->locate(ends_unit_, numbered_from_corner(tour));
  }

 private:
  std::unique_ptr<Tree> ends_;
  int ends_unit_ = 0;
};

}  // namespace

std::unique_ptr<Tree> make_cycle_tree(const Problem& problem) {
  return std::make_unique<CycleTree>(problem.board);
}

}  // namespace mkt

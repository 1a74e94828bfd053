// The tree "cycles1": one unit of "ends1", read as paths without numbers.
#include "partition/ledger/cycle_tree.h"

#include <fmt/core.h>

#include "board/prefix.h"
#include "partition/ledger/ends_tree.h"
#include "support/error.h"

namespace mkt {
namespace {

class CycleTree final : public Tree {
 public:
  explicit CycleTree(const Board& board) : ends_(make_ends_tree({.board = board, .closed = true})) {
    const Prefix root = corner_prefix(board);
    units_.push_back({board.name(root.low.front()) + "-" + board.name(root.high.front()), root, 1});
    ends_unit_ = ends_->find_unit(units_.front().name);
  }

  [[nodiscard]] std::string name() const override { return "cycles1"; }

  [[nodiscard]] const std::vector<Unit>& units() const override { return units_; }

  [[nodiscard]] int find_unit(std::string_view name) const override {
    if (name == units_.front().name) return 0;
    throw InputError(
        fmt::format("'{}' is no unit of this directory, which is divided by closed paths and has "
                    "just the one, {}. For pairs of ends, give a new directory with --dir",
                    name, units_.front().name));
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
  std::vector<Unit> units_;
};

}  // namespace

std::unique_ptr<Tree> make_cycle_tree(const Problem& problem) {
  return std::make_unique<CycleTree>(problem.board);
}

}  // namespace mkt

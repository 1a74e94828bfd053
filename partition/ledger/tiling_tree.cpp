// The tree "tilings1": the digits of each band's code, as board/tilings.h has them. Like "ends1" it
// prunes nothing, and most of its leaves are no tiling at all.
#include "board/tilings.h"
#include "partition/ledger/trees.h"

namespace mkt {
namespace {

class TilingTree final : public Tree {
 public:
  // No tour of these boards is its own image. Only a symmetry that reverses the numbering could
  // keep one, by swapping the ends of its middle move. No reflection does that to a knight's move,
  // and the middle of a move is never the centre of a board with even sides.
  explicit TilingTree(const Problem& problem)
      : Tree(kTilingsTree), stack_(problem.board), group_(group_of(problem)) {
    units_.push_back({"tilings", {}, static_cast<int>(group_.size())});
  }

  [[nodiscard]] bool has_like_parts() const override { return true; }

  [[nodiscard]] bool is_leaf(const Prefix& prefix) const override {
    return std::ssize(prefix.choices) == stack_.bands() * kDigitsOfABand;
  }

  [[nodiscard]] std::vector<Prefix> children(const Prefix& prefix) const override {
    std::vector<Prefix> children(kValuesOfADigit, prefix);
    for (int digit = 0; digit < kValuesOfADigit; ++digit) children[digit].choices.push_back(digit);
    return children;
  }

  [[nodiscard]] std::optional<Position> locate(int /*unit*/, const Tour& tour) const override {
    if (!is_built_from(tour, Quartes::kRegular) || arithmetic_form(tour, group_) != tour) {
      return std::nullopt;
    }
    const std::vector<std::uint8_t> choices = stack_.choices_of(stack_.representative(tour));
    return Position::start_of({choices.begin(), choices.end()});
  }

 private:
  BandStack stack_;
  std::vector<Symmetry> group_;
};

}  // namespace

std::unique_ptr<Tree> make_tiling_tree(const Problem& problem) {
  return std::make_unique<TilingTree>(problem);
}

}  // namespace mkt

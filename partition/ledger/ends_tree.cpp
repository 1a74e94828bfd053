// The tree "ends1". It prunes nothing on purpose: it must mean the same to every kernel, and a
// reader must be able to see that it leaves no tour out.
#include <fmt/core.h>

#include <map>

#include "board/ends.h"
#include "partition/ledger/reach.h"
#include "partition/ledger/trees.h"
#include "support/error.h"

namespace mkt {
namespace {

/// Each move changes colour. So on an even board the ends differ in colour, and on an odd board
/// both have the colour that has one cell more, which is that of the corners.
bool can_be_ends(const Problem& problem, Cell first, Cell last) {
  const Board& board = problem.board;
  // Other symmetric problems list their open ends too, as their stored runs do.
  const bool is_closed = problem.closed || is_searched_by_cycle(problem);
  if (is_closed && !board.is_knight_move(first, last)) return false;
  if (board.size() % 2 == 0) return board.colour(first) != board.colour(last);
  return board.colour(first) == 0 && board.colour(last) == 0 &&
         (first != last || board.size() == 1);
}

class EndsTree final : public Tree {
 public:
  EndsTree(const Problem& problem, int leaf_cells)
      : Tree(kEndsTree), board_(problem.board), leaf_cells_(leaf_cells), reach_(problem) {
    const std::vector<Symmetry> group = group_of(problem);
    const std::vector<Cell> cells = board_.cells();
    for (const Cell first : cells) {
      moves_.push_back(board_.knight_moves(first));
      for (const Cell last : cells) {
        if (can_be_ends(problem, first, last) && !unit_of_.contains({first, last})) {
          add_unit(first, last, group);
        }
      }
    }
  }

  [[nodiscard]] int find_unit(std::string_view name) const override {
    const std::size_t dash = name.find('-');
    if (dash == std::string_view::npos) {
      throw InputError(fmt::format("'{}' is no unit: name two end cells, such as a1-b1", name));
    }
    const auto found = unit_of_.find(
        {board_.parse_cell(name.substr(0, dash)), board_.parse_cell(name.substr(dash + 1))});
    if (found == unit_of_.end()) {
      throw InputError(fmt::format(
          "'{}' is no unit: no tour of this problem can have those ends (see `mkt units`)", name));
    }
    return found->second;
  }

  [[nodiscard]] bool is_leaf(const Prefix& prefix) const override {
    return std::ssize(prefix.low) + std::ssize(prefix.high) >= leaf_cells_;
  }

  [[nodiscard]] std::vector<Prefix> children(const Prefix& prefix) const override {
    return extensions_of(prefix, board_);
  }

  [[nodiscard]] bool looks_alive(const Prefix& prefix) const override {
    return reach_.allows(prefix);
  }

  [[nodiscard]] int live_units() const override { return live_units_; }

  [[nodiscard]] std::optional<Position> locate(int unit, const Tour& tour) const override {
    const std::vector<Cell> path = tour.path();
    if (units_.at(unit).root != Prefix{{path.front()}, {path.back()}}) return std::nullopt;
    TreePath node;
    node.reserve(path.size());
    // The numbers between `low` and `high` are still to be placed.
    for (int low = 1, high = board_.size(); low + 1 < high;) {
      const bool at_low = node.size() % 2 == 0;
      const std::vector<Cell>& moves = moves_[index(path[(at_low ? low : high) - 1])];
      const Cell taken = path[at_low ? low : high - 2];
      int earlier = 0;
      for (const Cell cell : moves) {
        // Without branches, which would fail half the time: checking a journal is mostly this.
        const int number = tour.at(cell);
        earlier += int{cell < taken} & int{low < number} & int{number < high};
      }
      node.push_back(earlier);
      at_low ? ++low : --high;
    }
    return Position::start_of(node);
  }

 private:
  void add_unit(Cell first, Cell last, const std::vector<Symmetry>& group) {
    int images = 0;
    for (const Symmetry& symmetry : group) {
      const Ends image = image_of(Ends{first, last}, board_, symmetry);
      if (unit_of_.emplace(image, static_cast<int>(units_.size())).second) ++images;
    }
    units_.push_back({board_.name(first) + "-" + board_.name(last), {{first}, {last}}, images});
    if (reach_.allows(units_.back().root)) ++live_units_;
  }

  Board board_;
  int leaf_cells_;
  Reach reach_;
  int live_units_ = 0;
  std::vector<std::vector<Cell>> moves_;
  std::map<Ends, int> unit_of_;
};

}  // namespace

std::unique_ptr<Tree> make_ends_tree(const Problem& problem) {
  return make_shallow_ends_tree(problem, problem.board.size());
}

std::unique_ptr<Tree> make_shallow_ends_tree(const Problem& problem, int leaf_cells) {
  return std::make_unique<EndsTree>(problem, leaf_cells);
}

}  // namespace mkt

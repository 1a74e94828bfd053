#include "enumerator/sampler/open_path.h"

#include <algorithm>
#include <bit>

namespace mkt::sampler {
namespace {

/// In rows and columns.
constexpr std::array<std::array<int, 2>, kMoves> kLeaps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

constexpr LeapSet only(int move) { return static_cast<LeapSet>(1 << move); }
constexpr LeapSet only_back(int move) { return only(kMoves - 1 - move); }

}  // namespace

Geometry::Geometry(const Board& whole_board, const std::vector<LineSum>& sums)
    : board(whole_board),
      targets(board.size()),
      lines_through(board.size()),
      line_count(static_cast<int>(sums.size())) {
  for (const Cell cell : board.cells()) {
    for (int move = 0; move < kMoves; ++move) {
      const int row = board.row(cell) + kLeaps[move][0];
      const int column = board.column(cell) + kLeaps[move][1];
      const bool is_inside =
          row >= 0 && row < board.ranks() && column >= 0 && column < board.files();
      targets[index(cell)][move] = is_inside ? index(board.cell(row, column)) : kOffBoard;
    }
  }
  for (int line = 0; line < line_count; ++line) {
    for (const Cell cell : sums[line].line) lines_through[index(cell)].push_back(line);
  }
}

std::optional<int> Geometry::move_between(int from, int to) const {
  const auto* found = std::ranges::find(targets[from], to);
  if (found == targets[from].end()) return std::nullopt;
  return static_cast<int>(found - targets[from].begin());
}

bool OpenPath::start(const Geometry& geometry, const std::vector<LineSum>& sums,
                     const Prefix& prefix) {
  const int size = geometry.board.size();
  geometry_ = &geometry;
  open_cells_ = size;
  cells_.assign(size, {});
  for (int cell = 0; cell < size; ++cell) {
    for (int move = 0; move < kMoves; ++move) {
      if (geometry.targets[cell][move] != Geometry::kOffBoard) cells_[cell].live |= only(move);
    }
  }
  lines_.clear();
  for (const auto& [line, sum] : sums) lines_.push_back({static_cast<int>(line.size()), sum});

  place(kLow, index(prefix.low.front()), 1);
  heads_[kHigh] = heads_[kLow];
  if (size > 1) place(kHigh, index(prefix.high.front()), size);
  if (open_cells_ == 0) return true;
  if (!keep_heads_apart()) return false;
  for (int cell = 0; cell < size; ++cell) {
    if (!settle(cell)) return false;
  }
  for (const Side side : {kLow, kHigh}) {
    const std::vector<Cell>& cells = side == kLow ? prefix.low : prefix.high;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const std::optional<int> move = geometry.move_between(heads_[side], index(cells[i]));
      if (!move || !play(side, *move)) return false;
    }
  }
  return can_lines_add_up();
}

bool OpenPath::play(Side side, int move) {
  const int from = heads_[side];
  CellState& old_head = cells_[from];
  if ((old_head.live & only(move)) == 0) return false;
  const int to = geometry_->targets[from][move];
  place(side, to, old_head.number + (side == kLow ? 1 : -1));
  if (open_cells_ == 0) return true;
  if (!can_lines_add_up()) return false;

  // The move that was made leaves the graph. Its new head needs one edge fewer, and the old none.
  old_head.forced = 0;
  cells_[to].forced &= ~only_back(move);
  return kill(from, old_head.live) && keep_heads_apart();
}

// The open cells take the numbers between those of the heads. No two cells of a line are a knight's
// move apart, so their numbers differ by 2 at least.
std::array<int, 2> OpenPath::bounds_of_sum(int cells) const {
  return {cells * (number(kLow) + cells), cells * (number(kHigh) - cells)};
}

Prefix OpenPath::prefix() const {
  const int size = geometry_->board.size();
  Prefix prefix{std::vector<Cell>(number(kLow)), std::vector<Cell>(size + 1 - number(kHigh))};
  for (int cell = 0; cell < size; ++cell) {
    const int own = cells_[cell].number;
    if (own >= number(kHigh)) prefix.high[size - own] = cell_at(cell);
    if (own > 0 && own <= number(kLow)) prefix.low[own - 1] = cell_at(cell);
  }
  return prefix;
}

void OpenPath::place(Side side, int cell, int number) {
  heads_[side] = cell;
  cells_[cell].number = static_cast<std::int16_t>(number);
  --open_cells_;
  for (const int line : geometry_->lines_through[cell]) {
    --lines_[line].open_cells;
    lines_[line].missing -= number;
  }
}

bool OpenPath::kill(int cell, LeapSet moves) {
  if ((cells_[cell].forced & moves) != 0) return false;
  const std::array<int, kMoves>& targets = geometry_->targets[cell];
  cells_[cell].live &= ~moves;
  for (LeapSet rest = moves; rest != 0; rest &= rest - 1) {
    const int move = std::countr_zero(rest);
    cells_[targets[move]].live &= ~only_back(move);
  }
  for (LeapSet rest = moves; rest != 0; rest &= rest - 1) {
    if (!settle(targets[std::countr_zero(rest)])) return false;
  }
  return settle(cell);
}

// The degree rule. The rest of a tour uses two edges of each open cell, and one of each head. A
// cell that has only so many uses them all, and one that is known to use so many uses no other.
bool OpenPath::settle(int cell) {
  CellState& state = cells_[cell];
  const bool is_head = cell == heads_[kLow] || cell == heads_[kHigh];
  const int needed = state.number == 0 ? 2 : is_head ? 1 : 0;
  const int live = std::popcount(state.live);
  const int forced = std::popcount(state.forced);
  if (live < needed || forced > needed) return false;
  const LeapSet undecided = state.live & ~state.forced;
  if (undecided == 0) return true;
  if (forced == needed) return kill(cell, undecided);
  if (live > needed) return true;

  const std::array<int, kMoves>& targets = geometry_->targets[cell];
  state.forced = state.live;
  for (LeapSet rest = undecided; rest != 0; rest &= rest - 1) {
    const int move = std::countr_zero(rest);
    cells_[targets[move]].forced |= only_back(move);
  }
  for (LeapSet rest = undecided; rest != 0; rest &= rest - 1) {
    if (!settle(targets[std::countr_zero(rest)])) return false;
  }
  return true;
}

// While a cell is open, the numbers of the heads are not consecutive.
bool OpenPath::keep_heads_apart() {
  const std::optional<int> move = geometry_->move_between(heads_[kLow], heads_[kHigh]);
  return !move || kill(heads_[kLow], cells_[heads_[kLow]].live & only(*move));
}

bool OpenPath::can_lines_add_up() const {
  return std::ranges::all_of(lines_, [&](const LineState& line) {
    const auto [least, most] = bounds_of_sum(line.open_cells);
    return least <= line.missing && line.missing <= most;
  });
}

}  // namespace mkt::sampler

#include "reading/cell_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "reading/numbering.h"

namespace mkt::reading {
namespace {

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(const Point&, const Point&) = default;
};

bool is_leap(Point from, Point to) {
  return std::abs((static_cast<long>(from.x) - to.x) * (static_cast<long>(from.y) - to.y)) == 2;
}

/// Beside names and bracketed pairs, a row may be "x y" or "step x y".
std::vector<Point> points_in(const Row& row) {
  std::span<const int> values = row.values;
  if (row.kind == Row::Kind::kNumbers) {
    if (row.width() != 2 && row.width() != 3) return {};
    values = values.last(2);
  }
  std::vector<Point> points;
  points.reserve(values.size() / 2);
  for (std::size_t i = 0; i + 1 < values.size(); i += 2)
    points.push_back({values[i], values[i + 1]});
  return points;
}

class CellList {
 public:
  CellList(bool named, int line) : named_(named), line_(line) {}

  void add(Point point) {
    // Moves written in full, "a8-c7 c7-b5", name each cell twice.
    const bool repeats = !points_.empty() && point == points_.back();
    if (repeats && (in_full_ || size() == 2)) {
      in_full_ = true;
      return;
    }
    if (!points_.empty() && is_leap(points_.back(), point)) ++leaps_;
    points_.push_back(point);
    least_ = std::min({least_, point.x, point.y});
    most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
  }

  [[nodiscard]] int size() const { return static_cast<int>(points_.size()); }
  [[nodiscard]] int leaps() const { return leaps_; }
  [[nodiscard]] bool leads_to(Point point) const {
    return !points_.empty() && is_leap(points_.back(), point) && !has(point);
  }
  [[nodiscard]] bool has(Point point) const {
    return std::find(points_.begin(), points_.end(), point) != points_.end();
  }
  [[nodiscard]] bool is_closed_by(Point point) const { return point == points_.front(); }
  /// It has as many cells as the rectangle that they span.
  [[nodiscard]] bool is_full() const { return size() >= kLeastCells && size() >= area(); }
  [[nodiscard]] bool is_nearly_full() const {
    return size() >= std::max<long>(kLeastCells, area() - area() / 8);
  }

  /// Column headings such as "V1 V2 V3" are not.
  [[nodiscard]] bool looks_like_tour() const {
    return size() >= kLeastCells && 2 * leaps_ >= size();
  }

  [[nodiscard]] FoundTour tour() const {
    if (least_ < (named_ ? 1 : 0))
      refuse(line_, "the list has a cell below the first rank or file");
    // Programs count (row, column) from 0; people count (file, rank) from 1.
    const Board board =
        base() == 0 ? board_at(line_, most_.x + 1, most_.y + 1) : board_at(line_, most_.y, most_.x);
    std::vector<int> numbers(board.size());
    std::vector<std::string> faults;
    int number = 0;
    Cell previous{};
    for (const auto [x, y] : points_) {
      const Cell cell = base() == 0 ? board.cell(x, y) : board.cell(board.ranks() - y, x - 1);
      if (++number > 1 && !board.is_knight_move(previous, cell)) {
        faults.push_back(fmt::format("{} to {} ({} to {}) is not a knight's move", number - 1,
                                     number, board.name(previous), board.name(cell)));
      }
      if (numbers[index(cell)] != 0) {
        faults.push_back(fmt::format("{} is visited twice, as {} and {}", board.name(cell),
                                     numbers[index(cell)], number));
      }
      numbers[index(cell)] = number;
      previous = cell;
    }
    for (const Cell cell : board.cells()) {
      if (numbers[index(cell)] == 0) faults.push_back(board.name(cell) + " is never visited");
    }
    FoundTour found{{board, std::move(numbers)}, line_, {}, {}, std::move(faults)};
    if (!named_) {
      found.notes.emplace_back(base() == 0
                                   ? "pairs read as (row, column), with (0, 0) at top left"
                                   : "pairs read as (file, rank), with (1, 1) at bottom left");
    }
    return found;
  }

 private:
  [[nodiscard]] int base() const { return least_ < 1 ? 0 : 1; }
  [[nodiscard]] long area() const { return (most_.x - base() + 1L) * (most_.y - base() + 1L); }

  bool named_;
  int line_;
  bool in_full_ = false;
  std::vector<Point> points_;
  int leaps_ = 0;
  int least_ = 1;
  Point most_;
};

/// "Start: a1" is a caption beside a list. "Move 7: h5" is part of one, like its neighbours.
bool may_be_caption(const Row& row, const Row* neighbour) {
  return !row.words.empty() && row.width() < 2 * kLeastSide &&
         (neighbour == nullptr || neighbour->words != row.words);
}

/// Three numbers are a step and a cell if the steps count up, as no file of a tour does.
bool counts_steps(Rows& rows) {
  for (int i = 1; i <= 2; ++i) {
    if (rows.peek(i) == nullptr || rows.peek(i)->width() != 3) return false;
    const long rise = static_cast<long>(rows.peek(i)->values[0]) - rows.peek(i - 1)->values[0];
    if (rise != 1 && rise != 2) return false;
  }
  return rows.peek()->values[0] <= 2;
}

bool is_opening_caption(Rows& rows) {
  const Row& row = *rows.peek();
  const Row* next = rows.peek(1);
  if (!may_be_caption(row, next)) return false;
  if (next == nullptr || next->kind != row.kind) return true;
  const std::vector<Point> own = points_in(row);
  const std::vector<Point> following = points_in(*next);
  return own.empty() || following.empty() || !is_leap(own.back(), following.front());
}

}  // namespace

std::optional<FoundTour> take_cell_list(Rows& rows) {
  const Row& first = *rows.peek();
  if (first.kind == Row::Kind::kText || is_opening_caption(rows)) return {};
  if (first.width() == 3 && !counts_steps(rows)) return {};
  CellList list(first.kind == Row::Kind::kCells, first.line);
  int count = 0;
  for (const Row* row = &first; row != nullptr && row->kind == first.kind;
       row = rows.peek(++count)) {
    const std::vector<Point> points = points_in(*row);
    if (points.empty() || list.size() > 2 * kMaxCells) break;
    if (count >= 2 * kLeastCells && 3 * list.leaps() < count) break;
    if (count > 0 && (!list.leads_to(points.front()) || (row->after_gap && list.is_full()))) {
      const Row* next = rows.peek(count + 1);
      const bool closes = points.size() == 1 && list.is_closed_by(points.front()) &&
                          (next == nullptr || next->after_gap || next->kind != first.kind);
      const bool may_end = row->after_gap || count == 1;
      const bool starts_anew = list.is_full() || (may_end && list.is_nearly_full()) ||
                               (row->after_gap && list.has(points.front()));
      if (may_be_caption(*row, rows.peek(count - 1)) || (starts_anew && !closes)) break;
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
      const bool is_last = i + 1 == points.size();
      if (is_last && list.is_full() && list.is_closed_by(points[i])) continue;
      list.add(points[i]);
    }
  }
  if (!list.looks_like_tour()) return {};
  rows.drop(count);
  return list.tour();
}

}  // namespace mkt::reading

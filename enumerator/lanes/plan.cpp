#include "enumerator/lanes/plan.h"

#include <algorithm>

namespace mkt::lanes {
namespace {

constexpr int kLeftOut = -1;

/// The tightest node that holds all of these.
void merge(std::span<const Node> nodes, Node& shared) {
  shared = nodes.front();
  for (const Node& node : nodes.subspan(1)) {
    for (std::size_t i = 0; i < node.cells.size(); ++i) {
      shared.cells[i].low = std::min(shared.cells[i].low, node.cells[i].low);
      shared.cells[i].high = std::max(shared.cells[i].high, node.cells[i].high);
    }
    for (std::size_t i = 0; i < node.edges.size(); ++i) {
      if (shared.edges[i] != node.edges[i]) shared.edges[i] = EdgeState::kFree;
    }
  }
}

class Planner {
 public:
  Planner(const Constraints& constraints, std::span<const Edge> edges, int vector_bytes, Plan& plan)
      : constraints_(constraints),
        edges_(edges),
        slot_step_(vector_bytes / kSlotBytes),
        plan_(plan) {}

  bool run() {
    choose_cells();
    if (!choose_edges() || !list_visits()) return false;
    for (Lines& lines : plan_.by_side) {
      for (auto& list : lines.by_length) list.clear();
      lines.long_ones.clear();
    }
    return std::all_of(constraints_.sums.begin(), constraints_.sums.end(),
                       [&](const LineSum& line) { return add_line(line); });
  }

 private:
  struct Draft {
    Visit visit;
    int partners;
    int candidates;
  };

  [[nodiscard]] Slot slot(int field) const { return static_cast<Slot>(field * slot_step_); }

  /// Leaves out the placed cells behind the two heads.
  void choose_cells() {
    const std::vector<Interval>& cells = plan_.shared.cells;
    const int size = constraints_.board.size();
    std::array<int, kMaxCells + 1> holder{};
    holder.fill(kLeftOut);
    for (int i = 0; i < size; ++i) {
      if (cells[i].is_fixed()) holder[cells[i].low] = i;
    }
    int low = 1;
    int high = size;
    while (low + 2 < high && holder[low + 1] != kLeftOut) ++low;
    while (low + 2 < high && holder[high - 1] != kLeftOut) --high;
    plan_.top = high - low + 2;
    plan_.offset = {low - 1, size - high};
    heads_ = {holder[low], holder[high]};

    position_.fill(0);
    for (int number = 1; number <= size; ++number) {
      if (number < low || number > high) position_[holder[number]] = kLeftOut;
    }
    plan_.cells.clear();
    for (int i = 0; i < size; ++i) {
      if (position_[i] == kLeftOut) continue;
      position_[i] = static_cast<int>(plan_.cells.size());
      drafts_[position_[i]] = {{slot(2 * position_[i]), {}, {}, {}}, 0, 0};
      plan_.cells.push_back(cell_at(i));
    }
  }

  Draft& draft(Cell cell) { return drafts_[position_[index(cell)]]; }

  [[nodiscard]] bool is_planned(std::size_t edge, EdgeState state) const {
    return plan_.shared.edges[edge] == state && position_[index(edges_[edge][0])] != kLeftOut &&
           position_[index(edges_[edge][1])] != kLeftOut;
  }

  /// Forced edges become partners. A free edge stays, unless one of its cells has both partners.
  bool choose_edges() {
    for (const int head : heads_) draft(cell_at(head)).partners = 1;
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      if (!is_planned(i, EdgeState::kForced)) continue;
      for (const int end : {0, 1}) {
        Draft& from = draft(edges_[i][end]);
        if (from.partners == 2) return false;
        from.visit.partners[from.partners++] = draft(edges_[i][1 - end]).visit.cell;
      }
    }
    plan_.edges.clear();
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      if (!is_planned(i, EdgeState::kFree)) continue;
      if (draft(edges_[i][0]).partners == 2 || draft(edges_[i][1]).partners == 2) {
        plan_.shared.edges[i] = EdgeState::kDead;
        continue;
      }
      for (const int end : {0, 1}) {
        Draft& from = draft(edges_[i][end]);
        from.visit.candidates[from.candidates] = draft(edges_[i][1 - end]).visit.cell;
        from.visit.edges[from.candidates++] = slot(plan_.first_move_field());
      }
      plan_.edges.push_back(static_cast<int>(i));
    }
    for (const int head : heads_) {
      draft(cell_at(head)).visit.partners[0] = slot(plan_.behind_field());
    }
    return true;
  }

  bool list_visits() {
    for (Visits& visits : plan_.by_colour) {
      for (auto& lists : visits) {
        for (auto& list : lists) list.clear();
      }
    }
    return std::all_of(plan_.cells.begin(), plan_.cells.end(), [&](Cell cell) {
      const Draft& done = draft(cell);
      const int colour = plan_.shared.cells[index(cell)].low % 2;
      plan_.by_colour[colour][done.partners][done.candidates].push_back(done.visit);
      return done.partners + done.candidates >= 2;
    });
  }

  /// Takes the fixed cells out of the line, and lists the rest once for each side.
  bool add_line(const LineSum& line) {
    int sum = line.sum;
    std::array<std::array<Term, kMaxCells>, 2> terms;  // NOLINT(*-member-init): filled as used
    int length = 0;
    for (const Cell cell : line.line) {
      const Interval interval = plan_.shared.cells[index(cell)];
      sum -= interval.is_fixed() ? interval.low : plan_.offset[0];
      if (interval.is_fixed()) continue;
      const std::array<int, 2> bounds = plan_.bounds_of(interval);
      for (const int side : {0, 1}) {
        terms[side][length] = {slot(2 * position_[index(cell)] + side),
                               static_cast<std::uint16_t>(bounds[1 - side] % 2)};
      }
      ++length;
    }
    if (sum < 0 || sum > length * plan_.top) return false;
    if (length == 0) return true;
    for (const int side : {0, 1}) {
      const int side_sum = side == 0 ? sum : length * plan_.top - sum;
      Lines& lines = plan_.by_side[side];
      if (length <= kShortLine && (side_sum <= kMaxShortSum || plan_.top > kMaxByteTop)) {
        ShortLine& added = lines.by_length[length].emplace_back();
        added.sum = side_sum;
        std::copy_n(terms[side].begin(), length, added.terms.begin());
      } else {
        lines.long_ones.push_back({side_sum, {terms[side].begin(), terms[side].begin() + length}});
      }
    }
    return true;
  }

  const Constraints& constraints_;
  std::span<const Edge> edges_;
  int slot_step_;
  Plan& plan_;
  std::array<int, 2> heads_{};
  std::array<int, kMaxCells> position_{};
  std::array<Draft, kMaxCells> drafts_{};
};

}  // namespace

std::array<int, 2> Plan::bounds_of(Interval interval) const {
  std::array<int, 2> bounds{interval.low - offset[0], top - (interval.high - offset[0])};
  // The numbers behind the heads are taken. Rising past them keeps the parity. A cell that has
  // only such numbers stays empty.
  for (int& bound : bounds) {
    bound = bound < 1 ? 2 - (bound & 1) : std::min(bound, top);
  }
  return bounds;
}

bool make_plan(const Constraints& constraints, std::span<const Edge> edges,
               std::span<const Node> nodes, int vector_bytes, Plan& plan) {
  merge(nodes, plan.shared);
  return Planner(constraints, edges, vector_bytes, plan).run();
}

}  // namespace mkt::lanes

// Sums exp(weight) over the walks between the heads of a batch of nodes, one node in each lane.
//
// A walk never goes straight back, and each cell that it meets must be open and allow its number.
// Step s of a sweep visits the cells of colour s % 2, so a lane's low head stands at step 0 or 1.
#if defined(MKT_SAMPLER_WALKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_SAMPLER_WALKS_INL_H
#undef MKT_SAMPLER_WALKS_INL_H
#else
#define MKT_SAMPLER_WALKS_INL_H
#endif

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "enumerator/sampler/descent-inl.h"
#include "enumerator/sampler/guide.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::sampler::HWY_NAMESPACE {

using weights::HWY_NAMESPACE::bits_of;
using weights::HWY_NAMESPACE::from_bits;
using weights::HWY_NAMESPACE::Ints;
using weights::HWY_NAMESPACE::rough_exp;
using weights::HWY_NAMESPACE::to_floats;

/// A cell that has a live edge in some lane.
struct Station {
  int cell = 0;
  std::array<int, kMoves> edges{};
  /// The first and the last step that may visit it. Where it is not open, the first is the later.
  ByLane<float> first{};
  ByLane<float> last{};

  /// The caller sets these for each sweep: the weight of a visit at `centre`, and its rise by step.
  ByLane<float> centre{};
  ByLane<float> weight{};
  ByLane<float> slope{};

  /// The sweep leaves these: the mean number of visits, and the sums over them of their step less
  /// `centre`, and of its square.
  ByLane<float> visits{};
  ByLane<float> offsets{};
  ByLane<float> squares{};

  /// exp(weight) of the next visit, and its change from one visit to the next.
  ByLane<float> factor{};
  ByLane<float> ratio{};
};

class Walks {
 public:
  /// By colour, then by degree.
  std::vector<Station> stations;
  /// The logarithm of the sum.
  ByLane<float> log_total{};
  /// As in Prospect.
  std::array<std::array<ByLane<float>, kMoves>, 2> shares{};

  explicit Walks(const Geometry& geometry)
      : geometry_(geometry), edge_of_(geometry.board.size()), live_(geometry.board.size()) {}

  /// The nodes must stay where they are.
  void load(std::span<const SampleNode> nodes) {
    nodes_ = nodes;
    last_step_ = 0;
    for (int lane = 0; lane < std::ssize(nodes); ++lane) {
      const OpenPath& path = nodes[lane].path;
      head_step_[kLow][lane] = geometry_.board.colour(cell_at(path.head(kLow)));
      head_step_[kHigh][lane] = head_step_[kLow][lane] + path.open_cells() + 1;
      last_step_ = std::max(last_step_, head_step_[kHigh][lane]);
    }
    list_stations();
    set_gains();
    is_free_.assign(last_step_, {});
    for (ByLane<float>& is_free : is_free_) is_free.set(all(1.0F));
    for (int lane = 0; lane < std::ssize(nodes); ++lane) set_windows(lane);
    history_.resize(std::max(history_.size(), last_step_ * row_size()));
    work_.resize(gains_.size());
  }

  /// A lane's step for a number.
  [[nodiscard]] int step_of(int lane, int number) const {
    return number - nodes_[lane].path.number(kLow) + head_step_[kLow][lane];
  }

  void sweep() {
    for (Station& station : stations) {
      const Floats slope = station.slope.get();
      const Floats offset = station.first.get() - station.centre.get();
      station.factor.set(rough_exp(hn::MulAdd(slope, offset, station.weight.get())));
      station.ratio.set(rough_exp(slope + slope));
      station.visits = station.offsets = station.squares = {};
    }
    sweep_up();
    sweep_down();
  }

 private:
  /// A walk that passes a cell without using its forced edge counts less, by the square of this.
  static constexpr float kInsistence = 128;

  /// For each step, the history has the walks that left along each edge, then each station's
  /// factor.
  [[nodiscard]] std::size_t row_size() const { return gains_.size() + stations.size(); }
  ByLane<float>* row(int step) { return &history_[step * row_size()]; }

  void list_stations() {
    const Board& board = geometry_.board;
    std::array<int, 2 * kMoves> sizes{};
    const auto group_of = [&](int cell) {
      return board.colour(cell_at(cell)) * kMoves + std::popcount(live_[cell]) - 1;
    };
    for (int cell = 0; cell < board.size(); ++cell) {
      live_[cell] = 0;
      for (const SampleNode& node : nodes_) live_[cell] |= node.path.cell(cell).live;
      if (live_[cell] != 0) ++sizes[group_of(cell)];
    }
    for (int group = 0; group < 2 * kMoves; ++group) {
      groups_[group + 1] = groups_[group] + sizes[group];
    }
    stations.assign(groups_.back(), {});
    std::array next = groups_;
    int edges = 0;
    for (int cell = 0; cell < board.size(); ++cell) {
      if (live_[cell] == 0) continue;
      Station& station = stations[next[group_of(cell)]++];
      station.cell = cell;
      station.first.set(all(1.0F));
      int degree = 0;
      for (LeapSet rest = live_[cell]; rest != 0; rest &= rest - 1) {
        const int move = std::countr_zero(rest);
        const int other = geometry_.targets[cell][move];
        edge_of_[cell][move] = other > cell ? edges++ : edge_of_[other][kMoves - 1 - move];
        station.edges[degree++] = edge_of_[cell][move];
      }
    }
    gains_.resize(edges);
  }

  /// An edge's gain multiplies each walk that uses it. At a cell with one forced edge, that edge
  /// gains what each other one loses.
  void set_gains() {
    for (ByLane<float>& gain : gains_) gain.set(all(1.0F));
    for (const Station& station : stations) {
      ByLane<std::int32_t> live{};
      ByLane<std::int32_t> lone{};
      for (int lane = 0; lane < std::ssize(nodes_); ++lane) {
        const OpenPath::CellState& state = nodes_[lane].path.cell(station.cell);
        live[lane] = state.live;
        lone[lane] = state.forced == state.live ? 0 : state.forced;
      }
      const Floats others = hn::IfThenElse(has(lone, 0xff), all(1 / kInsistence), all(1.0F));
      for (LeapSet rest = live_[station.cell]; rest != 0; rest &= rest - 1) {
        const int move = std::countr_zero(rest);
        ByLane<float>& gain = gains_[edge_of_[station.cell][move]];
        const Floats part = hn::IfThenElse(has(lone, 1 << move), all(kInsistence), others);
        gain.set(hn::IfThenElseZero(has(live, 1 << move), gain.get() * part));
      }
    }
  }

  static HWY_INLINE Lanes has(const ByLane<std::int32_t>& sets, std::int32_t moves) {
    return to_floats(sets.get() & all(moves)) > all(0.0F);
  }

  /// A cell's number is what its line misses, less what the line's other open cells can add to.
  void set_windows(int lane) {
    const OpenPath& path = nodes_[lane].path;
    for (Station& station : stations) {
      if (path.cell(station.cell).number != 0) continue;
      const intervals::Interval allowed = (*nodes_[lane].allowed)[station.cell];
      int low = std::max<int>(allowed.low, path.number(kLow) + 1);
      int high = std::min<int>(allowed.high, path.number(kHigh) - 1);
      for (const int line : geometry_.lines_through[station.cell]) {
        const auto [open_cells, missing] = path.line(line);
        const auto [least, most] = path.bounds_of_sum(open_cells - 1);
        low = std::max(low, missing - most);
        high = std::min(high, missing - least);
      }
      low += (low - allowed.low) & 1;
      high -= (high - allowed.low) & 1;
      station.first[lane] = static_cast<float>(step_of(lane, low));
      station.last[lane] = static_cast<float>(step_of(lane, high));
      if (low == high) is_free_[step_of(lane, low)][lane] = 0;
    }
  }

  /// Calls `action` with each live move of a lane's head, and its edge.
  template <class Action>
  HWY_INLINE void for_each_exit(int lane, Side side, const Action& action) const {
    const OpenPath& path = nodes_[lane].path;
    const int head = path.head(side);
    for (LeapSet rest = path.cell(head).live; rest != 0; rest &= rest - 1) {
      action(std::countr_zero(rest), edge_of_[head][std::countr_zero(rest)]);
    }
  }

  /// Each step is scaled by a power of 2 that undoes the growth of the last, or floats would
  /// overflow on large boards. The way down uses the same scales.
  HWY_NOINLINE void sweep_up() {
    constexpr int kMantissaBits = 23;
    constexpr int kExponentOfOne = 127;
    std::fill_n(row(0), gains_.size(), ByLane<float>{});
    ByLane<std::int32_t> halvings{};
    Floats sum = all(0.0F);
    for (int step = 0; step < last_step_; ++step) {
      const Lanes has_walks = hn::And(
          sum > all(0.0F), all(static_cast<float>(step)) < to_floats(head_step_[kHigh].get()));
      const Ints exponent =
          hn::ShiftRight<kMantissaBits>(bits_of(hn::IfThenElse(has_walks, sum, all(1.0F))));
      halvings.set(halvings.get() + exponent - all(kExponentOfOne));
      const Floats scale =
          from_bits(hn::ShiftLeft<kMantissaBits>(all(2 * kExponentOfOne) - exponent));
      if (step > 0) sum = step_up<1>(step, scale);
      for (int lane = 0; step < 2 && lane < std::ssize(nodes_); ++lane) {
        if (head_step_[kLow][lane] != step) continue;
        for_each_exit(lane, kLow,
                      [&](int, int edge) { row(step)[edge][lane] = gains_[edge][lane]; });
      }
    }

    shares = {};
    for (int lane = 0; lane < std::ssize(nodes_); ++lane) {
      const ByLane<float>* const arrivals = row(head_step_[kHigh][lane] - 1);
      float total = 0;
      for_each_exit(lane, kHigh, [&](int, int edge) { total += arrivals[edge][lane]; });
      for_each_exit(lane, kHigh, [&](int move, int edge) {
        shares[kHigh][move][lane] = arrivals[edge][lane] / total;
      });
      inverse_total_[lane] = 1 / total;
      log_total[lane] =
          std::log(total) + static_cast<float>(halvings[lane]) * std::numbers::ln2_v<float>;
    }
  }

  /// The walks start with the inverse of the total, so all that they meet is a share of it.
  HWY_NOINLINE void sweep_down() {
    std::ranges::fill(work_, ByLane<float>{});
    for (int step = last_step_; step > 0; --step) {
      if (step < last_step_) step_down<1>(step);
      for (int lane = 0; lane < std::ssize(nodes_); ++lane) {
        if (step == head_step_[kHigh][lane]) {
          for_each_exit(lane, kHigh,
                        [&](int, int edge) { work_[edge][lane] = inverse_total_[lane]; });
        } else if (step == head_step_[kLow][lane] + 1) {
          for_each_exit(lane, kLow, [&](int move, int edge) {
            shares[kLow][move][lane] = work_[edge][lane] * gains_[edge][lane];
          });
        }
      }
    }
  }

  /// For each edge, the sum of all the others. Taking each from the sum of all would leave rounding
  /// errors that outgrow the true walks.
  template <int kDegree>
  static HWY_INLINE void add_others(const Floats (&in)[kDegree], Floats (&others)[kDegree]) {
    others[0] = all(0.0F);
    MKT_UNROLL_16
    for (int k = 1; k < kDegree; ++k) others[k] = k == 1 ? in[0] : others[k - 1] + in[k - 1];
    Floats after = in[kDegree - 1];
    MKT_UNROLL_16
    for (int k = kDegree - 2; k >= 0; --k) {
      others[k] = k == 0 ? after : others[k] + after;
      after += in[k];
    }
  }

  /// Takes the walks through the stations that have kDegree edges or more. Returns about their sum.
  template <int kDegree>
  HWY_INLINE Floats step_up(int step, Floats scale) {
    const ByLane<float>* const from = row(step - 1);
    const ByLane<float>* const gains = gains_.data();
    ByLane<float>* const to = row(step);
    ByLane<float>* const factors = to + gains_.size();
    const Floats now = all(static_cast<float>(step));
    // A number that one cell must take is lost to the others.
    const Floats scale_if_free = scale * is_free_[step].get();
    const int group = step % 2 * kMoves + kDegree - 1;
    Station* const list = stations.data();
    Floats sum = all(0.0F);
    for (int i = groups_[group], end = groups_[group + 1]; i < end; ++i) {
      Station& station = list[i];
      const std::array<int, kMoves> edges = station.edges;
      const Floats first = station.first.get();
      const Floats last = station.last.get();
      const Lanes is_allowed = hn::And(first <= now, now <= last);
      const Floats own = station.factor.get();
      station.factor.set(hn::IfThenElse(is_allowed, own * station.ratio.get(), own));
      const Floats factor =
          hn::IfThenElseZero(is_allowed, own * hn::IfThenElse(first == last, scale, scale_if_free));
      factors[i].set(factor);

      Floats in[kDegree];
      Floats others[kDegree];
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k) in[k] = from[edges[k]].get();
      add_others(in, others);
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k)
        to[edges[k]].set(others[k] * factor * gains[edges[k]].get());
      sum = hn::MulAdd(others[0] + in[0], factor, sum);
    }
    if constexpr (kDegree < kMoves) sum += step_up<kDegree + 1>(step, scale);
    return sum;
  }

  /// Likewise. Where the way down meets the way up, it counts the walks that make each visit.
  template <int kDegree>
  HWY_INLINE void step_down(int step) {
    const ByLane<float>* const way_up = row(step);
    const ByLane<float>* const factors = way_up + gains_.size();
    const ByLane<float>* const gains = gains_.data();
    ByLane<float>* const work = work_.data();
    const Floats now = all(static_cast<float>(step));
    const int group = step % 2 * kMoves + kDegree - 1;
    Station* const list = stations.data();
    for (int i = groups_[group], end = groups_[group + 1]; i < end; ++i) {
      Station& station = list[i];
      const std::array<int, kMoves> edges = station.edges;
      Floats in[kDegree];
      Floats others[kDegree];
      Floats visits = all(0.0F);
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k) {
        visits = hn::MulAdd(work[edges[k]].get(), way_up[edges[k]].get(), visits);
        in[k] = work[edges[k]].get() * gains[edges[k]].get();
      }
      add_others(in, others);
      const Floats factor = factors[i].get();
      MKT_UNROLL_16
      for (int k = 0; k < kDegree; ++k) work[edges[k]].set(others[k] * factor);

      const Floats offset = now - station.centre.get();
      station.visits.set(station.visits.get() + visits);
      station.offsets.set(hn::MulAdd(visits, offset, station.offsets.get()));
      station.squares.set(hn::MulAdd(visits * offset, offset, station.squares.get()));
    }
    if constexpr (kDegree < kMoves) step_down<kDegree + 1>(step);
  }

  const Geometry& geometry_;
  std::span<const SampleNode> nodes_;
  /// By cell and move, for the moves that are live in some lane.
  std::vector<std::array<int, kMoves>> edge_of_;
  std::vector<LeapSet> live_;
  /// Where the stations of each colour and degree start.
  std::array<int, 2 * kMoves + 1> groups_{};
  int last_step_ = 0;
  std::array<ByLane<std::int32_t>, 2> head_step_{};
  ByLane<float> inverse_total_{};
  /// By step: 0 if some cell can take no other number, else 1.
  LaneVector is_free_;
  LaneVector gains_;
  LaneVector history_;
  LaneVector work_;
};

}  // namespace mkt::sampler::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

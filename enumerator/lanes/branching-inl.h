// Branching, inside the vectors: which nodes go on, and with which moves.
//
// Let v be the lowest bound of an open cell on one side. The cell that holds v is either open,
// with a bound of at least v and so of just v, or fixed at v. So the children "this cell of bound v
// holds v, and the others do not" part the node's tours between them, and lose none.
#if defined(MKT_LANES_BRANCHING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_LANES_BRANCHING_INL_H
#undef MKT_LANES_BRANCHING_INL_H
#else
#define MKT_LANES_BRANCHING_INL_H
#endif

#include "enumerator/lanes/batch-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::lanes::HWY_NAMESPACE {

/// The sum of all bounds, modulo the lane's range. Its rise measures what the rules achieved.
template <class T>
HWY_INLINE Vec<T> sum_of_bounds(Batch<T> batch, const Plan& plan) {
  Vec<T> sums[2] = {all<T>(0), all<T>(0)};
  for (std::ptrdiff_t field = 0, end = plan.first_edge_field(); field < end; field += 2) {
    MKT_UNROLL for (int side = 0; side < 2; ++side) sums[side] =
        hn::Add(sums[side], batch.get(field + side));
  }
  return hn::Add(sums[0], sums[1]);
}

/// What becomes of each lane after a pass.
template <class T>
struct Fates {
  /// 0 for a node that ends, 1 for one that passes again, else the number of its moves.
  Vec<T> children;
  Mask<T> is_leaf;
  Mask<T> is_parked;
};

template <class T>
struct Survey {
  /// Some cell has no number left.
  Mask<T> is_empty;
  Vec<T> sum_of_bounds;
  /// On each side: the lowest bound of an open cell, or kNoNumber, and the cells that have it.
  Vec<T> next[2];
  Vec<T> moves[2];
};

template <class T>
HWY_INLINE Survey<T> survey(Batch<T> batch, const Plan& plan) {
  const Vec<T> top = all<T>(plan.top);
  const std::ptrdiff_t end = plan.first_edge_field();
  Vec<T> tightest = all<T>(0);
  Vec<T> sum = all<T>(0);
  Vec<T> next[2] = {all<T>(kNoNumber<T>), all<T>(kNoNumber<T>)};
  for (std::ptrdiff_t field = 0; field < end; field += 2) {
    const Vec<T> bounds[2] = {batch.get(field), batch.get(field + 1)};
    const Vec<T> both = hn::SaturatedAdd(bounds[0], bounds[1]);
    tightest = hn::Max(tightest, both);
    sum = hn::Add(sum, both);
    const Vec<T> if_fixed = hn::VecFromMask(Tag<T>(), hn::Eq(both, top));
    MKT_UNROLL for (int side = 0; side < 2; ++side) next[side] =
        hn::Min(next[side], hn::Or(bounds[side], if_fixed));
  }
  Vec<T> moves[2] = {all<T>(0), all<T>(0)};
  for (std::ptrdiff_t field = 0; field < end; field += 2) {
    MKT_UNROLL for (int side = 0; side < 2; ++side) {
      moves[side] = count_if(hn::Eq(batch.get(field + side), next[side]), moves[side]);
    }
  }
  return {hn::Gt(tightest, top), sum, {next[0], next[1]}, {moves[0], moves[1]}};
}

/// Decides each lane's fate, and writes the numbers to place into the batch. Any choice here is
/// sound; these were tuned on 8x8.
template <class T>
HWY_NOINLINE Fates<T> choose_moves(Batch<T> batch, const Plan& plan, Mask<T> unrefuted,
                                   Vec<T> sum_before, int parking_depth) {
  const Survey<T> seen = survey(batch, plan);
  const Mask<T> alive = hn::AndNot(seen.is_empty, unrefuted);
  const Mask<T> is_leaf = hn::And(alive, hn::Eq(seen.next[0], all<T>(kNoNumber<T>)));
  const Mask<T> is_open = hn::AndNot(is_leaf, alive);

  // Branch on the side with fewer moves, but keep the two ends about level.
  const Vec<T> lead =
      hn::Add(hn::Sub(seen.next[0], seen.next[1]), all<T>(plan.offset[0] - plan.offset[1]));
  const Vec<T> surplus = hn::Sub(seen.moves[0], seen.moves[1]);
  const Vec<T> both = hn::Add(lead, surplus);
  const Mask<T> on_side_1 = signed_less(
      all<T>(0), hn::Add(hn::Add(both, both), hn::Add(both, hn::Add(surplus, surplus))));
  const Vec<T> moves = hn::IfThenElse(on_side_1, seen.moves[1], seen.moves[0]);

  // A node that has a forced move, or still tightens fast, passes again: that is cheaper than a
  // pass for each of its children.
  const Mask<T> is_forced[2] = {hn::Eq(seen.moves[0], all<T>(1)), hn::Eq(seen.moves[1], all<T>(1))};
  const Vec<T> enough =
      hn::IfThenElse(hn::Eq(moves, all<T>(2)), all<T>(40),
                     hn::IfThenElse(hn::Eq(moves, all<T>(3)), all<T>(20), all<T>(10)));
  const Mask<T> is_moving = hn::Gt(hn::Sub(seen.sum_of_bounds, sum_before), enough);
  const Mask<T> is_settled =
      hn::AndNot(hn::Or(is_moving, hn::Or(is_forced[0], is_forced[1])), is_open);
  const Vec<T> depth = hn::SaturatedSub(hn::Add(seen.next[0], seen.next[1]), all<T>(4));
  const Mask<T> is_parked = hn::AndNot(hn::Lt(depth, all<T>(parking_depth)), is_settled);

  const Mask<T> branches[2] = {hn::AndNot(on_side_1, is_settled), hn::And(on_side_1, is_settled)};
  MKT_UNROLL for (int side = 0; side < 2; ++side) {
    batch.set(hn::IfThenElse(hn::Or(is_forced[side], branches[side]), seen.next[side],
                             all<T>(kNoNumber<T>)),
              plan.number_field(side));
  }
  return {hn::IfThenElseZero(hn::AndNot(is_parked, is_open),
                             hn::IfThenElse(is_settled, moves, all<T>(1))),
          is_leaf, is_parked};
}

/// Plays each lane's move: of the cells whose bound is the move's number, the chosen one takes it,
/// and the others rise past it.
template <class T>
HWY_NOINLINE void play_moves(Batch<T> batch, const Plan& plan) {
  Vec<T> number[2];
  Vec<T> past[2];
  Vec<T> mirrored[2];
  const Vec<T> choice = batch.get(plan.choice_field());
  Vec<T> met[2];
  MKT_UNROLL for (int side = 0; side < 2; ++side) {
    number[side] = batch.get(plan.number_field(side));
    past[side] = hn::Add(number[side], all<T>(2));
    mirrored[side] = hn::Sub(all<T>(plan.top), number[side]);
    met[side] = all<T>(0);
  }
  for (std::ptrdiff_t field = 0, end = plan.first_edge_field(); field < end; field += 2) {
    Vec<T> bounds[2] = {batch.get(field), batch.get(field + 1)};
    MKT_UNROLL for (int side = 0; side < 2; ++side) {
      const Mask<T> can_take = hn::Eq(bounds[side], number[side]);
      const Mask<T> takes = hn::And(can_take, hn::Eq(met[side], choice));
      met[side] = count_if(can_take, met[side]);
      bounds[side] =
          hn::IfThenElse(takes, bounds[side], hn::IfThenElse(can_take, past[side], bounds[side]));
      bounds[1 - side] = hn::IfThenElse(takes, mirrored[side], bounds[1 - side]);
    }
    batch.set(bounds[0], field);
    batch.set(bounds[1], field + 1);
  }
}

}  // namespace mkt::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

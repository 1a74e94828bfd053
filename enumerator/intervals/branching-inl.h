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

#include "enumerator/intervals/batch-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::intervals::HWY_NAMESPACE {

/// The sum of all bounds, modulo the lane's range. Its rise measures what the rules achieved.
template <class T>
HWY_INLINE Vec<T> sum_of_bounds(Batch<T> batch, const Plan& plan) {
  Vec<T> sums[2] = {all<T>(0), all<T>(0)};
  MKT_UNROLL_4
  for (std::ptrdiff_t field = 0, end = plan.first_edge_field(); field < end; field += 2) {
    MKT_UNROLL
    for (int side = 0; side < 2; ++side) sums[side] = hn::Add(sums[side], batch.get(field + side));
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
struct BoundsSummary {
  /// Some cell has no number left.
  Mask<T> is_empty;
  Vec<T> sum_of_bounds;
  /// On each side: the lowest bound of an open cell, or kNoNumber, and the cells that have it.
  Vec<T> next[2];
  Vec<T> moves[2];
};

template <class T>
HWY_INLINE BoundsSummary<T> look_over(Batch<T> batch, const Plan& plan) {
  const Vec<T> top = all<T>(plan.top);
  const std::ptrdiff_t end = plan.first_edge_field();
  Vec<T> tightest = all<T>(0);
  Vec<T> sum = all<T>(0);
  Vec<T> next[2] = {all<T>(kNoNumber<T>), all<T>(kNoNumber<T>)};
  MKT_UNROLL_4
  for (std::ptrdiff_t field = 0; field < end; field += 2) {
    const Vec<T> bounds[2] = {batch.get(field), batch.get(field + 1)};
    const Vec<T> both = hn::SaturatedAdd(bounds[0], bounds[1]);
    tightest = hn::Max(tightest, both);
    sum = hn::Add(sum, both);
    const Vec<T> if_fixed = hn::VecFromMask(Tag<T>(), hn::Eq(both, top));
    MKT_UNROLL
    for (int side = 0; side < 2; ++side)
      next[side] = hn::Min(next[side], hn::Or(bounds[side], if_fixed));
  }
  Vec<T> moves[2] = {all<T>(0), all<T>(0)};
  MKT_UNROLL_4
  for (std::ptrdiff_t field = 0; field < end; field += 2) {
    MKT_UNROLL
    for (int side = 0; side < 2; ++side) {
      moves[side] = count_if(hn::Eq(batch.get(field + side), next[side]), moves[side]);
    }
  }
  return {hn::Gt(tightest, top), sum, {next[0], next[1]}, {moves[0], moves[1]}};
}

/// The lanes that had better branch on side 1. Children die sooner on the side whose two tightest
/// lines have less slack. Fewer moves count for less than that, and being ahead for least.
template <class T>
HWY_INLINE Mask<T> prefers_side_1(Batch<T> batch, const Plan& plan, const BoundsSummary<T>& seen) {
  constexpr int kAmpleSlack = 80;
  Vec<T> least[2] = {all<T>(kAmpleSlack), all<T>(kAmpleSlack)};
  Vec<T> second[2] = {least[0], least[1]};
  for (int line = 0; line < plan.lines.count; ++line) {
    const std::ptrdiff_t field = plan.line_field(line) + kSlack;
    const Vec<T> slack[2] = {batch.get(field), batch.get(field + 1)};
    const Vec<T> if_full = hn::VecFromMask(Tag<T>(), hn::Eq(hn::Or(slack[0], slack[1]), all<T>(0)));
    MKT_UNROLL
    for (int side = 0; side < 2; ++side) {
      const Vec<T> room = hn::Or(slack[side], if_full);
      second[side] = hn::Min(second[side], hn::Max(least[side], room));
      least[side] = hn::Min(least[side], room);
    }
  }
  Vec<T> cost[2];
  MKT_UNROLL
  for (int side = 0; side < 2; ++side) {
    const Vec<T> room = hn::Add(least[side], hn::ShiftRight<1>(second[side]));
    const Vec<T> moves = hn::Add(seen.moves[side], hn::Add(seen.moves[side], seen.moves[side]));
    cost[side] = hn::Add(hn::Add(room, moves), hn::ShiftRight<1>(seen.next[1 - side]));
  }
  return hn::Gt(cost[0], hn::Add(cost[1], all<T>(1)));
}

/// Decides each lane's fate, and writes its next move into the batch. Any choice here is sound;
/// these were tuned on 8x8.
template <class T>
HWY_NOINLINE Fates<T> choose_moves(Batch<T> batch, const Plan& plan, Mask<T> unrefuted,
                                   Vec<T> sum_before, int parking_depth) {
  const BoundsSummary<T> seen = look_over(batch, plan);
  const Mask<T> alive = hn::AndNot(seen.is_empty, unrefuted);
  const Mask<T> is_leaf = hn::And(alive, hn::Eq(seen.next[0], all<T>(kNoNumber<T>)));
  const Mask<T> is_open = hn::AndNot(is_leaf, alive);

  const Mask<T> on_side_1 = prefers_side_1(batch, plan, seen);
  const Vec<T> moves = hn::IfThenElse(on_side_1, seen.moves[1], seen.moves[0]);

  // A node that still tightens fast passes again: that is cheaper than a pass for each child.
  const Vec<T> enough =
      hn::IfThenElse(hn::Eq(moves, all<T>(2)), all<T>(40),
                     hn::IfThenElse(hn::Eq(moves, all<T>(3)), all<T>(20), all<T>(10)));
  const Mask<T> is_moving =
      hn::And(hn::Gt(hn::Sub(seen.sum_of_bounds, sum_before), enough), hn::Ne(moves, all<T>(1)));
  const Mask<T> branches = hn::AndNot(is_moving, is_open);
  const Vec<T> depth = hn::SaturatedSub(hn::Add(seen.next[0], seen.next[1]),
                                        all<T>(plan.head[0] + plan.head[1] + 2));
  const Mask<T> is_parked =
      hn::AndNot(hn::Or(hn::Lt(depth, all<T>(parking_depth)), hn::Eq(moves, all<T>(1))), branches);

  batch.set(hn::VecFromMask(Tag<T>(), hn::And(branches, on_side_1)), plan.turn_field());
  batch.set(hn::IfThenElse(branches, hn::IfThenElse(on_side_1, seen.next[1], seen.next[0]),
                           all<T>(kNoNumber<T>)),
            plan.number_field());
  return {hn::IfThenElseZero(hn::AndNot(is_parked, is_open),
                             hn::IfThenElse(branches, moves, all<T>(1))),
          is_leaf, is_parked};
}

/// Plays each lane's move. Its side becomes side 0. Of the cells whose bound is the move's number,
/// the chosen one takes it, and the others rise past it.
template <class T>
HWY_NOINLINE void play_moves(Batch<T> batch, const Plan& plan) {
  const Vec<T> turn = batch.get(plan.turn_field());
  batch.set(hn::Xor(batch.get(plan.reversed_field()), turn), plan.reversed_field());
  const Mask<T> turns = signed_less(turn, all<T>(0));
  const Vec<T> number = batch.get(plan.number_field());
  const Vec<T> past = hn::Add(number, all<T>(2));
  const Vec<T> mirrored = hn::Sub(all<T>(plan.top), number);
  const Vec<T> choice = batch.get(plan.choice_field());
  Vec<T> met = all<T>(0);
  MKT_UNROLL_4
  for (std::ptrdiff_t field = 0, end = plan.first_edge_field(); field < end; field += 2) {
    const Vec<T> bound = hn::IfThenElse(turns, batch.get(field + 1), batch.get(field));
    const Vec<T> other = hn::IfThenElse(turns, batch.get(field), batch.get(field + 1));
    const Mask<T> can_take = hn::Eq(bound, number);
    const Mask<T> takes = hn::And(can_take, hn::Eq(met, choice));
    met = count_if(can_take, met);
    batch.set(hn::IfThenElse(takes, number, hn::IfThenElse(can_take, past, bound)), field);
    batch.set(hn::IfThenElse(takes, mirrored, other), field + 1);
  }
}

}  // namespace mkt::intervals::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

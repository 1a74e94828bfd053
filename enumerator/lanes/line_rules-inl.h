// The rules that follow from the sums of lines. They read the bounds of one side, and raise those
// of the other.
#if defined(MKT_LANES_LINE_RULES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_LANES_LINE_RULES_INL_H
#undef MKT_LANES_LINE_RULES_INL_H
#else
#define MKT_LANES_LINE_RULES_INL_H
#endif

#include <utility>
#include <vector>

#include "enumerator/lanes/batch-inl.h"
#include "enumerator/lanes/sorting_network.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::lanes::HWY_NAMESPACE {

/// The constants of the line rules. A rule is switched off by a constant that makes it idle.
template <class T>
struct LineConstants {
  LineConstants(const Plan& plan, RuleSet rules)
      : top(all<T>(rules.has(Rule::kLine) ? plan.top : 0)),
        spacing(all<T>(rules.has(Rule::kSpacing) ? 2 : 0)) {}

  Vec<T> top;
  Vec<T> spacing;
};

// Rule "spacing". No two cells of a line are a knight's move apart, so their numbers differ by at
// least 2. The k-th lowest number of the line is then at least the k-th lowest bound, and at least
// 2 above the number before it.
template <class T>
struct Spacing {
  HWY_INLINE explicit Spacing(Vec<T> lowest) : last(lowest), pushed(all<T>(0)) {}

  /// Takes the next bound in rising order, and returns the least number in its place.
  HWY_INLINE Vec<T> next(Vec<T> bound, const LineConstants<T>& constants) {
    const Vec<T> spaced = hn::Add(last, constants.spacing);
    last = hn::Max(bound, spaced);
    pushed = hn::IfThenElse(signed_less(bound, spaced), spaced, pushed);
    return last;
  }

  Vec<T> last;
  /// The highest place that spacing raised above its bound.
  Vec<T> pushed;
};

// Rule "line". A cell's number is at most the line's sum less the least spaced sum of the others.
// Taking the cell out of the spaced line lets only the unbroken run of raised places after it slide
// down, each no lower than the old value of the place before. So the spaced sum falls by at most
// the last value of that run, or by the cell's own place if the run is empty: by at most the
// greater of `pushed` and the cell's bound. Hence number <= slack + max(pushed, bound), rounded
// down to the cell's parity. On the other side that is a lower bound, `top` less this.
template <class T>
class LineLimits {
 public:
  HWY_INLINE LineLimits(Vec<T> slack, Vec<T> pushed, const LineConstants<T>& constants)
      : from_bound_(hn::SaturatedSub(constants.top, hn::And(slack, all<T>(~1)))) {
    const Vec<T> from_pushed = hn::SaturatedSub(hn::SaturatedSub(constants.top, slack), pushed);
    from_pushed_[0] = hn::And(hn::Add(from_pushed, all<T>(1)), all<T>(~1));
    from_pushed_[1] = hn::Or(from_pushed, all<T>(1));
  }

  HWY_INLINE void apply(Batch<T> batch, Term term, std::ptrdiff_t to_other) const {
    const Vec<T> limit = hn::Min(hn::SaturatedSub(from_bound_, batch.get(term.bound)),
                                 from_pushed_[term.other_parity]);
    batch.set(hn::Max(batch.get(term.bound, to_other), limit), term.bound, to_other);
  }

 private:
  Vec<T> from_bound_;
  Vec<T> from_pushed_[2];
};

template <class V>
HWY_INLINE void order(V& low, V& high) {
  const V least = hn::Min(low, high);
  high = hn::Max(low, high);
  low = least;
}

/// Returns by how much the least sum exceeds the line's.
template <int kLength, class T>
HWY_INLINE Vec<T> tighten_short_line(Batch<T> batch, const ShortLine& line, std::ptrdiff_t to_other,
                                     const LineConstants<T>& constants) {
  Vec<T> sorted[kLength];
  MKT_UNROLL for (int i = 0; i < kLength; ++i) sorted[i] = batch.get(line.terms[i].bound);
  if constexpr (kLength > 1) {
    MKT_UNROLL for (const Comparator& pair : kSortingNetwork<kLength>) {
      order(sorted[pair[0]], sorted[pair[1]]);
    }
  }
  Spacing<T> spacing{sorted[0]};
  Vec<T> least = sorted[0];
  MKT_UNROLL for (int i = 1; i < kLength; ++i) {
    least = hn::SaturatedAdd(least, spacing.next(sorted[i], constants));
  }
  const Vec<T> sum = all<T>(line.sum);
  const LineLimits<T> limits(hn::SaturatedSub(sum, least), spacing.pushed, constants);
  MKT_UNROLL for (int i = 0; i < kLength; ++i) limits.apply(batch, line.terms[i], to_other);
  return hn::SaturatedSub(least, sum);
}

template <int kLength, class T>
HWY_INLINE void tighten_list(Batch<T> batch, const Lines& lines, std::ptrdiff_t to_other,
                             const LineConstants<T>& constants, Vec<T>& excess) {
  for (const ShortLine& line : lines.by_length[kLength]) {
    excess = hn::Or(excess, tighten_short_line<kLength>(batch, line, to_other, constants));
  }
}

template <class T, int... kLess>
HWY_INLINE void tighten_lists(Batch<T> batch, const Lines& lines, std::ptrdiff_t to_other,
                              const LineConstants<T>& constants, Vec<T>& excess,
                              std::integer_sequence<int, kLess...> /*lengths less 1*/) {
  (tighten_list<kLess + 1>(batch, lines, to_other, constants, excess), ...);
}

/// The same for a line of any length and sum, sorted in memory.
template <class T>
HWY_NOINLINE Vec<T> tighten_long_line(Batch<T> batch, const LongLine& line, std::ptrdiff_t to_other,
                                      const LineConstants<T>& constants) {
  const int length = static_cast<int>(line.terms.size());
  Vec<T> sorted[kMaxCells];
  sorted[0] = batch.get(line.terms[0].bound);
  for (int i = 1; i < length; ++i) sorted[i] = batch.get(line.terms[i].bound);
  for (const Comparator& pair : sorting_network(length)) order(sorted[pair[0]], sorted[pair[1]]);

  // The sum may not fit a lane. So each place gets an even share of it, and what lies under and
  // over the shares is added up apart. Should `over` saturate, the rule is only weaker; should
  // `under`, the line is left alone.
  Spacing<T> spacing{sorted[0]};
  Vec<T> under = all<T>(line.sum % length);
  Vec<T> over = all<T>(0);
  const Vec<T> share = all<T>(line.sum / length);
  for (int i = 0; i < length; ++i) {
    const Vec<T> place = i == 0 ? sorted[0] : spacing.next(sorted[i], constants);
    under = hn::SaturatedAdd(under, hn::SaturatedSub(share, place));
    over = hn::SaturatedAdd(over, hn::SaturatedSub(place, share));
  }
  const Vec<T> slack =
      hn::IfThenElse(hn::Eq(under, all<T>(-1)), under, hn::SaturatedSub(under, over));
  const LineLimits<T> limits(slack, spacing.pushed, constants);
  for (const Term term : line.terms) limits.apply(batch, term, to_other);
  return hn::SaturatedSub(over, under);
}

/// Applies the rules to all lines on one side. The result is not zero in lanes that they refute.
template <class T>
HWY_NOINLINE Vec<T> tighten_lines(Batch<T> batch, const Plan& plan, int side,
                                  const LineConstants<T>& stored) {
  const LineConstants<T> constants = stored;
  const Lines& lines = plan.by_side[side];
  const std::ptrdiff_t to_other = side == 0 ? 1 : -1;
  Vec<T> excess = all<T>(0);
  tighten_lists(batch, lines, to_other, constants, excess,
                std::make_integer_sequence<int, kShortLine>());
  for (const LongLine& line : lines.long_ones) {
    excess = hn::Or(excess, tighten_long_line(batch, line, to_other, stored));
  }
  return excess;
}

}  // namespace mkt::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

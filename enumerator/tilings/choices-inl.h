// The links that a tiling's paths still have to choose among: their order, and how to divide them.
#if defined(MKT_TILINGS_CHOICES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_TILINGS_CHOICES_INL_H
#undef MKT_TILINGS_CHOICES_INL_H
#else
#define MKT_TILINGS_CHOICES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <span>

#include "enumerator/tilings/links.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

struct Choice {
  std::uint8_t tail;
  QuarteSet starts;
};

struct Choices {
  std::array<Choice, kSetSize> store;
  int count = 0;
  /// The starts that may begin the path.
  QuarteSet firsts = 0;
  /// The start that stands for its end.
  QuarteSet end = 0;

  [[nodiscard]] std::span<Choice> all() { return std::span(store).first(count); }
  [[nodiscard]] std::span<const Choice> all() const { return std::span(store).first(count); }

  /// How many tails may end the path.
  [[nodiscard]] HWY_INLINE int lasts() const {
    int lasts = 0;
    for (const Choice& choice : all()) lasts += (choice.starts & end) != 0 ? 1 : 0;
    return lasts;
  }
};

/// Puts the tails in an order that keeps the seam narrow, wherever it is cut. Each next one opens
/// few new starts, is the last to have a link to many, and has rivals already. Any order is right.
HWY_INLINE void order_for_narrow_seams(std::span<Choice> rest) {
  QuarteSet opened = 0;
  for (; rest.size() > 2; rest = rest.subspan(1)) {
    QuarteSet once = 0;
    QuarteSet twice = 0;
    for (const Choice& choice : rest) {
      twice |= once & choice.starts;
      once |= choice.starts;
    }
    // The cost, and below it the index.
    int best = std::numeric_limits<int>::max();
    for (int i = 0; i < std::ssize(rest); ++i) {
      const QuarteSet starts = rest[i].starts;
      const int growth = std::popcount(starts & ~opened) - std::popcount(starts & ~twice);
      best = std::min(best, (2 * growth - std::popcount(starts & opened)) * kSetSize + i);
    }
    std::swap(rest[0], rest[best & (kSetSize - 1)]);
    opened |= rest[0].starts;
  }
}

// A path has one first start, one last tail, and one link from each tail. So if the options for any
// of these are dealt to two parts, just one part has the path. The ends are dealt first, by the
// order of the tails: a half that can hold neither end is far smaller than one that can hold both.
/// Some choice is open.
inline std::array<Choices, 2> divided(const Choices& whole) {
  std::array parts{whole, whole};
  const int firsts = std::popcount(whole.firsts);
  const int lasts = whole.lasts();
  if (firsts > 1 && firsts >= lasts) {
    QuarteSet early = 0;
    for (const Choice& choice : whole.all()) {
      for (QuarteSet starts = choice.starts & whole.firsts; starts != 0; starts &= starts - 1) {
        if (std::popcount(early) < firsts / 2) early |= only(lowest(starts));
      }
    }
    parts[0].firsts = early;
    parts[1].firsts ^= early;
  } else if (lasts > 1) {
    for (int i = 0, dealt = 0; i < whole.count; ++i) {
      if ((whole.store[i].starts & whole.end) == 0) continue;
      parts[dealt++ < lasts / 2 ? 1 : 0].store[i].starts ^= whole.end;
    }
  } else {
    // A tail in the middle makes both kinds of half fewer.
    int i = whole.count / 2;
    while (std::popcount(whole.store[i].starts) < 2) i = (i + 1) % whole.count;
    parts[0].store[i].starts = only(lowest(whole.store[i].starts));
    parts[1].store[i].starts ^= parts[0].store[i].starts;
  }
  return parts;
}

}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

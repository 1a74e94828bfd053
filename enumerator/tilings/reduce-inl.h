// Drops the links that no tour can take.
#if defined(MKT_TILINGS_REDUCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_TILINGS_REDUCE_INL_H
#undef MKT_TILINGS_REDUCE_INL_H
#else
#define MKT_TILINGS_REDUCE_INL_H
#endif

#include "enumerator/tilings/bytes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

// Add one more quarte, number `quartes`, which stands for the end: it has a link from each tail
// that may be last, and one to each start that may be first. Then a tour pairs every tail with a
// start, along links, and so is a perfect matching. The end can mend a matching that leaves out one
// tail, but not two, and none for a closed tour. That is cut open before quarte 0.
HWY_INLINE bool match_all(Links& links, int quartes, bool closed, Matching& matching) {
  int left_out = -1;
  for (QuarteSet tails = matching.guess(quartes); tails != 0; tails &= tails - 1) {
    if (matching.add(lowest(tails))) continue;
    if (closed || left_out >= 0) return false;
    left_out = lowest(tails);
  }
  if (closed) {
    for (int tail = 0; tail < quartes; ++tail) {
      links[tail] = (links[tail] & ~only(0)) | (links[tail] & only(0)) << quartes;
    }
    links[quartes] = only(0);
    matching.replace(0, quartes);
  } else {
    for (int tail = 0; tail < quartes; ++tail) links[tail] |= only(quartes);
    // Its link to itself is in no tour, but makes a matching of one that leaves out nothing.
    links[quartes] = only(quartes + 1) - 1;
  }
  if (left_out >= 0) matching.add(left_out);
  return matching.add(quartes);
}

// Two perfect matchings differ by cycles whose links belong to each in turn. So let a start lead to
// all those that its tail has a link to. A link is in some perfect matching just if its start leads
// back, in any number of steps, to the start that its tail has now (Dulmage and Mendelsohn).
template <int kSize>
HWY_INLINE void drop_unmatchable(Links& links, int quartes, const Matching& matching) {
  constexpr int kVectors = kSize / kWordLanes;
  HWY_ALIGN static constexpr Links kEach = [] {
    Links each{};
    for (int i = 0; i < kSetSize; ++i) each[i] = only(i);
    return each;
  }();
  HWY_ALIGN std::array<QuarteSet, kSize> leads_to{};
  for (int start = 0; start < quartes; ++start) leads_to[start] = links[matching.tail_of(start)];
  for (int via = 0; via < quartes; ++via) {
    const Words further = hn::Set(WordTag(), leads_to[via]);
    const Words bit = hn::Set(WordTag(), kEach[via]);
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) {
      const Words now = hn::Load(WordTag(), &leads_to[i * kWordLanes]);
      hn::Store(hn::IfThenElse(hn::TestBit(now, bit), hn::Or(now, further), now), WordTag(),
                &leads_to[i * kWordLanes]);
    }
  }
  HWY_ALIGN std::array<QuarteSet, kSize> led_from{};
  for (int start = 0; start < quartes; ++start) {
    const Words targets = hn::Set(WordTag(), leads_to[start]);
    const Words bit = hn::Set(WordTag(), kEach[start]);
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) {
      const Words now = hn::Load(WordTag(), &led_from[i * kWordLanes]);
      const auto is_target = hn::TestBit(targets, hn::Load(WordTag(), &kEach[i * kWordLanes]));
      hn::Store(hn::IfThenElse(is_target, hn::Or(now, bit), now), WordTag(),
                &led_from[i * kWordLanes]);
    }
  }
  for (int start = 0; start < quartes; ++start) links[matching.tail_of(start)] &= led_from[start];
}

}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

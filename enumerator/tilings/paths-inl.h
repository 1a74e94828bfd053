// Lists the paths through all the quartes of a tiling, by meeting in the middle.
//
// A search along the path takes some tens of nodes for each path, and every one branches at random.
// Here the matchings of the first tails all grow together, a tail at a time, and so do those of the
// last tails. Hardly a step of that branches. The two kinds of half meet in a few starts, the seam,
// and a pair that shares those out is a matching of the whole. It is a path if it holds no cycle.
#if defined(MKT_TILINGS_PATHS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_TILINGS_PATHS_INL_H
#undef MKT_TILINGS_PATHS_INL_H
#else
#define MKT_TILINGS_PATHS_INL_H
#endif

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>

#include "enumerator/tilings/choices-inl.h"
#include "enumerator/tilings/halves-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

/// The board has fewer quartes than `kSize`. The one after the last stands for the end of the path,
/// and the next, the origin, for what comes before its first.
template <int kSize>
class PathList {
 public:
  explicit PathList(int quartes) : quartes_(quartes), origin_(quartes + 1) {
    no_links_.of.fill(origin_);
    std::iota(no_links_.of.begin(), no_links_.of.begin() + origin_, 0);
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Calls `visit` for each path, with each quarte's place in it. The links are as
  /// drop_unmatchable() leaves them.
  HWY_INLINE void for_each(const Links& links, const auto& visit) {
    if (!lay_forced_links(links)) return;
    Choices choices;
    choices.end = only(quartes_);
    choices.firsts = links[quartes_] & ~choices.end;
    QuarteSet open = 0;
    for (std::uint8_t tail = 0; tail < quartes_; ++tail) {
      const bool has_choice = !is_one_at_most(links[tail]);
      choices.store[choices.count] = {tail, links[tail]};
      choices.count += has_choice ? 1 : 0;
      open |= has_choice ? links[tail] : 0;
    }
    open_ = open;
    if (choices.count >= kFewestToOrder) order_for_narrow_seams(choices.all());
    const int ends = std::min(std::popcount(choices.firsts), choices.lasts());
    list(choices, ends >= kFewestEndsToDivide ? 2 : 0, visit);
  }

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};
  /// With fewer tails, a good order saves less than it costs.
  static constexpr int kFewestToOrder = 16;
  static constexpr int kFewestEndsToDivide = 8;
  static constexpr std::size_t kPairsAtOnce = 256;
  /// So many doublings of a jump lead from one end of a path past the other.
  static constexpr int kDoublings = std::bit_width(unsigned{kSize - 1});

  enum class Growth { kMet, kNoPath, kTooRich };

  struct Pair {
    std::uint32_t lower;
    std::uint32_t upper;
  };

  /// Those of the tails that have just one link, which has no rival. False if they close a cycle.
  HWY_INLINE bool lay_forced_links(const Links& links) {
    constexpr std::uint8_t kNoTail = 0xff;
    ByQuarte<kSize> next = no_links_;
    auto previous = ByQuarte<kSize>::all(kNoTail);
    for (std::uint8_t tail = 0; tail < quartes_; ++tail) {
      const bool is_forced = is_one_at_most(links[tail]);
      const int start = lowest(links[tail] | only(quartes_));
      next.of[tail] = is_forced ? start : tail;
      previous.of[start] = is_forced ? tail : kNoTail;
    }
    const ByQuarte<kSize> last = far_along(next);
    forced_ = Pieces<kSize>::from([&](int i) HWY_ATTR {
      return hn::Min(previous.vector(i), hn::Add(last.vector(i), hn::Set(ByteTag(), kOpen)));
    });
    // A jump that ends where it could go on has gone round a cycle.
    return next.at(last).equals(last);
  }

  static HWY_INLINE ByQuarte<kSize> far_along(ByQuarte<kSize> jumps) {
#pragma GCC unroll 6
    for (int round = 0; round < kDoublings; ++round) jumps = jumps.at(jumps);
    return jumps;
  }

  /// It divides the choices so many times, and further where the halves find no room.
  void list(const Choices& choices, int divisions, const auto& visit) {
    const Growth growth = divisions > 0 ? Growth::kTooRich : grow_halves(choices);
    if (growth == Growth::kMet) meet(choices.firsts, visit);
    if (growth != Growth::kTooRich) return;
    for (const Choices& part : divided(choices)) list(part, divisions - 1, visit);
  }

  /// The smaller half takes the next tail.
  HWY_INLINE Growth grow_halves(const Choices& choices) {
    // The starts of the tails before number i, and of the others.
    const int count = choices.count;
    std::array<QuarteSet, kSize + 1> before;
    std::array<QuarteSet, kSize + 1> after;
    before[0] = after[count] = 0;
    for (int i = 0; i < count; ++i) {
      before[i + 1] = before[i] | choices.store[i].starts;
      after[count - 1 - i] = after[count - i] | choices.store[count - 1 - i].starts;
    }

    lower_->reset(forced_);
    upper_->reset(forced_);
    int low = 0;
    for (int high = count; low < high;) {
      const bool is_lower = lower_->size() <= upper_->size();
      const auto [tail, starts] = choices.store[is_lower ? low : high - 1];
      const QuarteSet reached = is_lower ? after[low + 1] : before[high - 1];
      Halves<kSize>*& half = is_lower ? lower_ : upper_;
      if (!spare_->extend(*half, {tail, starts, open_ & ~reached, choices.firsts}, extensions_)) {
        return Growth::kTooRich;
      }
      std::swap(half, spare_);
      if (half->size() == 0) return Growth::kNoPath;
      nodes_ += half->size();
      low += is_lower ? 1 : 0;
      high -= is_lower ? 0 : 1;
    }
    seam_ = before[low] & after[low];
    lower_only_ = before[low] & ~seam_;
    return Growth::kMet;
  }

  HWY_INLINE void meet(QuarteSet firsts, const auto& visit) {
    index_upper();
    for (std::uint32_t lower = 0; lower < lower_->size(); ++lower) {
      const QuarteSet left = seam_ & ~lower_->taken(lower);
      join(lower, left);
      // The first start may lie in the seam, unless this half has left one out already.
      const bool has_first = (lower_only_ & ~lower_->taken(lower)) != 0;
      for (QuarteSet first = has_first ? 0 : left & firsts; first != 0; first &= first - 1) {
        join(lower, left ^ only(lowest(first)));
      }
      if (pair_count_ >= kPairsAtOnce) follow_pairs(visit);
    }
    follow_pairs(visit);
  }

  [[nodiscard]] HWY_INLINE std::size_t bucket_of(QuarteSet in_seam) const {
    return (in_seam * 0x9e3779b97f4a7c15) >> shift_;
  }

  HWY_INLINE void index_upper() {
    const std::size_t size = upper_->size();
    const std::size_t buckets = std::bit_ceil(4 * size);
    shift_ = kSetSize - std::countr_zero(buckets);
    std::memset(heads_.data(), 0xff, buckets * sizeof(kNone));
    for (std::uint32_t upper = 0; upper < size; ++upper) {
      chain_[upper] = std::exchange(heads_[bucket_of(upper_->taken(upper) & seam_)], upper);
    }
  }

  /// With the upper halves that take just these starts of the seam.
  HWY_INLINE void join(std::uint32_t lower, QuarteSet in_seam) {
    std::size_t count = pair_count_;
    for (std::uint32_t upper = heads_[bucket_of(in_seam)]; upper != kNone; upper = chain_[upper]) {
      pairs_[count] = {lower, upper};
      count += (upper_->taken(upper) & seam_) == in_seam ? 1 : 0;
    }
    pair_count_ = count;
  }

  /// For each quarte, the one before it. A start that both halves leave open has the origin.
  [[nodiscard]] HWY_INLINE ByQuarte<kSize> previous_in(Pair pair) const {
    const Pieces<kSize>& lower = lower_->pieces(pair.lower);
    const Pieces<kSize>& upper = upper_->pieces(pair.upper);
    return ByQuarte<kSize>::from([&](int i) HWY_ATTR {
      return hn::Min(hn::Min(lower.vector(i), upper.vector(i)), hn::Set(ByteTag(), origin_));
    });
  }

  [[nodiscard]] HWY_INLINE ByQuarte<kSize> places_of(ByQuarte<kSize> back) const {
    auto steps = ByQuarte<kSize>::from([&](int i) HWY_ATTR {
      const auto is_first = hn::Eq(back.vector(i), hn::Set(ByteTag(), origin_));
      return hn::IfThenZeroElse(is_first, hn::Set(ByteTag(), 1));
    });
#pragma GCC unroll 6
    for (int round = 0; round < kDoublings; ++round) {
      steps = ByQuarte<kSize>::from(
          [&](int i) HWY_ATTR { return hn::Add(steps.vector(i), steps.at(back.vector(i))); });
      back = back.at(back);
    }
    return steps;
  }

  // The origin leads back to itself. So in a path, and only there, every quarte comes back to it.
  HWY_INLINE void follow_pairs(const auto& visit) {
    const std::span<Pair> pairs = std::span(pairs_).first(std::exchange(pair_count_, 0));
    nodes_ += pairs.size();
    const auto origins = ByQuarte<kSize>::all(origin_);
    std::size_t paths = 0;
    for (const Pair pair : pairs) {
      pairs[paths] = pair;
      paths += far_along(previous_in(pair)).equals(origins) ? 1 : 0;
    }
    for (const Pair pair : pairs.first(paths)) visit(places_of(previous_in(pair)));
  }

  std::uint8_t quartes_;
  std::uint8_t origin_;
  ByQuarte<kSize> no_links_{};
  Pieces<kSize> forced_{};
  /// The starts of the tails that have a choice, before any division.
  QuarteSet open_ = 0;
  std::array<Halves<kSize>, 3> halves_;
  Halves<kSize>* lower_ = &halves_[0];
  Halves<kSize>* upper_ = &halves_[1];
  Halves<kSize>* spare_ = &halves_[2];
  Extensions extensions_{};
  /// The starts that both halves have links to, and those that only the lower one has.
  QuarteSet seam_ = 0;
  QuarteSet lower_only_ = 0;
  /// A hash table of the upper halves, by what they take of the seam.
  std::array<std::uint32_t, 4 * kMostHalves> heads_{};
  std::array<std::uint32_t, kMostHalves> chain_{};
  int shift_ = 0;
  /// A lower half joins each upper one at most once.
  std::array<Pair, kPairsAtOnce + kMostHalves + 1> pairs_{};
  std::size_t pair_count_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

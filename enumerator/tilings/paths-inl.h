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
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "enumerator/tilings/halves-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

/// Puts the tails in an order that keeps the seam narrow, wherever it is cut: each next one opens
/// the fewest new starts, less those that it is the last to have a link to. Any order is right.
HWY_INLINE void order_for_narrow_seams(std::span<std::uint8_t> tails, const Links& links) {
  QuarteSet opened = 0;
  for (; tails.size() > 2; tails = tails.subspan(1)) {
    QuarteSet once = 0;
    QuarteSet twice = 0;
    for (const int tail : tails) {
      twice |= once & links[tail];
      once |= links[tail];
    }
    // The growth of the seam, and below it the index.
    int best = std::numeric_limits<int>::max();
    for (int i = 0; i < std::ssize(tails); ++i) {
      const QuarteSet starts = links[tails[i]];
      const int growth = std::popcount(starts & ~opened) - std::popcount(starts & ~twice);
      best = std::min(best, growth * kSetSize + i);
    }
    std::swap(tails[0], tails[best & (kSetSize - 1)]);
    opened |= links[tails[0]];
  }
}

/// The board has fewer quartes than `kSize`. The one after the last stands for the end of the path.
template <int kSize>
class PathList {
 public:
  explicit PathList(int quartes) : quartes_(quartes) {
    no_links_.to.of.fill(quartes);
    std::iota(no_links_.to.of.begin(), no_links_.to.of.begin() + quartes, 0);
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Calls `visit` for each path, with each quarte's steps to the end. The links are as
  /// drop_unmatchable() leaves them. If they are too rich, it calls nothing, and names a tail whose
  /// links should be tried one by one.
  HWY_INLINE std::optional<int> for_each(const Links& links, const auto& visit) {
    const QuarteSet firsts = links[quartes_] & ~only(quartes_);
    const Growth growth = grow_halves(links, firsts);
    if (growth == Growth::kTooRich) {
      // Either choice makes both kinds of half fewer.
      return std::popcount(firsts) > 1 ? quartes_ : tails_[tails_.size() / 2];
    }
    if (growth == Growth::kNoPath) return std::nullopt;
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
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};
  /// With fewer tails, a good order saves less than it costs.
  static constexpr std::size_t kFewestToOrder = 13;
  static constexpr std::size_t kPairsAtOnce = 256;
  /// So many doublings of a jump reach the end from anywhere on a path.
  static constexpr int kMostDoublings = std::bit_width(unsigned{kSize - 1});

  enum class Growth { kMet, kNoPath, kTooRich };

  struct Pair {
    std::uint32_t lower;
    std::uint32_t upper;
  };

  /// The pieces of the tails that have just one link, which has no rival. Lists the other tails.
  HWY_INLINE Jumps<kSize> forced_pieces(const Links& links) {
    Jumps<kSize> pieces = no_links_;
    std::size_t count = 0;
    for (int tail = 0; tail < quartes_; ++tail) {
      const bool has_choice = (links[tail] & (links[tail] - 1)) != 0;
      pieces.to.of[tail] = has_choice ? tail : lowest(links[tail]);
      pieces.steps.of[tail] = has_choice ? 0 : 1;
      tail_store_[count] = tail;
      count += has_choice ? 1 : 0;
    }
    tails_ = std::span(tail_store_).first(count);
    for (int round = 0; round < kMostDoublings; ++round) pieces = pieces.then(pieces);
    return pieces;
  }

  /// The smaller half takes the next tail.
  HWY_INLINE Growth grow_halves(const Links& links, QuarteSet firsts) {
    const Jumps<kSize> forced = forced_pieces(links);
    // A jump that ends where it could go on has gone round a cycle.
    if (!forced.steps.at(forced.to).are_all(0)) return Growth::kNoPath;
    if (tails_.size() >= kFewestToOrder) order_for_narrow_seams(tails_, links);

    // The starts of the tails before number i, and of the others.
    const int count = static_cast<int>(tails_.size());
    std::array<QuarteSet, kSize + 1> before;
    std::array<QuarteSet, kSize + 1> after;
    before[0] = after[count] = 0;
    for (int i = 0; i < count; ++i) {
      before[i + 1] = before[i] | links[tails_[i]];
      after[count - 1 - i] = after[count - i] | links[tails_[count - 1 - i]];
    }

    lower_->reset(forced);
    upper_->reset(forced);
    int low = 0;
    for (int high = count; low < high;) {
      const bool is_lower = lower_->size() <= upper_->size();
      const int tail = tails_[is_lower ? low : high - 1];
      const QuarteSet reached = is_lower ? after[low + 1] : before[high - 1];
      Halves<kSize>*& half = is_lower ? lower_ : upper_;
      if (!spare_->extend(*half, {tail, links[tail], after[0] & ~reached, firsts})) {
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
    // A jump through both halves takes a link of each, but for the first and the last.
    doublings_ = std::bit_width(static_cast<unsigned>(std::min(low, count - low)));
    return Growth::kMet;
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

  // The end leads to itself. So in a path, and only there, every quarte comes to it.
  HWY_INLINE void follow_pairs(const auto& visit) {
    const std::span<Pair> pairs = std::span(pairs_).first(std::exchange(pair_count_, 0));
    nodes_ += pairs.size();
    std::size_t paths = 0;
    for (const Pair pair : pairs) {
      ByQuarte<kSize> to = upper_->jumps(pair.upper).to.at(lower_->jumps(pair.lower).to);
      for (int round = 0; round < doublings_; ++round) to = to.at(to);
      pairs[paths] = pair;
      paths += to.are_all(quartes_) ? 1 : 0;
    }
    for (const Pair pair : pairs.first(paths)) {
      Jumps<kSize> jumps = lower_->jumps(pair.lower).then(upper_->jumps(pair.upper));
      for (int round = 0; round < doublings_; ++round) jumps = jumps.then(jumps);
      visit(jumps.steps);
    }
  }

  int quartes_;
  Jumps<kSize> no_links_{};
  std::array<std::uint8_t, kSize> tail_store_{};
  /// Those that have a choice, in the order in which the lower half takes them.
  std::span<std::uint8_t> tails_;
  std::array<Halves<kSize>, 3> halves_;
  Halves<kSize>* lower_ = &halves_[0];
  Halves<kSize>* upper_ = &halves_[1];
  Halves<kSize>* spare_ = &halves_[2];
  /// The starts that both halves have links to, and those that only the lower one has.
  QuarteSet seam_ = 0;
  QuarteSet lower_only_ = 0;
  int doublings_ = 0;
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

// The ways to give some tails a start each, all grown together.
#if defined(MKT_TILINGS_HALVES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_TILINGS_HALVES_INL_H
#undef MKT_TILINGS_HALVES_INL_H
#else
#define MKT_TILINGS_HALVES_INL_H
#endif

#include <array>
#include <cstdint>

#include "enumerator/tilings/bytes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

/// So many halves of each kind are kept at the most, which keeps a thread under a megabyte.
inline constexpr std::uint32_t kMostHalves = 2048;

/// Marks a start that has no link yet.
inline constexpr std::uint8_t kOpen = kSetSize;

/// Pieces of path. A start that has a link holds the tail that it comes from. One that has none
/// holds kOpen plus the last quarte of its piece, which no other start does.
template <int kSize>
using Pieces = ByQuarte<kSize>;

/// With a link from `tail`, which ends a piece, to `start`, which begins another.
template <int kSize>
HWY_INLINE Pieces<kSize> linked(const Pieces<kSize>& pieces, std::uint8_t tail, int start) {
  const Bytes new_last = hn::Set(ByteTag(), pieces.of[start]);
  return Pieces<kSize>::from([&](int i) HWY_ATTR {
    const Bytes old = pieces.vector(i);
    const Bytes taken = hn::IfThenElse(hn::Eq(old, new_last), hn::Set(ByteTag(), tail), old);
    return hn::IfThenElse(hn::Eq(old, hn::Set(ByteTag(), kOpen + tail)), new_last, taken);
  });
}

/// One more tail for the halves to link.
struct NextTail {
  std::uint8_t tail;
  QuarteSet starts;
  /// The starts that no further tail has a link to.
  QuarteSet lost;
  /// Those that may begin the path.
  QuarteSet firsts;
};

/// Each is a start and a shorter half's index, as two digits. A tail has at most nine links.
using Extensions = std::array<std::uint32_t, 9 * kMostHalves + kWordLanes>;

/// Matchings of the same tails, without cycles.
template <int kSize>
class Halves {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] QuarteSet taken(std::size_t half) const { return taken_[half]; }
  [[nodiscard]] const Pieces<kSize>& pieces(std::size_t half) const { return pieces_[half]; }

  /// Just one, which has taken no start.
  HWY_INLINE void reset(const Pieces<kSize>& pieces) {
    taken_[0] = 0;
    pieces_[0] = pieces;
    end_at(1);
  }

  // A link that leads back to the beginning of its own piece closes a cycle, and a path holds none.
  /// False if there is no room.
  HWY_INLINE bool extend(const Halves& shorter, const NextTail& next, Extensions& extensions) {
    const std::size_t count = shorter.list_extensions(next, extensions);
    if (count > kMostHalves) return false;
    // The stores of bytes might alias any member, so the loop keeps its own copies.
    const QuarteSet* const old_taken = shorter.taken_.data();
    const Pieces<kSize>* const old_pieces = shorter.pieces_.data();
    QuarteSet* const taken = taken_.data();
    Pieces<kSize>* const pieces = pieces_.data();
    const std::uint8_t tail = next.tail;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t old = extensions[i] % kMostHalves;
      const auto start = static_cast<int>(extensions[i] / kMostHalves);
      const bool closes = old_pieces[old].of[start] == kOpen + tail;
      taken[kept] = old_taken[old] | only(start);
      pieces[kept] = linked(old_pieces[old], tail, start);
      kept += closes ? 0 : 1;
    }
    end_at(kept);
    return true;
  }

 private:
  // A start is taken once. And every start of a path but its first is taken, so a half that leaves
  // two of the lost ones, or one that cannot be first, is part of no path.
  HWY_INLINE std::size_t list_extensions(const NextTail& next, Extensions& extensions) const {
    const WordTag words;
    const QuarteSet* const taken = taken_.data();
    const std::size_t size = size_;
    const Words not_first = hn::Set(words, ~next.firsts);
    std::size_t count = 0;
    for (QuarteSet starts = next.starts; starts != 0; starts &= starts - 1) {
      const Words start = hn::Set(words, only(lowest(starts)));
      const Words lost = hn::AndNot(start, hn::Set(words, next.lost));
      for (std::size_t old = 0; old < size; old += kWordLanes) {
        const Words before = hn::LoadU(words, taken + old);
        const Words missed = hn::AndNot(before, lost);
        const Words excess = hn::And(missed, hn::Or(hn::Sub(missed, hn::Set(words, 1)), not_first));
        const auto fits = hn::Eq(hn::Or(hn::And(before, start), excess), hn::Zero(words));
        count += list_lanes(fits, lowest(starts) * kMostHalves + old, &extensions[count]);
      }
    }
    return count;
  }

  /// The lanes past the last half have taken every start, and so extend to nothing.
  HWY_INLINE void end_at(std::size_t size) {
    size_ = size;
    hn::StoreU(hn::Set(WordTag(), ~QuarteSet{0}), WordTag(), &taken_[size]);
  }

  std::size_t size_ = 0;
  std::array<QuarteSet, kMostHalves + kWordLanes> taken_{};
  std::array<Pieces<kSize>, kMostHalves> pieces_{};
};

}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

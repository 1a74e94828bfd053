// A byte for each quarte, in vectors, so that all the links of a matching are followed at once.
#if defined(MKT_TILINGS_BYTES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MKT_TILINGS_BYTES_INL_H
#undef MKT_TILINGS_BYTES_INL_H
#else
#define MKT_TILINGS_BYTES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

#include "enumerator/tilings/links.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::ScalableTag<std::uint8_t>;
using Bytes = hn::Vec<ByteTag>;
inline constexpr int kByteLanes = static_cast<int>(hn::MaxLanes(ByteTag()));
using WordTag = hn::ScalableTag<std::uint64_t>;
using Words = hn::Vec<WordTag>;
inline constexpr int kWordLanes = static_cast<int>(hn::MaxLanes(WordTag()));

/// Writes `first` + i for each lane i of the mask, and says how many those are. It may write a
/// whole vector of them. Highway 1.0's Compress() would do, but GCC copies its table at each call.
HWY_INLINE std::size_t list_lanes(hn::Mask<WordTag> mask, std::uint32_t first, std::uint32_t* to) {
  static constexpr auto kLanesOf = [] {
    std::array<std::array<std::uint8_t, kWordLanes>, 1 << kWordLanes> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (unsigned rest = bits, i = 0; rest != 0; rest &= rest - 1)
        table[bits][i++] = lowest(rest);
    }
    return table;
  }();
  const hn::Rebind<std::uint32_t, WordTag> tag;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(WordTag(), mask, bits.data());
  const auto lanes = hn::LoadU(hn::Rebind<std::uint8_t, WordTag>(), kLanesOf[bits[0]].data());
  hn::StoreU(hn::Add(hn::PromoteTo(tag, lanes), hn::Set(tag, first)), tag, to);
  return std::popcount(bits[0]);
}

/// For the first `kSize` quartes, which is a multiple of 16.
template <int kSize>
struct alignas(kByteLanes) ByQuarte {
  static constexpr int kVectors = (kSize + kByteLanes - 1) / kByteLanes;

  std::array<std::uint8_t, kVectors * kByteLanes> of;

  /// Made of `vector(i)` for each i.
  static HWY_INLINE ByQuarte from(const auto& vector) {
    ByQuarte result;
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) hn::Store(vector(i), ByteTag(), &result.of[i * kByteLanes]);
    return result;
  }

  [[nodiscard]] HWY_INLINE Bytes vector(int i) const {
    return hn::Load(ByteTag(), &of[i * kByteLanes]);
  }

  /// The bytes of the quartes that the lanes name.
  [[nodiscard]] HWY_INLINE Bytes at(Bytes quartes) const {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(ByteTag(), of[hn::GetLane(quartes)]);
#elif HWY_TARGET == HWY_AVX3_DL
    // Highway 1.0 does not wrap this instruction for bytes.
    return Bytes{_mm512_maskz_permutexvar_epi8(~0ULL, quartes.raw, vector(0).raw)};
#else
    // A look-up reaches only 16 bytes, and gives 0 for an index that has its top bit.
    Bytes result = hn::Zero(ByteTag());
#pragma GCC unroll 4
    for (int first = 0; first < kSize; first += 16) {
      const Bytes within = hn::Xor(quartes, hn::Set(ByteTag(), first));
      const Bytes indexes = hn::SaturatedAdd(within, hn::Set(ByteTag(), 0x70));
      const Bytes table = hn::LoadDup128(ByteTag(), &of[first]);
      result = hn::Or(result, look_up(table, indexes));
    }
    return result;
#endif
  }

  static HWY_INLINE ByQuarte all(std::uint8_t value) {
    return from([&](int /*i*/) HWY_ATTR { return hn::Set(ByteTag(), value); });
  }

  [[nodiscard]] HWY_INLINE bool equals(const ByQuarte& other) const {
    Bytes difference = hn::Zero(ByteTag());
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) {
      difference = hn::Or(difference, hn::Xor(vector(i), other.vector(i)));
    }
    return hn::AllTrue(ByteTag(), hn::Eq(difference, hn::Zero(ByteTag())));
  }

  /// For each quarte, the byte of the one that `quartes` names for it.
  [[nodiscard]] HWY_INLINE ByQuarte at(const ByQuarte& quartes) const {
    return from([&](int i) HWY_ATTR { return at(quartes.vector(i)); });
  }

 private:
  /// x86 ignores bits 4 to 6 of an index by itself.
  static HWY_INLINE Bytes look_up(Bytes table, Bytes indexes) {
    constexpr bool kIgnores = HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128;
    return hn::TableLookupBytesOr0(table,
                                   kIgnores ? indexes : hn::And(indexes, hn::Set(ByteTag(), 0x8f)));
  }
};

}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

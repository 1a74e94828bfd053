// A set of small numbers in a few machine words. std::bitset cannot list its members, and its
// shifts are slow.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#define MKT_EACH_WORD _Pragma("GCC unroll 4")
/// GCC would leave some of these as calls, and an engine would take nearly twice as long.
#define MKT_IN_PLACE __attribute__((always_inline, flatten))

namespace mkt {

inline constexpr int kWordBits = 64;

template <int kWords>
struct BitSet {
  std::array<std::uint64_t, kWords> words{};

  MKT_IN_PLACE static constexpr BitSet of(unsigned bit) {
    return from([&](unsigned i) { return std::uint64_t{i == word_of(bit)} << (bit % kWordBits); });
  }

  [[nodiscard]] constexpr bool empty() const {
    std::uint64_t any = 0;
    MKT_EACH_WORD
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }
  [[nodiscard]] constexpr bool has_several() const {
    std::uint64_t earlier = 0;
    std::uint64_t further = 0;
    MKT_EACH_WORD
    for (const std::uint64_t word : words) {
      further |= (word & (word - 1)) | (earlier != 0 ? word : 0);
      earlier |= word;
    }
    return further != 0;
  }
  [[nodiscard]] constexpr bool has(unsigned bit) const {
    return (words[word_of(bit)] >> (bit % kWordBits) & 1) != 0;
  }
  constexpr void remove(unsigned bit) {
    words[word_of(bit)] &= ~(std::uint64_t{1} << (bit % kWordBits));
  }
  /// The lowest bit of a set that is not empty.
  [[nodiscard]] constexpr int first() const {
    MKT_EACH_WORD
    for (int i = 0; i < kWords - 1; ++i) {
      if (words[i] != 0) return i * kWordBits + std::countr_zero(words[i]);
    }
    return (kWords - 1) * kWordBits + std::countr_zero(words.back());
  }

  /// Counts all words at once. On baseline x86-64, std::popcount is a library call for each.
  [[nodiscard]] constexpr int size() const {
    static_assert(kWords <= 3, "a nibble counts four bits of each word");
    std::uint64_t by_nibble = 0;
    MKT_EACH_WORD
    for (std::uint64_t word : words) {
      word -= word >> 1 & 0x5555555555555555;
      by_nibble += (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    }
    const std::uint64_t by_byte =
        (by_nibble & 0x0f0f0f0f0f0f0f0f) + (by_nibble >> 4 & 0x0f0f0f0f0f0f0f0f);
    return static_cast<int>(by_byte * 0x0101010101010101 >> 56);
  }

  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
        visit(word * kWordBits + std::countr_zero(rest));
      }
    }
  }

  MKT_IN_PLACE friend constexpr BitSet operator&(BitSet a, BitSet b) {
    return from([&](int i) { return a.words[i] & b.words[i]; });
  }
  MKT_IN_PLACE friend constexpr BitSet operator|(BitSet a, BitSet b) {
    return from([&](int i) { return a.words[i] | b.words[i]; });
  }
  /// The members of `a` that are not in `b`.
  MKT_IN_PLACE friend constexpr BitSet operator-(BitSet a, BitSet b) {
    return from([&](int i) { return a.words[i] & ~b.words[i]; });
  }
  MKT_IN_PLACE constexpr BitSet& operator&=(BitSet other) { return *this = *this & other; }
  MKT_IN_PLACE constexpr BitSet& operator|=(BitSet other) { return *this = *this | other; }
  MKT_IN_PLACE constexpr BitSet& operator-=(BitSet other) { return *this = *this - other; }

  /// Adds `by` to each member. It is less than the number of bits.
  MKT_IN_PLACE friend constexpr BitSet operator<<(BitSet set, unsigned by) {
    if (word_of(by) > 0) [[unlikely]] {
      for (; by >= kWordBits; by -= kWordBits / 2) set.raise(kWordBits / 2);
    }
    set.raise(by);
    return set;
  }
  /// Likewise takes `by` from each member.
  MKT_IN_PLACE friend constexpr BitSet operator>>(BitSet set, unsigned by) {
    if (word_of(by) > 0) [[unlikely]] {
      for (; by >= kWordBits; by -= kWordBits / 2) set.lower(kWordBits / 2);
    }
    set.lower(by);
    return set;
  }

 private:
  static constexpr unsigned word_of(unsigned bit) { return kWords == 1 ? 0 : bit / kWordBits; }

  template <class Word>
  static constexpr BitSet from(const Word& word) {
    return [&]<int... kEach>(std::integer_sequence<int, kEach...>) {
      return BitSet{{word(kEach)...}};
    }
    (std::make_integer_sequence<int, kWords>());
  }

  // By less than a word. What crosses to the next word is shifted twice, since `by` may be 0.
  constexpr void raise(unsigned by) {
    MKT_EACH_WORD
    for (int i = kWords - 1; i > 0; --i) words[i] = words[i] << by | words[i - 1] >> 1 >> (63 - by);
    words.front() <<= by;
  }
  constexpr void lower(unsigned by) {
    MKT_EACH_WORD
    for (int i = 0; i < kWords - 1; ++i) words[i] = words[i] >> by | words[i + 1] << 1 << (63 - by);
    words.back() >>= by;
  }
};

}  // namespace mkt

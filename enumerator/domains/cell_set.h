// A set of cells of one colour, in two machine words. Layout says which bit is which cell.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace mkt::domains {

inline constexpr int kWordBits = 64;
inline constexpr int kSetBits = 2 * kWordBits;

struct CellSet {
  std::array<std::uint64_t, 2> words{};

  static constexpr CellSet of(int bit) {
    CellSet set;
    set.words[bit / kWordBits] = std::uint64_t{1} << (bit % kWordBits);
    return set;
  }

  [[nodiscard]] constexpr bool empty() const { return (words[0] | words[1]) == 0; }
  [[nodiscard]] constexpr bool has_several() const {
    const auto [low, high] = words;
    return ((low & (low - 1)) | (high & (high - 1)) | (low != 0 ? high : 0)) != 0;
  }
  [[nodiscard]] constexpr bool has(unsigned bit) const {
    return (words[bit / kWordBits] >> (bit % kWordBits) & 1) != 0;
  }
  constexpr void remove(unsigned bit) {
    words[bit / kWordBits] &= ~(std::uint64_t{1} << (bit % kWordBits));
  }
  /// The lowest bit of a set that is not empty.
  [[nodiscard]] constexpr int first() const {
    return words[0] != 0 ? std::countr_zero(words[0]) : kWordBits + std::countr_zero(words[1]);
  }

  /// Counts both words at once. On baseline x86-64, std::popcount is a library call for each.
  [[nodiscard]] constexpr int size() const {
    const auto by_nibble = [](std::uint64_t word) {
      word -= word >> 1 & 0x5555555555555555;
      return (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    };
    const std::uint64_t both = by_nibble(words[0]) + by_nibble(words[1]);
    const std::uint64_t by_byte = (both & 0x0f0f0f0f0f0f0f0f) + (both >> 4 & 0x0f0f0f0f0f0f0f0f);
    return static_cast<int>(by_byte * 0x0101010101010101 >> 56);
  }

  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (int word = 0; word < 2; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
        visit(word * kWordBits + std::countr_zero(rest));
      }
    }
  }

  friend constexpr CellSet operator&(CellSet a, CellSet b) {
    return {{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
  }
  friend constexpr CellSet operator|(CellSet a, CellSet b) {
    return {{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
  }
  /// The cells of `a` that are not in `b`.
  friend constexpr CellSet operator-(CellSet a, CellSet b) {
    return {{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1]}};
  }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
};

}  // namespace mkt::domains

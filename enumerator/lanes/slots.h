// How a plan names the vectors that a rule works on.
#pragma once

#include <array>
#include <cstdint>

namespace mkt::lanes {

/// Where a field's vector lies, in steps of kSlotBytes: an offset that an x86 address can scale.
enum class Slot : std::uint16_t {};
inline constexpr int kSlotBytes = 8;

/// Slots packed four to a word. The rules are limited by their loads, and loading a slot takes
/// the same turn as loading a vector, whereas shifting it out of a word is free.
template <int kCapacity>
class Slots {
 public:
  /// Each position may be set once.
  void set(int position, Slot slot) {
    words_[position / kInAWord] |= static_cast<std::uint64_t>(slot) << shift(position);
  }

  [[gnu::always_inline]] Slot operator[](int position) const {
    std::uint64_t word = words_[position / kInAWord];
    asm("" : "+r"(word));  // or the compiler would load each slot on its own again
    return static_cast<Slot>(word >> shift(position));
  }

 private:
  static constexpr int kInAWord = 4;
  static constexpr int shift(int position) { return 16 * (position % kInAWord); }

  std::array<std::uint64_t, (kCapacity + kInAWord - 1) / kInAWord> words_{};
};

}  // namespace mkt::lanes

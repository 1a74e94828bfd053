// The kernel is compiled for four sizes of problem, so that a small one has its sets of cells in
// one word and its weights in a few registers. The sweeps are the same code for all.
#pragma once

#include <array>
#include <cstddef>

#include "board/board.h"
#include "enumerator/bit_set.h"

namespace mkt::weights {

template <int kCellCount, int kSlotCount>
struct Size {
  static constexpr int kCells = kCellCount;
  /// The length of a vector of weights. A line that finds no slot weighs nothing, which is sound.
  static constexpr int kSlots = kSlotCount;
};

/// Has a slot for every cell and line of 8x8. Proofs are of this size.
using Small = Size<64, 80>;
/// Of 6x12 and 8x10, and of 10x12 under the half turn.
using Medium = Size<128, 96>;
/// Of 12x12 and 4x36.
using Large = Size<144, 192>;
/// Of any board.
using Widest = Size<kMaxCells, kMaxCells + 80>;

/// `action(size)`, for the least size after Small that suits.
auto with_size_for(int cells, std::ptrdiff_t slots, const auto& action) {
  if (cells <= Medium::kCells && slots <= Medium::kSlots) return action(Medium{});
  return cells <= Large::kCells ? action(Large{}) : action(Widest{});
}

template <class S>
using CellSet = BitSet<(S::kCells + kWordBits - 1) / kWordBits>;

/// A value for each weight. Slots says which is where.
template <class T, class S>
struct alignas(64) BySlot : std::array<T, S::kSlots> {};

}  // namespace mkt::weights

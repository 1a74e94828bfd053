// One record of a proof, as docs/proof-format.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "enumerator/weights/path_ends.h"
#include "enumerator/weights/slots.h"

namespace mkt::weights {

/// `weights` may be null. They fit 16 bits.
template <class S>
void append_record(const Slots& slots, const PathEnds<S>& position, Side side, MoveSet moves,
                   const BySlot<std::int32_t, S>* weights, std::vector<std::uint8_t>& proof) {
  // No board of this size has more lines than cells and 3.
  std::array<std::uint8_t, 2 * (2 * S::kCells + 4)> bytes;  // NOLINT(*-member-init)
  std::uint8_t* end = bytes.data();
  const auto put = [&](std::int32_t word) {
    end[0] = static_cast<std::uint8_t>(word);
    end[1] = static_cast<std::uint8_t>(word >> 8);
    end += 2;
  };
  put(side | (weights != nullptr ? 2 : 0) | static_cast<int>(moves) << 8);
  if (weights != nullptr) {
    position.open.for_each([&](int cell) { put((*weights)[slots.of_cell(cell)]); });
    const int last = slots.cell_count() + slots.line_count();
    for (int slot = slots.cell_count(); slot < last; ++slot) {
      put(slot < S::kSlots ? (*weights)[slot] : 0);
    }
  }
  proof.insert(proof.end(), bytes.data(), end);
}

}  // namespace mkt::weights

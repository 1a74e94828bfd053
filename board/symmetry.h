// Rotations, reflections and the reversal of the numbering, and the canonical forms they give.
#pragma once

#include <compare>
#include <span>
#include <vector>

#include "board/board.h"
#include "board/tour.h"

namespace mkt {

/// The flips come first, then the transposition, which needs a square board.
struct Symmetry {
  bool flips_rows = false;     ///< top and bottom change places
  bool flips_columns = false;  ///< left and right change places
  bool transposes = false;     ///< ranks become files
  bool reverses = false;       ///< number v becomes N + 1 - v

  [[nodiscard]] Cell apply(const Board& board, Cell cell) const;
  [[nodiscard]] Tour apply(const Tour& tour) const;

  friend auto operator<=>(const Symmetry&, const Symmetry&) = default;
};

/// All 16 of a square or 8 of another rectangle, the identity first.
std::vector<Symmetry> symmetries_of(const Board& board);

/// The least image of the tour under the group. Under all symmetries it is the Frénicle form.
Tour arithmetic_form(const Tour& tour, std::span<const Symmetry> group);

/// Equal for two tours just when the group maps the drawn path of one onto that of the other.
/// For a closed tour it may be a renumbering whose sums differ.
Tour geometric_form(const Tour& tour, std::span<const Symmetry> group);

}  // namespace mkt

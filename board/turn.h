// Closed paths that a turn of the board maps onto themselves.
#pragma once

#include "board/board.h"
#include "board/symmetry.h"
#include "board/tour.h"

namespace mkt {

enum class Turn { kNone, kHalf, kQuarter };

/// The turn as a map of cells. A quarter turn needs a square board.
Symmetry symmetry_of(Turn turn);

/// The tour is closed, and the turn maps its drawing onto itself. Always true for kNone.
bool has_symmetry(const Tour& tour, Turn turn);

}  // namespace mkt

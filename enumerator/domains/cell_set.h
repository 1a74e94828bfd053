// A set of cells of one colour. BitBoard says which bit is which cell.
#pragma once

#include "enumerator/bit_set.h"

namespace mkt::domains {

using mkt::kWordBits;
inline constexpr int kSetBits = 2 * kWordBits;
using CellSet = BitSet<2>;

}  // namespace mkt::domains

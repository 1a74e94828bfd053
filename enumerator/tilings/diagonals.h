// What a tiling alone tells of the sums of the diagonals.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "board/tilings.h"
#include "enumerator/tilings/bands.h"

namespace mkt::tilings {

/// What some blocks put on the two diagonals.
struct OnDiagonals {
  /// The places that the cells have in their quartes, from 1 to 4, added up.
  std::uint8_t falling = 0;
  std::uint8_t rising = 0;
  /// The quartes that have an odd number of cells on the two together.
  std::uint8_t odd_quartes = 0;

  friend OnDiagonals operator+(OnDiagonals one, OnDiagonals other) {
    one.falling += other.falling;
    one.rising += other.rising;
    one.odd_quartes += other.odd_quartes;
    return one;
  }
};

/// Refutes tilings that no tour with the problem's diagonals has, nor any image of one.
class DiagonalRule {
 public:
  explicit DiagonalRule(const Problem& problem);

  /// Nothing, unless the board is square.
  [[nodiscard]] OnDiagonals of_band(int band, const BandTiling& blocks) const {
    OnDiagonals sum;
    for (int i = 0; i < width_; ++i) sum = sum + of_block_[band * width_ + i][blocks[i]];
    return sum;
  }

  /// For what all the bands put there.
  [[nodiscard]] bool allows(OnDiagonals all) const { return allowed_[case_of(all)]; }
  /// For what the outer bands put there: whether it allows any tiling of the rest.
  [[nodiscard]] bool allows_outer(OnDiagonals outer) const { return outer_[case_of(outer)]; }

 private:
  static constexpr int kCases = 8 * 8 * 2;

  /// All that the rule looks at.
  static int case_of(OnDiagonals on) {
    return on.falling % 8 * 16 + on.rising % 8 * 2 + (on.odd_quartes > 0 ? 1 : 0);
  }

  int width_;
  /// By block and tiling.
  std::vector<std::array<OnDiagonals, kBlockTilings>> of_block_;
  std::bitset<kCases> allowed_;
  std::bitset<kCases> outer_;
};

}  // namespace mkt::tilings

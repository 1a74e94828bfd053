#include "enumerator/tilings/diagonals.h"

#include <algorithm>

namespace mkt::tilings {
namespace {

OnDiagonals on_diagonals(const BlockTiling& tiling, bool has_falling, bool has_rising) {
  OnDiagonals on;
  for (const Quarte& quarte : tiling) {
    int cells = 0;
    for (int k = 1; k <= kQuarteLength; ++k) {
      const int row = index(quarte[k - 1]) / kQuarteLength;
      const int column = index(quarte[k - 1]) % kQuarteLength;
      const bool is_falling = has_falling && row == column;
      const bool is_rising = has_rising && row + column == kQuarteLength - 1;
      if (is_falling || is_rising) {
        (is_falling ? on.falling : on.rising) += k;
        ++cells;
      }
    }
    on.odd_quartes += cells % 2;
  }
  return on;
}

// A number is 4q + k, and the tiling fixes each cell's k. So it fixes each diagonal's sum modulo 4.
// A quarte with an even number of cells on the two diagonals adds a multiple of 8 to their total,
// besides its k. So if all are like that, the tiling fixes the total modulo 8.
bool may_add_to(OnDiagonals on, int falling, int rising) {
  const int total_modulus = on.odd_quartes == 0 ? 8 : 4;
  return (falling - on.falling) % 4 == 0 &&
         (falling + rising - on.falling - on.rising) % total_modulus == 0;
}

// The images of a tour have its two sums, in either order, or those of its reverse.
bool may_solve(const Problem& problem, OnDiagonals on) {
  const int twice_magic = problem.board.twice_magic_sum(problem.board.files());
  const auto in_either_order = [&](int one, int other) {
    return may_add_to(on, one, other) || may_add_to(on, other, one);
  };
  if (const auto& sums = problem.diagonal_sums) {
    const auto [low, high] = *sums;
    return in_either_order(low, high) || in_either_order(twice_magic - low, twice_magic - high);
  }
  const int magic = twice_magic / 2;
  switch (problem.sums.diagonals) {
    case MagicDiagonals::kBoth:
      return may_add_to(on, magic, magic);
    case MagicDiagonals::kAtLeastOne:
      return (magic - on.falling) % 4 == 0 || (magic - on.rising) % 4 == 0;
    case MagicDiagonals::kFree:
      break;
  }
  return true;
}

}  // namespace

DiagonalRule::DiagonalRule(const Problem& problem) {
  const BandStack stack(problem.board);
  width_ = stack.width();
  of_block_.resize(stack.blocks());
  const bool is_square = stack.width() == stack.bands();
  for (int block = 0; is_square && block < stack.blocks(); ++block) {
    const int band = block / width_;
    const int across = block % width_;
    std::ranges::transform(block_tilings(), of_block_[block].begin(), [&](const auto& tiling) {
      return on_diagonals(tiling, band == across, band + across == width_ - 1);
    });
  }

  // Between the outer bands, the diagonals cross only a block at the board's centre.
  static_assert(kMostBlocksAcross <= 3);
  std::array<OnDiagonals, kBlockTilings> centres{};
  if (width_ % 2 == 1) centres = of_block_[stack.blocks() / 2];
  for (std::uint8_t falling = 0; falling < 8; ++falling) {
    for (std::uint8_t rising = 0; rising < 8; ++rising) {
      for (const std::uint8_t odd_quartes : {0, 1}) {
        const OnDiagonals on{falling, rising, odd_quartes};
        allowed_[case_of(on)] = may_solve(problem, on);
        outer_[case_of(on)] = std::ranges::any_of(
            centres, [&](OnDiagonals centre) { return may_solve(problem, on + centre); });
      }
    }
  }
}

}  // namespace mkt::tilings

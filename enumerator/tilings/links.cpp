#include "enumerator/tilings/links.h"

#include <cstdlib>

namespace mkt::tilings {
namespace {

constexpr int kSide = kQuarteLength;

/// For a row and a column that count from the block's top left cell.
int spot_at(int row, int column) { return (row + 2) * 8 + column + 2; }

}  // namespace

Linker::Linker(int width, int bands) : blocks_(width * bands), sights_(blocks_) {
  for (int block = 0; block < blocks_; ++block) {
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      const int row = cell / kSide;
      const int column = cell % kSide;
      for (int i = 0; i < 4; ++i) {
        const int down = i / 2 * (row < 2 ? -1 : 1);
        const int right = i % 2 * (column < 2 ? -1 : 1);
        const int band = block / width + down;
        const int across = block % width + right;
        if (band < 0 || band >= bands || across < 0 || across >= width) continue;
        sights_[block][cell].blocks[i] = band * width + across;
        sights_[block][cell].spots[i] = spot_at(row - kSide * down, column - kSide * right);
      }
    }
  }
  for (const BlockTiling& tiling : block_tilings()) {
    auto& near = starts_near_.emplace_back();
    auto& tails = tails_.emplace_back();
    for (int i = 0; i < 4; ++i) {
      tails[i] = index(tiling[i].back());
      const int start = index(tiling[i].front());
      for (int down = -2; down <= 2; ++down) {
        for (int right = -2; right <= 2; ++right) {
          if (std::abs(down * right) != 2) continue;
          near[spot_at(start / kSide + down, start % kSide + right)] |= 1U << i;
        }
      }
    }
  }
}

void Linker::link(const Tiling& tiling, Links& links) const {
  for (int quarte = 0; quarte < 4 * blocks_; ++quarte) {
    const Sight& sight = sights_[quarte / 4][tails_[tiling[quarte / 4]][quarte % 4]];
    QuarteSet starts = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const int block = sight.blocks[i];
      starts |= QuarteSet{starts_near_[tiling[block]][sight.spots[i]]} << 4 * block;
    }
    links[quarte] = starts & ~only(quarte);
  }
}

// A start can be freed if its tail can move to one that can.
QuarteSet Matching::dispensable() const {
  QuarteSet found = free_;
  for (QuarteSet before = 0; before != found;) {
    before = found;
    for (QuarteSet rest = ~found; rest != 0; rest &= rest - 1) {
      if ((links_[tail_of_[lowest(rest)]] & found) != 0) found |= only(lowest(rest));
    }
  }
  return found;
}

}  // namespace mkt::tilings

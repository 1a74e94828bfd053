#include "enumerator/tilings/bands.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <tuple>

#include "enumerator/tilings/links.h"

namespace mkt::tilings {
namespace {

constexpr int kRowsOfABand = kQuarteLength;

/// What one tiling of a block adds to a band, at some place in it.
struct BlockPart {
  TilingIndex tiling = 0;
  FileKey rank_key = 0;
  FileKey file_key = 0;
  /// Its cells that are no such port.
  Unserved inner{};
  /// By quarte: the cells that it would have a link with, if they were such ports.
  std::array<Unserved, 4> reached{};
};

// Write a number as 4q + k, with q the place of its quarte. A regular quarte has one cell in each
// rank of its block, so the four ranks of a band have one sum of q. They can be magic only if they
// have one sum of k too, which is then the mean. The colours settle whether k is odd, so that is
// when half of a rank's cells lie in the second half of their quarte. The same goes for files.
//
// A key has a signed digit for each line, which is 0 for such a line. The fourth line of a block
// follows from the others.
FileKey key_of_cell(int line, int place_in_quarte) {
  constexpr int kDigitBits = 6;
  const int digit = line - line / kQuarteLength;
  const bool follows = line % kQuarteLength == kQuarteLength - 1;
  return follows ? 0 : (place_in_quarte < 2 ? -1 : 1) * (FileKey{1} << kDigitBits * digit);
}

BlockPart part_of(TilingIndex tiling, int width, int place) {
  // The band, with two rows above and below.
  const Board strip(2 * kRowsOfABand, width * kQuarteLength);
  const auto on_strip = [&](Cell cell) {
    return strip.cell(2 + index(cell) / kQuarteLength,
                      place * kQuarteLength + index(cell) % kQuarteLength);
  };
  const auto bit = [&](Cell cell) {
    return std::uint64_t{1} << (strip.row(cell) * kSeamBits / 4 + strip.column(cell) / 2);
  };
  BlockPart part{.tiling = tiling};
  for (int i = 0; i < 4; ++i) {
    const Quarte& quarte = block_tilings()[tiling][i];
    for (int k = 0; k < kQuarteLength; ++k) {
      part.rank_key += key_of_cell(index(quarte[k]) / kQuarteLength, k);
      part.file_key += key_of_cell(strip.column(on_strip(quarte[k])), k);
    }
    const std::array<Cell, 2> ports{on_strip(quarte.front()), on_strip(quarte.back())};
    part.inner[kStart] |= bit(on_strip(quarte[2]));
    part.inner[kTail] |= bit(on_strip(quarte[1]));
    for (const Port port : {kStart, kTail}) {
      for (const Cell cell : strip.knight_moves(ports[1 - port])) {
        if (cell != ports[port]) part.reached[i][port] |= bit(cell);
      }
    }
  }
  return part;
}

class BandMaker {
 public:
  BandMaker(int width, Quartes quartes, int spare)
      : width_(width), spare_(spare), linker_(width, 1), parts_(width) {
    const Board block(kQuarteLength, kQuarteLength);
    const auto is_allowed = [&](const Quarte& one) { return allows(quartes, kind_of(block, one)); };
    for (TilingIndex tiling = 0; tiling < kBlockTilings; ++tiling) {
      if (!std::ranges::all_of(block_tilings()[tiling], is_allowed)) continue;
      for (int place = 0; place < width; ++place) {
        parts_[place].push_back(part_of(tiling, width, place));
      }
    }
    std::ranges::stable_sort(parts_.back(), {}, &BlockPart::rank_key);
    // A row of the widest band has so many cells of one colour.
    for (int row = 0; row < 2 * kRowsOfABand; ++row) {
      cells_ |= ((std::uint64_t{1} << 2 * width) - 1) << row * kSeamBits / 4;
    }
  }

  Bands make() && {
    extend({}, 0, 0);
    for (auto& [key, shelf] : bands_.shelves) {
      for (auto& words : shelf.unserved) words.resize(words.size() + Shelf::kPadding);
    }
    std::ranges::sort(bands_.tops, {}, &Band::code);
    std::ranges::sort(bands_.bottoms, {}, &Band::code);
    return std::move(bands_);
  }

 private:
  /// The last block must cancel the `rank_key` of the others.
  void extend(const Band& band, int place, FileKey rank_key) {
    if (place == width_) return add(band);
    auto first = parts_[place].begin();
    auto last = parts_[place].end();
    if (place == width_ - 1) {
      last = std::ranges::upper_bound(first, last, -rank_key, {}, &BlockPart::rank_key);
      first = std::ranges::lower_bound(first, last, -rank_key, {}, &BlockPart::rank_key);
    }
    for (const BlockPart& part : std::span(first, last)) {
      Band longer = band;
      longer.blocks[place] = part.tiling;
      longer.key += part.file_key;
      laid_[place] = &part;
      extend(longer, place + 1, rank_key + part.rank_key);
    }
  }

  /// Of the band that is laid, if only these quartes have a link to offer to such ports.
  [[nodiscard]] std::uint64_t unserved(Port port, QuarteSet offering) const {
    std::uint64_t served = 0;
    for (int i = 0; i < 4 * width_; ++i) {
      const BlockPart& part = *laid_[i / 4];
      served |= part.inner[port] | ((offering & only(i)) != 0 ? part.reached[i % 4][port] : 0);
    }
    return cells_ & ~served;
  }

  void add(Band band) {
    Shelf& shelf = bands_.shelves[band.key];
    shelf.blocks.push_back(band.blocks);
    for (const Port port : {kStart, kTail}) {
      band.unserved[port] = unserved(port, ~QuarteSet{0});
      shelf.unserved[port].push_back(band.unserved[port]);
    }
    band.code = code_of(std::span(band.blocks).first(width_));
    for (const bool is_top : {true, false}) {
      if (const auto outer = at_edge(band, is_top)) {
        (is_top ? bands_.tops : bands_.bottoms).push_back(*outer);
      }
    }
  }

  // In a tour, every start but the first has a link from a tail of its own, and every tail but the
  // last has one to a start of its own. A closed tour has no exceptions. No link from the two rows
  // at the board's edge leaves their band, so the band alone tells how many of their ports must be
  // exceptions. Nothing, if those are too many.
  //
  // The ports at the edge cannot do without some quartes. If a port in the seam takes one of those,
  // one more at the edge is an exception. So such a quarte serves no port in the seam.
  [[nodiscard]] std::optional<Band> at_edge(Band band, bool is_top) const {
    const std::uint64_t edge = (kSeam >> kSeamBits / 2) << (is_top ? 1 : 2) * kSeamBits / 2;
    for (const Port port : {kStart, kTail}) {
      if (std::popcount(band.unserved[port] & edge) > spare_) return std::nullopt;
    }
    Tiling tiling{};
    std::ranges::copy(band.blocks, tiling.begin());
    // By port: the quartes that it has a link with.
    std::array<Links, 2> links{};
    linker_.link(tiling, links[kTail]);
    for (int tail = 0; tail < 4 * width_; ++tail) {
      for (QuarteSet starts = links[kTail][tail]; starts != 0; starts &= starts - 1) {
        links[kStart][lowest(starts)] |= only(tail);
      }
    }
    for (const Port port : {kStart, kTail}) {
      Matching matching(links[port]);
      for (int i = 0; i < 4 * width_; ++i) {
        const Quarte& quarte = block_tilings()[tiling[i / 4]][i % 4];
        const int row = index(port == kStart ? quarte.front() : quarte.back()) / kQuarteLength;
        if ((row < 2) == is_top && !matching.add(i)) ++band.lacks[port];
      }
      if (band.lacks[port] > spare_) return std::nullopt;
      band.unserved[port] = unserved(port, matching.dispensable());
    }
    return band;
  }

  int width_;
  int spare_;
  Linker linker_;
  /// By place in the band.
  std::vector<std::vector<BlockPart>> parts_;
  std::array<const BlockPart*, kMostBlocksAcross> laid_{};
  /// The bits of Unserved that stand for cells.
  std::uint64_t cells_ = 0;
  Bands bands_;
};

}  // namespace

std::shared_ptr<const Bands> bands_for(int width, Quartes quartes, int spare) {
  static std::mutex mutex;
  static std::tuple<int, Quartes, int> latest_for;
  static std::shared_ptr<const Bands> latest;
  const std::lock_guard lock(mutex);
  if (!latest || latest_for != std::tuple(width, quartes, spare)) {
    latest = std::make_shared<const Bands>(BandMaker(width, quartes, spare).make());
    latest_for = {width, quartes, spare};
  }
  return latest;
}

std::span<const Band> bands_in(const std::vector<Band>& bands, CodeRange range) {
  return {std::ranges::lower_bound(bands, range.from, {}, &Band::code),
          std::ranges::lower_bound(bands, range.to, {}, &Band::code)};
}

}  // namespace mkt::tilings

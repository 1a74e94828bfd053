// The bands that a magic tiling can be stacked from.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "board/tilings.h"

namespace mkt::tilings {

/// The two cells of a quarte that a link can have.
enum Port { kStart, kTail };

/// For each kind of port, a bit for each cell of its colour, from two rows above a band to two rows
/// below it. The lower half of the bits is the seam with the band above, and the upper half that
/// with the band below. A band sets a bit unless it sees to that cell: because the cell is its own
/// and no such port, or because a link from the band would reach it.
using Unserved = std::array<std::uint64_t, 2>;
inline constexpr int kSeamBits = 24;
inline constexpr std::uint64_t kSeam = (std::uint64_t{1} << kSeamBits) - 1;

/// For each kind of port, how many must do without a link.
using Lacks = std::array<int, 2>;

/// Tells by how much each file's cells miss their mean place in a quarte. Those of bands add up.
using FileKey = std::int64_t;

using BandTiling = std::array<TilingIndex, kMostBlocksAcross>;

struct Band {
  BandTiling blocks{};
  BandCode code = 0;
  FileKey key = 0;
  /// Of an outer band: by the quartes that its edge can do without.
  Unserved unserved{};
  /// Of an outer band: in the two rows at the board's edge.
  Lacks lacks{};
};

/// The bands of one FileKey. They are scanned in vectors, so each field has its own array.
struct Shelf {
  /// So many words of `unserved` may be read past the last band.
  static constexpr int kPadding = 8;

  std::array<std::vector<std::uint64_t>, 2> unserved;
  std::vector<BandTiling> blocks;
};

struct Bands {
  /// All bands whose own lines can be magic.
  std::unordered_map<FileKey, Shelf> shelves;
  /// Those that can lie at the top, and at the bottom, in the order of their codes.
  std::vector<Band> tops;
  std::vector<Band> bottoms;
};

/// `spare` ports of each kind may do without a link. The threads of a process share one table.
std::shared_ptr<const Bands> bands_for(int width, Quartes quartes, int spare);

/// The bands of a sorted list that are in the range.
std::span<const Band> bands_in(const std::vector<Band>& bands, CodeRange range);

}  // namespace mkt::tilings

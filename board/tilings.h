// Tilings of a board by regular quartes, and the order in which the tree "tilings1" holds them.
// All of this is part of the file format.
//
// The board is read as a stack of bands. A band is a row of blocks across its shorter side, so a
// board with more files than ranks is transposed first. The number 1 is on the colour of the top
// left cell, and with it the start of each quarte. Of a tour and its reverse, just one is like
// that.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "board/problem.h"
#include "board/quartes.h"
#include "board/tour.h"

namespace mkt {

/// A band has at most so many blocks. Of four, ten thousand million would have magic lines.
inline constexpr int kMostBlocksAcross = 3;
/// With a mark for the end of the tour, the quartes of so many blocks fit the bits of a word.
inline constexpr int kMostBlocks = 15;

/// It asks for quartes, magic ranks and files and no symmetry, on a board of such bands.
bool can_be_tiled(const Problem& problem);

/// Four quartes that fill a 4x4 board, in ascending order.
using BlockTiling = std::array<Quarte, 4>;

inline constexpr int kBlockTilings = 322;

/// All of them, in ascending order.
const std::vector<BlockTiling>& block_tilings();

/// An index into block_tilings().
using TilingIndex = std::uint16_t;

/// One for each block of the board, band by band.
using Tiling = std::array<TilingIndex, kMostBlocks>;

/// Stands for the tilings of one band's blocks. Like bands have unlike codes, so that any range of
/// codes is a fair sample of the work.
using BandCode = std::uint32_t;
BandCode code_of(std::span<const TilingIndex> band);

/// Each choice of a Prefix is one digit of one band's code.
inline constexpr int kValuesOfADigit = 32;
inline constexpr int kDigitsOfABand = 5;

/// The codes from `from` up to, but not including, `to`.
struct CodeRange {
  BandCode from = 0;
  BandCode to = BandCode{1} << 25;

  [[nodiscard]] bool holds(BandCode code) const { return from <= code && code < to; }
};

class BandStack {
 public:
  /// The board is that of a problem which can_be_tiled().
  explicit BandStack(const Board& board);

  /// In blocks.
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int bands() const { return bands_; }
  [[nodiscard]] int blocks() const { return width_ * bands_; }
  [[nodiscard]] int quartes() const { return 4 * blocks(); }

  /// The board's cell for a cell of a block's own 4x4 board.
  [[nodiscard]] Cell cell(int block, Cell in_block) const;

  /// The tour that has quarte i of block b at place `places[4 * b + i]`, counted from 0.
  [[nodiscard]] Tour tour_of(const Tiling& tiling, std::span<const int> places) const;

  /// Tilings are ordered by their four corner blocks, and then by the others. This compares the
  /// tiling with the least of its other images, by the corners alone.
  [[nodiscard]] std::strong_ordering compare_corners_with_images(const Tiling& tiling) const;
  /// No image of the tiling comes before it.
  [[nodiscard]] bool is_least(const Tiling& tiling) const;

  /// One image of a regular tour stands for its class: the least of those whose tiling is_least().
  [[nodiscard]] Tour representative(const Tour& tour) const;

  /// All the choices that lead to the tiling of a representative(). The digits of the two outer
  /// bands come first, in turn, and then those of the others.
  [[nodiscard]] std::vector<std::uint8_t> choices_of(const Tour& tour) const;
  /// For each band, the codes that these first choices leave.
  [[nodiscard]] std::vector<CodeRange> ranges_of(std::span<const std::uint8_t> choices) const;

 private:
  /// A symmetry that keeps the colour of 1, as it acts on tilings.
  struct Image {
    Symmetry symmetry;
    /// By block: the one that it comes from.
    std::vector<int> source;
    /// By a block's tiling: what it becomes.
    std::vector<TilingIndex> becomes;
  };

  [[nodiscard]] Tiling tiling_of(const Tour& tour) const;
  [[nodiscard]] std::strong_ordering compare_with_images(const Tiling& tiling, int blocks) const;
  [[nodiscard]] int band_of_choice(int choice) const;

  Board board_;
  bool is_transposed_;
  int width_;
  int bands_;
  /// The blocks, with the corners first.
  std::vector<int> order_;
  /// But for the identity.
  std::vector<Image> images_;
};

}  // namespace mkt

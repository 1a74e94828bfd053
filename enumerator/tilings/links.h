// The links of a tiling: the knight's moves from the tail of one quarte to the start of another.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "board/tilings.h"

namespace mkt::tilings {

/// Quarte i of block b is number 4b + i, and has that bit.
using QuarteSet = std::uint64_t;
inline constexpr int kSetSize = 64;

constexpr QuarteSet only(int quarte) { return QuarteSet{1} << quarte; }
constexpr int lowest(QuarteSet set) { return std::countr_zero(set); }
constexpr bool is_one_at_most(QuarteSet set) { return (set & (set - 1)) == 0; }

/// By tail: the starts that it has a link to.
using Links = std::array<QuarteSet, kSetSize>;

/// Finds the links of tilings of one board, by table.
class Linker {
 public:
  /// In blocks.
  Linker(int width, int bands);

  /// Sets the rows of the board's quartes.
  void link(const Tiling& tiling, Links& links) const;

 private:
  /// A tail, as it lies to a block: in it, or at most two cells outside.
  static constexpr int kSpots = 8 * 8;

  /// A tail's moves stay within four blocks: its own, and those at the nearest corner.
  struct Sight {
    std::array<std::uint8_t, 4> blocks{};
    /// Spot 0, from which no move reaches a block, stands in for those off the board.
    std::array<std::uint8_t, 4> spots{};
  };

  int blocks_;
  /// By block and cell.
  std::vector<std::array<Sight, 16>> sights_;
  /// By a block's tiling and a spot: the block's starts that are a move away.
  std::vector<std::array<std::uint8_t, kSpots>> starts_near_;
  /// By a block's tiling.
  std::vector<std::array<std::uint8_t, 4>> tails_;
};

/// Pairs tails with starts, along links.
class Matching {
 public:
  explicit Matching(const Links& links) : links_(links) {}

  /// Gives the tail a start, and others new ones if need be. False if no matching has them all.
  bool add(int tail) {
    QuarteSet unseen = ~QuarteSet{0};
    return augment(tail, unseen);
  }

  /// Begins the matching: gives most of the first `tails` a start, with no search and no branch.
  /// Returns the others.
  QuarteSet guess(int tails) {
    QuarteSet wanted = 0;
    QuarteSet contested = 0;
    QuarteSet needed = 0;
    for (const QuarteSet starts : std::span(links_).first(tails)) {
      contested |= wanted & starts;
      wanted |= starts;
      needed |= is_one_at_most(starts) ? starts : 0;
    }
    QuarteSet free = free_;
    QuarteSet left_out = 0;
    for (int tail = 0; tail < tails; ++tail) {
      QuarteSet starts = links_[tail] & free & ~(is_one_at_most(links_[tail]) ? 0 : needed);
      starts = (starts & ~contested) != 0 ? starts & ~contested : starts;
      // No quarte has the last bit.
      tail_of_[lowest(starts | only(kSetSize - 1))] = static_cast<std::uint8_t>(tail);
      free ^= starts & -starts;
      left_out |= starts == 0 ? only(tail) : 0;
    }
    free_ = free;
    return left_out;
  }

  /// The starts that some matching of as many of these tails leaves free.
  [[nodiscard]] QuarteSet dispensable() const;

  /// A free start takes the place of a matched one.
  void replace(int start, int by) {
    tail_of_[by] = tail_of_[start];
    free_ ^= only(start) | only(by);
  }

  /// Of a start that is not free.
  [[nodiscard]] int tail_of(int start) const { return tail_of_[start]; }

 private:
  bool augment(int tail, QuarteSet& unseen) {
    if (const QuarteSet free = links_[tail] & free_; free != 0) {
      free_ ^= only(lowest(free));
      tail_of_[lowest(free)] = static_cast<std::uint8_t>(tail);
      return true;
    }
    while ((links_[tail] & unseen) != 0) {
      const int start = lowest(links_[tail] & unseen);
      unseen ^= only(start);
      if (!augment(tail_of_[start], unseen)) continue;
      tail_of_[start] = static_cast<std::uint8_t>(tail);
      return true;
    }
    return false;
  }

  const Links& links_;
  QuarteSet free_ = ~QuarteSet{0};
  std::array<std::uint8_t, kSetSize> tail_of_{};
};

}  // namespace mkt::tilings

// From a path through the quartes of a tiling to the tours that solve a problem.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/tilings.h"
#include "enumerator/engine.h"

namespace mkt::tilings {

/// The search meets one tour of each class under all the board's symmetries, whatever the problem
/// asks. This hands over one tour of each class under the problem's own.
class Numberings {
 public:
  explicit Numberings(const Problem& problem);

  /// `path` is what a PathSink gets. If the problem asks for closed tours, the path is closed, and
  /// stands for those that begin at any of its quartes.
  void hand_over(const Tiling& tiling, std::span<const std::uint8_t> path,
                 const TourSink& sink) const;

 private:
  /// The places in each row of blocks have one sum, modulo `modulus`, as have those in each column.
  [[nodiscard]] bool have_one_sum(std::span<const int> places, int modulus) const;
  void hand_over_images(const Tour& tour, const TourSink& sink) const;

  Problem problem_;
  BandStack stack_;
  std::vector<Symmetry> group_;
};

}  // namespace mkt::tilings

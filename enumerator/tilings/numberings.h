// From a path through the quartes of a tiling to the tours that solve a problem.
#pragma once

#include <array>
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

  /// False if no image of a tour with this tiling has the diagonals that the problem asks for.
  [[nodiscard]] bool may_fit_diagonals(const Tiling& tiling) const {
    return stack_.width() != stack_.bands() || fits_[residues_of(tiling)];
  }

  /// `steps` is what a PathSink gets. If the problem asks for closed tours, the path is closed, and
  /// stands for those that begin at any of its quartes.
  void hand_over(const Tiling& tiling, std::span<const std::uint8_t> steps,
                 const TourSink& sink) const;

 private:
  /// Of the two diagonals' sums modulo 4, as the two digits of a number.
  [[nodiscard]] int residues_of(const Tiling& tiling) const {
    const int width = stack_.width();
    int falling = 0;
    int rising = 0;
    for (int band = 0; band < width; ++band) {
      falling += on_diagonals_[tiling[band * width + band]][0];
      rising += on_diagonals_[tiling[band * width + width - 1 - band]][1];
    }
    return falling % 4 * 4 + rising % 4;
  }

  /// The places in each row of blocks have one sum, modulo `modulus`, as have those in each column.
  [[nodiscard]] bool have_one_sum(std::span<const int> places, int modulus) const;
  void hand_over_images(const Tour& tour, const TourSink& sink) const;

  Problem problem_;
  BandStack stack_;
  std::vector<Symmetry> group_;
  /// By a block's tiling: what the numbers on each of its diagonals add to, modulo 4.
  std::vector<std::array<std::uint8_t, 2>> on_diagonals_;
  /// By residues_of().
  std::array<bool, 16> fits_{};
};

}  // namespace mkt::tilings

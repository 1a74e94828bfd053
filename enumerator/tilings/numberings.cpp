#include "enumerator/tilings/numberings.h"

#include <algorithm>
#include <array>
#include <limits>
#include <set>

namespace mkt::tilings {

Numberings::Numberings(const Problem& problem)
    : problem_(problem), stack_(problem.board), group_(group_of(problem)) {}

bool Numberings::have_one_sum(std::span<const int> places, int modulus) const {
  std::array<int, kMostBlocks> rows{};
  std::array<int, kMostBlocksAcross> columns{};
  for (int band = 0, first = 0; band < stack_.bands(); ++band) {
    for (int across = 0; across < stack_.width(); ++across, first += 4) {
      const int sum = places[first] + places[first + 1] + places[first + 2] + places[first + 3];
      rows[band] += sum;
      columns[across] += sum;
    }
  }
  const auto are_alike = [&](std::span<const int> sums) {
    return std::ranges::all_of(sums, [&](int sum) { return (sum - sums[0]) % modulus == 0; });
  };
  return are_alike(std::span(columns).first(stack_.width())) &&
         are_alike(std::span(rows).first(stack_.bands()));
}

// The tiling has made the lines of each band alike. So they are magic just if the bands are alike.
// Beginning at another quarte adds the same to every place, modulo the number of quartes.
void Numberings::hand_over(const Tiling& tiling, std::span<const std::uint8_t> path,
                           const TourSink& sink) const {
  const int quartes = stack_.quartes();
  std::array<int, 4 * kMostBlocks> places{};
  std::ranges::copy(path, places.begin());
  if (!have_one_sum(places, quartes)) return;
  for (int shift = 0; shift < (problem_.closed ? quartes : 1); ++shift) {
    if (have_one_sum(places, std::numeric_limits<int>::max())) {
      hand_over_images(stack_.tour_of(tiling, places), sink);
    }
    for (int& place : places) place = place + 1 == quartes ? 0 : place + 1;
  }
}

// A tiling that is its own image has tours that are images of each other, and only one counts.
void Numberings::hand_over_images(const Tour& tour, const TourSink& sink) const {
  if (stack_.representative(tour) != tour) return;
  std::set<Tour> images;
  for (const Symmetry& symmetry : symmetries_of(tour.board())) images.insert(symmetry.apply(tour));
  while (!images.empty()) {
    const Tour least = *images.begin();
    for (const Symmetry& symmetry : group_) images.erase(symmetry.apply(least));
    sink(least);
  }
}

}  // namespace mkt::tilings

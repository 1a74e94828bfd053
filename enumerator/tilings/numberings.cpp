#include "enumerator/tilings/numberings.h"

#include <algorithm>
#include <limits>
#include <set>

namespace mkt::tilings {
namespace {

/// Whether sums of the diagonals that are like these modulo 4 could be what the problem asks, for a
/// tour or its reverse.
bool residues_may_fit(const Problem& problem, int first, int second) {
  const int twice_magic = problem.board.twice_magic_sum(problem.board.files());
  const auto are_like = [&](int one, int other) {
    const auto is_like = [](int residue, int sum) { return (sum - residue) % 4 == 0; };
    return (is_like(first, one) && is_like(second, other)) ||
           (is_like(first, other) && is_like(second, one));
  };
  if (const auto& sums = problem.diagonal_sums) {
    const auto [low, high] = *sums;
    return are_like(low, high) || are_like(twice_magic - low, twice_magic - high);
  }
  const int magic = twice_magic / 2;
  switch (problem.sums.diagonals) {
    case MagicDiagonals::kBoth:
      return are_like(magic, magic);
    case MagicDiagonals::kAtLeastOne:
      return first == magic % 4 || second == magic % 4;
    case MagicDiagonals::kFree:
      break;
  }
  return true;
}

}  // namespace

// A number is 4q + k, and the tiling fixes each cell's k. So it fixes each diagonal's sum modulo 4.
// The tour's images have the same two sums, in either order, or those of its reverse.
Numberings::Numberings(const Problem& problem)
    : problem_(problem), stack_(problem.board), group_(group_of(problem)) {
  for (const BlockTiling& tiling : block_tilings()) {
    std::array<std::uint8_t, 2>& sums = on_diagonals_.emplace_back();
    for (const Quarte& quarte : tiling) {
      for (int k = 1; k <= kQuarteLength; ++k) {
        const int row = index(quarte[k - 1]) / kQuarteLength;
        const int column = index(quarte[k - 1]) % kQuarteLength;
        if (row == column) sums[0] += k;
        if (row + column == kQuarteLength - 1) sums[1] += k;
      }
    }
  }
  for (int residues = 0; residues < std::ssize(fits_); ++residues) {
    fits_[residues] = residues_may_fit(problem, residues / 4, residues % 4);
  }
}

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
void Numberings::hand_over(const Tiling& tiling, std::span<const std::uint8_t> steps,
                           const TourSink& sink) const {
  const int quartes = stack_.quartes();
  std::array<int, 4 * kMostBlocks> places{};
  for (int i = 0; i < quartes; ++i) places[i] = quartes - steps[i];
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

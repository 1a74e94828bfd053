#include "board/magic_kind.h"

#include <algorithm>
#include <numeric>

namespace mkt {

std::string_view name_of(MagicKind kind) {
  constexpr std::array<std::string_view, kMagicKinds.size()> kNames{
      "not magic", "semi-magic", "quasi-magic", "near-magic", "magic", "diagonally magic"};
  return kNames.at(static_cast<std::size_t>(kind));
}

MagicKind semi_magic_kind(std::span<const int> sums, int twice_magic_sum) {
  const auto [least, most] = std::ranges::minmax(sums);
  bool has_third = false;
  for (const int sum : sums) {
    if (sum == least || sum == most) continue;
    if (2 * sum != twice_magic_sum) return MagicKind::kSemi;
    has_third = true;
  }
  if (has_third) return MagicKind::kNear;
  return least < most ? MagicKind::kQuasi : MagicKind::kSemi;
}

void KindCounts::add(const KindCounts& more, std::uint64_t times) {
  for (const MagicKind kind : kMagicKinds) (*this)[kind] += times * more[kind];
}

std::uint64_t KindCounts::total() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
}

}  // namespace mkt

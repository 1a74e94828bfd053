// How magic a tour is, in G. P. Jelliss's terms. docs/catalogue.md defines each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace mkt {

/// Quasi- and near-magic tours are semi-magic too, and diagonally magic ones are magic. A tour's
/// kind is the one that says most.
enum class MagicKind { kNone, kSemi, kQuasi, kNear, kMagic, kDiagonal };

/// This order is part of the journal's format.
inline constexpr std::array kMagicKinds{MagicKind::kNone, MagicKind::kSemi,  MagicKind::kQuasi,
                                        MagicKind::kNear, MagicKind::kMagic, MagicKind::kDiagonal};

std::string_view name_of(MagicKind kind);

/// The kind of a tour that is magic just one way, by its sums the other way.
MagicKind semi_magic_kind(std::span<const int> sums, int twice_magic_sum);

/// A number of tours for each kind.
class KindCounts {
 public:
  std::uint64_t& operator[](MagicKind kind) { return counts_[static_cast<std::size_t>(kind)]; }
  std::uint64_t operator[](MagicKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }

  void add(const KindCounts& more, std::uint64_t times = 1);
  [[nodiscard]] std::uint64_t total() const;

  friend bool operator==(const KindCounts&, const KindCounts&) = default;

 private:
  std::array<std::uint64_t, kMagicKinds.size()> counts_{};
};

}  // namespace mkt

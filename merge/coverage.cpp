// The ends of all the claims cut the unit into pieces, and each claim holds a run of whole pieces.
// This shares no code with Region, which the scheduler uses.
#include "merge/coverage.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace mkt {
namespace {

struct Content {
  std::uint64_t count = 0;
  std::uint64_t hash = 0;
  KindCounts kinds{};

  friend bool operator==(const Content&, const Content&) = default;
};

struct Piece {
  /// The first claim that told its tours, if any did.
  const Claim* witness = nullptr;
  Content content{};
  bool is_listed = false;
};

/// Each count fixes the difference between the running totals at two cuts. This joins the cuts
/// whose difference is known, to find counts that contradict others in any combination.
class Totals {
 public:
  explicit Totals(std::size_t cuts) : parent_(cuts), above_parent_(cuts) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  /// Notes a count, unless it follows from earlier ones: then returns what they make it.
  std::optional<std::uint64_t> note(std::size_t from, std::size_t to, std::uint64_t count) {
    const auto [from_root, from_total] = find(from);
    const auto [to_root, to_total] = find(to);
    if (from_root == to_root) return to_total - from_total;
    parent_[to_root] = from_root;
    above_parent_[to_root] = from_total + count - to_total;  // modulo 2^64
    return std::nullopt;
  }

 private:
  std::pair<std::size_t, std::uint64_t> find(std::size_t cut) {
    std::uint64_t total = 0;
    for (; parent_[cut] != cut; cut = parent_[cut]) {
      above_parent_[cut] += above_parent_[parent_[cut]];
      parent_[cut] = parent_[parent_[cut]];
      total += above_parent_[cut];
    }
    return {cut, total};
  }

  std::vector<std::size_t> parent_;
  std::vector<std::uint64_t> above_parent_;
};

class CoverageScan {
 public:
  CoverageScan(int unit, const std::vector<Claim>& claims, bool use_counts) : unit_(unit) {
    for (const Claim& claim : claims) {
      cuts_.push_back(claim.stretch.from);
      cuts_.push_back(claim.stretch.to);
    }
    std::sort(cuts_.begin(), cuts_.end());
    cuts_.erase(std::unique(cuts_.begin(), cuts_.end()), cuts_.end());
    pieces_.resize(cuts_.size() - 1);

    std::vector<const Claim*> counts;
    for (const Claim& claim : claims) {
      if (claim.stretch.empty()) continue;
      // A count of none tells the tours as well as a list does.
      if (claim.lists_tours() || (use_counts && claim.count == 0)) {
        lay_down(claim);
      } else {
        counts.push_back(&claim);
      }
    }
    compare_counts(counts, std::nullopt);
    for (const MagicKind kind : kMagicKinds) {
      if (result_.conflicts.empty() && !counts.empty()) compare_counts(counts, kind);
    }
    if (!use_counts) counts.clear();
    add_up(choose_disjoint(counts));
  }

  UnitCoverage result() && { return std::move(result_); }

 private:
  /// The piece that holds a position; for a cut, its index.
  [[nodiscard]] std::size_t piece_at(const Position& position) const {
    return std::upper_bound(cuts_.begin(), cuts_.end(), position) - cuts_.begin() - 1;
  }

  void lay_down(const Claim& claim) {
    const std::size_t first = piece_at(claim.stretch.from);
    std::vector<Content> contents(piece_at(claim.stretch.to) - first);
    if (contents.size() == 1) {
      contents.front() = {claim.count, claim.digest.value_or(0),
                          claim.kinds.value_or(KindCounts{})};
    } else {
      for (const Sighting& tour : claim.tours()) {
        Content& content = contents.at(piece_at(tour.position) - first);
        ++content.count;
        content.hash += tour.hash;
        ++content.kinds[tour.kind];
      }
    }
    bool repeats = false;
    bool conflicts = false;
    for (std::size_t i = 0; i < contents.size(); ++i) {
      Piece& piece = pieces_[first + i];
      piece.is_listed |= claim.lists_tours();
      repeats |= piece.witness != nullptr;
      if (piece.witness != nullptr && piece.content != contents[i]) {
        conflicts = true;
        result_.conflicts.push_back(
            fmt::format("conflict: {} and {} hold different tours ({} and {}) from {} to {}",
                        piece.witness->place(), claim.place(), piece.content.count,
                        contents[i].count, cuts_[first + i].text(), cuts_[first + i + 1].text()));
      }
      if (piece.witness == nullptr || contents[i].count > piece.content.count) {
        piece.witness = &claim;
        piece.content = contents[i];
      }
    }
    if (repeats && !conflicts) ++result_.repeats;
  }

  /// Of all tours, or of those of one kind.
  void compare_counts(const std::vector<const Claim*>& counts, std::optional<MagicKind> kind) {
    Totals totals(cuts_.size());
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Content& content = pieces_[i].content;
      if (pieces_[i].witness != nullptr)
        totals.note(i, i + 1, kind ? content.kinds[*kind] : content.count);
    }
    for (const Claim* claim : counts) {
      if (kind && !claim->kinds) continue;
      const std::uint64_t count = kind ? (*claim->kinds)[*kind] : claim->count;
      const auto implied =
          totals.note(piece_at(claim->stretch.from), piece_at(claim->stretch.to), count);
      if (implied == count && !kind) ++result_.repeats;
      if (!implied || *implied == count) continue;
      result_.conflicts.push_back(fmt::format(
          "conflict: {} counts {} tours{}, and other records make it {}", claim->place(), count,
          kind ? fmt::format(" as {}", name_of(*kind)) : "", static_cast<std::int64_t>(*implied)));
    }
  }

  /// For each piece, the chosen claim that starts there, if any. Working back from the unit's end,
  /// it finds the choice with the fewest pieces left open.
  [[nodiscard]] std::vector<const Claim*> choose_disjoint(std::vector<const Claim*> counts) const {
    std::ranges::stable_sort(counts, {}, [](const Claim* claim) { return claim->stretch.from; });
    std::vector<const Claim*> chosen(pieces_.size());
    std::vector<std::size_t> open_after(cuts_.size());
    for (std::size_t i = pieces_.size(); i-- > 0;) {
      open_after[i] = open_after[i + 1] + (pieces_[i].witness == nullptr ? 1 : 0);
      for (; !counts.empty() && counts.back()->stretch.from == cuts_[i]; counts.pop_back()) {
        const std::size_t open = open_after[piece_at(counts.back()->stretch.to)];
        if (open >= open_after[i]) continue;
        open_after[i] = open;
        chosen[i] = counts.back();
      }
    }
    return chosen;
  }

  void add_up(const std::vector<const Claim*>& chosen) {
    std::vector<Stretch>& gaps = result_.gaps;
    for (std::size_t i = 0; i < pieces_.size();) {
      if (const Claim* claim = chosen[i]) {
        result_.count += claim->count;
        result_.kinds.add(claim->kinds.value_or(KindCounts{}));
        result_.only_counted = true;
        i = piece_at(claim->stretch.to);
        continue;
      }
      if (pieces_[i].witness != nullptr) {
        result_.count += pieces_[i].content.count;
        result_.kinds.add(pieces_[i].content.kinds);
        result_.only_counted |= !pieces_[i].is_listed;
      } else if (!gaps.empty() && gaps.back().to == cuts_[i]) {
        gaps.back().to = cuts_[i + 1];
      } else {
        gaps.push_back({unit_, cuts_[i], cuts_[i + 1]});
      }
      ++i;
    }
  }

  int unit_;
  std::vector<Position> cuts_{Position{}, Position::unit_end()};
  std::vector<Piece> pieces_;
  UnitCoverage result_;
};

}  // namespace

UnitCoverage cover_unit(int unit, const std::vector<Claim>& claims, bool use_counts) {
  return CoverageScan(unit, claims, use_counts).result();
}

}  // namespace mkt

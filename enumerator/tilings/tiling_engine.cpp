// Whether a regular tour is magic falls into two conditions that know nothing of each other. One is
// on the tiling alone (bands.cpp), and one on the order of its quartes (numberings.cpp). A search
// along the path meets the first only at its end. Here it comes first, and leaves one tiling of
// 12x12 in twenty million.
#include "enumerator/tilings/tiling_engine.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "enumerator/tilings/checks.h"
#include "enumerator/tilings/diagonals.h"
#include "enumerator/tilings/numberings.h"

namespace mkt::tilings {
namespace {

/// Trying a tiling takes about as long as so many nodes of its paths.
constexpr std::uint64_t kNodesOfATiling = 64;

/// What the bands that are laid so far leave to those between them.
struct Gap {
  /// The first band that is missing.
  int band = 1;
  FileKey key = 0;
  /// By the band above the gap.
  Unserved unserved{};
  /// The ports that may still do without a link.
  Lacks spare{};
  OnDiagonals on_diagonals;
};

// A port in a seam has all its links in the two bands that meet there. Only the first start and the
// last tail of an open tour can do without any.
bool take_seam(const Unserved& above, const Unserved& below, Lacks& spare) {
  for (const Port port : {kStart, kTail}) {
    spare[port] -= std::popcount(above[port] >> kSeamBits & below[port] & kSeam);
  }
  return spare[kStart] >= 0 && spare[kTail] >= 0;
}

class TilingEngine final : public Engine {
 public:
  TilingEngine(const Problem& problem, std::unique_ptr<Lanes> lanes)
      : stack_(problem.board),
        spare_(problem.closed ? 0 : 1),
        bands_(bands_for(stack_.width(), problem.quartes, spare_)),
        linker_(stack_.width(), stack_.bands()),
        lanes_(std::move(lanes)),
        diagonals_(problem),
        numberings_(problem),
        path_sink_([this](std::span<const std::uint8_t> path) {
          numberings_.hand_over(tiling_, path, *sink_);
        }) {}

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    const bool is_full = std::ssize(prefix.choices) == stack_.bands() * kDigitsOfABand;
    budget_ = is_full ? std::numeric_limits<std::uint64_t>::max() : node_budget;
    ranges_ = stack_.ranges_of(prefix.choices);
    has_free_middle_ = std::ssize(prefix.choices) <= 2 * kDigitsOfABand;
    sink_ = &sink;
    effort_ = {.nodes = 1};
    const std::span<const Band> bottoms = bands_in(bands_->bottoms, ranges_.back());
    for (const Band& top : bands_in(bands_->tops, ranges_.front())) {
      lay(0, top.blocks);
      for (const Band& bottom : bottoms) {
        if (is_overrun()) return effort_;
        try_outer_bands(top, bottom);
      }
    }
    return effort_;
  }

 private:
  bool is_overrun() {
    effort_.finished = effort_.nodes <= budget_;
    return !effort_.finished;
  }

  void lay(int band, const BandTiling& blocks) {
    for (int i = 0; i < stack_.width(); ++i) tiling_[band * stack_.width() + i] = blocks[i];
  }

  [[nodiscard]] bool suits_prefix(int band, const BandTiling& blocks) const {
    return has_free_middle_ ||
           ranges_[band].holds(code_of(std::span(blocks).first(stack_.width())));
  }

  // Each class of tours has a member whose tiling is the least of its images. The corners are
  // compared first, so the outer bands nearly always decide that.
  void try_outer_bands(const Band& top, const Band& bottom) {
    ++effort_.nodes;
    const Lacks spare{spare_ - top.lacks[kStart] - bottom.lacks[kStart],
                      spare_ - top.lacks[kTail] - bottom.lacks[kTail]};
    if ((spare[kStart] | spare[kTail]) < 0) return;
    const OnDiagonals on_diagonals =
        diagonals_.of_band(0, top.blocks) + diagonals_.of_band(stack_.bands() - 1, bottom.blocks);
    if (!diagonals_.allows_outer(on_diagonals)) return;
    lay(stack_.bands() - 1, bottom.blocks);
    const std::strong_ordering order = stack_.compare_corners_with_images(tiling_);
    if (std::is_gt(order)) return;
    is_surely_least_ = std::is_lt(order);
    bottom_ = &bottom;
    fill({.key = top.key + bottom.key,
          .unserved = top.unserved,
          .spare = spare,
          .on_diagonals = on_diagonals});
  }

  void fill(Gap gap) {
    const int missing = stack_.bands() - 1 - gap.band;
    if (missing > 1) return fill_with_any_band(gap);
    if (missing == 1) return fill_with_last_band(gap);
    if (gap.key == 0 && take_seam(gap.unserved, bottom_->unserved, gap.spare)) try_tiling();
  }

  void fill_with_any_band(const Gap& gap) {
    for (const auto& [key, shelf] : bands_->shelves) {
      effort_.nodes += shelf.blocks.size();
      for (std::size_t i = 0; i < shelf.blocks.size(); ++i) {
        const Unserved unserved{shelf.unserved[kStart][i], shelf.unserved[kTail][i]};
        Lacks spare = gap.spare;
        if (!take_seam(gap.unserved, unserved, spare)) continue;
        if (!suits_prefix(gap.band, shelf.blocks[i])) continue;
        if (is_overrun()) return;
        lay(gap.band, shelf.blocks[i]);
        fill({gap.band + 1, gap.key + key, unserved, spare, gap.on_diagonals});
      }
    }
  }

  /// It must cancel the others' key. Its two seams are tested as take_seam() would.
  void fill_with_last_band(const Gap& gap) {
    const auto found = bands_->shelves.find(-gap.key);
    if (found == bands_->shelves.end()) return;
    const Shelf& shelf = found->second;
    Unserved around{};
    for (const Port port : {kStart, kTail}) {
      around[port] = gap.unserved[port] >> kSeamBits | (bottom_->unserved[port] & kSeam)
                                                           << kSeamBits;
    }
    effort_.nodes += shelf.blocks.size() / 8;
    for (const std::uint32_t i : lanes_->sift(shelf, around, gap.spare)) {
      const BandTiling& blocks = shelf.blocks[i];
      if (!diagonals_.allows(gap.on_diagonals + diagonals_.of_band(gap.band, blocks))) continue;
      lay(gap.band, blocks);
      if (suits_prefix(gap.band, blocks)) try_tiling();
    }
  }

  void try_tiling() {
    if (!(is_surely_least_ || stack_.is_least(tiling_)) || is_overrun()) return;
    linker_.link(tiling_, links_);
    effort_.nodes += kNodesOfATiling + lanes_->find_paths(links_, path_sink_);
  }

  BandStack stack_;
  int spare_;
  std::shared_ptr<const Bands> bands_;
  Linker linker_;
  std::unique_ptr<Lanes> lanes_;
  DiagonalRule diagonals_;
  Numberings numberings_;
  PathSink path_sink_;

  // The search in hand.
  std::vector<CodeRange> ranges_;
  bool has_free_middle_ = false;
  const TourSink* sink_ = nullptr;
  std::uint64_t budget_ = 0;
  Effort effort_;
  const Band* bottom_ = nullptr;
  bool is_surely_least_ = false;
  Tiling tiling_{};
  Links links_{};
};

}  // namespace

std::unique_ptr<Engine> make_tiling_engine(const Problem& problem, std::string_view isa, Way way) {
  const BandStack stack(problem.board);
  std::unique_ptr<Lanes> lanes = way == Way::kPlain ? make_plain_lanes(stack, problem.closed)
                                                    : make_lanes(stack, problem.closed, isa);
  if (way == Way::kMirrored) lanes = mirrored(stack, std::move(lanes));
  return std::make_unique<TilingEngine>(problem, std::move(lanes));
}

}  // namespace mkt::tilings

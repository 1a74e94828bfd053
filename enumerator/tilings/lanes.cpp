// The paths through a tiling: its perfect matchings that hold no cycle. Compiled for each target.
#include "enumerator/tilings/lanes.h"

#define HWY_WANT_AVX3_DL
#include "enumerator/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerator/tilings/lanes.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

#include "enumerator/tilings/paths-inl.h"
#include "enumerator/tilings/reduce-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mkt::tilings::HWY_NAMESPACE {
namespace {

/// The board has fewer quartes than `kSize`.
template <int kSize>
class SizedLanes final : public Lanes {
 public:
  SizedLanes(const BandStack& stack, bool closed)
      : quartes_(stack.quartes()), closed_(closed), paths_(quartes_) {
    std::fill_n(in_band_[0].of.begin(), 4 * stack.width(), 0xff);
    std::fill_n(in_band_[1].of.begin() + 4 * stack.width(), 4 * stack.width(), 0xff);
  }

  std::span<const std::uint32_t> sift(const Shelf& shelf, const Unserved& around,
                                      const Lacks& spare) override {
    const std::size_t count = shelf.blocks.size();
    if (sifted_.size() < count + kWordLanes) sifted_.resize(count + kWordLanes);
    std::uint32_t* const sifted = sifted_.data();
    const std::array unserved{shelf.unserved[kStart].data(), shelf.unserved[kTail].data()};
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; i += kWordLanes) {
      // x & (x - 1) is x without its lowest bit.
      const auto too_many = [&](Port port) HWY_ATTR {
        const Words both =
            hn::And(hn::LoadU(WordTag(), unserved[port] + i), hn::Set(WordTag(), around[port]));
        return hn::And(both, hn::Sub(both, hn::Set(WordTag(), spare[port])));
      };
      const auto fits = hn::Eq(hn::Or(too_many(kStart), too_many(kTail)), hn::Zero(WordTag()));
      kept += list_lanes(fits, i, sifted + kept);
    }
    while (kept > 0 && sifted[kept - 1] >= count) --kept;
    return {sifted, kept};
  }

  std::uint64_t find_paths(Links& links, const PathSink& sink) override {
    Matching matching(links);
    if (!match_all(links, quartes_, closed_, matching)) return 0;
    const std::uint64_t before = paths_.nodes();
    drop_unmatchable<kSize>(links, quartes_ + 1, matching);
    paths_.for_each(links, [&](const ByQuarte<kSize>& places) HWY_ATTR {
      if (may_be_magic(places)) sink(std::span(places.of).first(quartes_));
    });
    return paths_.nodes() - before;
  }

 private:
  // In a magic tour the places of each band's quartes have one sum. Numbering a closed path from
  // another quarte adds the same to every place, modulo the number of quartes. So modulo that, two
  // bands have one sum wherever the path is begun.
  [[nodiscard]] HWY_INLINE bool may_be_magic(const ByQuarte<kSize>& places) const {
    Words total = hn::Zero(WordTag());
    for (int i = 0; i < ByQuarte<kSize>::kVectors; ++i) {
      const Bytes negated = hn::Sub(hn::Set(ByteTag(), quartes_), places.vector(i));
      const Bytes terms = hn::Or(hn::And(in_band_[0].vector(i), places.vector(i)),
                                 hn::And(in_band_[1].vector(i), negated));
      total = hn::Add(total, hn::SumsOf8(terms));
    }
    return static_cast<int>(hn::GetLane(hn::SumOfLanes(WordTag(), total))) % quartes_ == 0;
  }

  int quartes_;
  bool closed_;
  /// Masks for the first two bands.
  std::array<ByQuarte<kSize>, 2> in_band_{};
  PathList<kSize> paths_;
  std::vector<std::uint32_t> sifted_;
};

[[maybe_unused]] std::unique_ptr<Lanes> make(const BandStack& stack, bool closed) {
  if (stack.quartes() < 32) return std::make_unique<SizedLanes<32>>(stack, closed);
  if (stack.quartes() < 48) return std::make_unique<SizedLanes<48>>(stack, closed);
  return std::make_unique<SizedLanes<kSetSize>>(stack, closed);
}

}  // namespace
}  // namespace mkt::tilings::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mkt::tilings {

std::unique_ptr<Lanes> make_lanes(const BandStack& stack, bool closed, std::string_view isa) {
  const Versions<std::unique_ptr<Lanes>(const BandStack&, bool)> makers = MKT_VERSIONS_OF(make);
  return makers.of(isa)(stack, closed);
}

}  // namespace mkt::tilings
#endif

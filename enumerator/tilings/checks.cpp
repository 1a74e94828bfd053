#include "enumerator/tilings/checks.h"

#include <numeric>
#include <utility>

namespace mkt::tilings {
namespace {

class PlainLanes final : public Lanes {
 public:
  PlainLanes(int quartes, bool closed) : closed_(closed), places_(quartes) {}

  std::span<const std::uint32_t> sift(const Shelf& shelf, const Unserved& /*around*/,
                                      const Lacks& /*spare*/) override {
    indexes_.resize(shelf.blocks.size());
    std::iota(indexes_.begin(), indexes_.end(), 0);
    return indexes_;
  }

  std::uint64_t find_paths(Links& links, const PathSink& sink) override {
    const auto quartes = static_cast<int>(places_.size());
    std::uint64_t nodes = 0;
    for (int first = 0; first < (closed_ ? 1 : quartes); ++first) {
      nodes += go_on(links, first, only(quartes) - 1 - only(first), sink);
    }
    return nodes;
  }

 private:
  // Each quarte that is left needs a link into it, and all but the last need one out.
  std::uint64_t go_on(const Links& links, int last, QuarteSet left, const PathSink& sink) {
    places_[last] = places_.size() - 1 - std::popcount(left);
    if (left == 0 && (!closed_ || (links[last] & only(0)) != 0)) sink(places_);
    QuarteSet reached = links[last];
    int dead_ends = 0;
    for (QuarteSet rest = left; rest != 0; rest &= rest - 1) {
      reached |= links[lowest(rest)];
      if ((links[lowest(rest)] & left) == 0) ++dead_ends;
    }
    std::uint64_t nodes = 1;
    if ((left & ~reached) != 0 || dead_ends > 1) return nodes;
    for (QuarteSet next = links[last] & left; next != 0; next &= next - 1) {
      nodes += go_on(links, lowest(next), left - only(lowest(next)), sink);
    }
    return nodes;
  }

  bool closed_;
  std::vector<std::uint8_t> places_;
  std::vector<std::uint32_t> indexes_;
};

class MirroredLanes final : public Lanes {
 public:
  MirroredLanes(int quartes, std::unique_ptr<Lanes> inner)
      : inner_(std::move(inner)), places_(quartes) {}

  std::span<const std::uint32_t> sift(const Shelf& shelf, const Unserved& around,
                                      const Lacks& spare) override {
    return inner_->sift(shelf, around, spare);
  }

  std::uint64_t find_paths(Links& links, const PathSink& sink) override {
    const auto quartes = static_cast<int>(places_.size());
    const int last = quartes - 1;
    Links image{};
    for (int tail = 0; tail < quartes; ++tail) {
      for (QuarteSet starts = links[tail]; starts != 0; starts &= starts - 1) {
        image[last - lowest(starts)] |= only(last - tail);
      }
    }
    return inner_->find_paths(image, [&](std::span<const std::uint8_t> places) {
      for (int i = 0; i < quartes; ++i) places_[last - i] = last - places[i];
      sink(places_);
    });
  }

 private:
  std::unique_ptr<Lanes> inner_;
  std::vector<std::uint8_t> places_;
};

}  // namespace

std::unique_ptr<Lanes> make_plain_lanes(const BandStack& stack, bool closed) {
  return std::make_unique<PlainLanes>(stack.quartes(), closed);
}

std::unique_ptr<Lanes> mirrored(const BandStack& stack, std::unique_ptr<Lanes> inner) {
  return std::make_unique<MirroredLanes>(stack.quartes(), std::move(inner));
}

}  // namespace mkt::tilings

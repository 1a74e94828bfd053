#include "enumerator/ladders/pairing.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <unordered_map>

namespace mkt::ladders {
namespace {

class PairingMaker {
 public:
  PairingMaker(const Ladder& ladder, int files, ByHalf<int> end_files)
      : ladder_(ladder), files_(files), end_files_(end_files) {}

  Pairing make() && {
    if (ladder_.start != State::kDead) {
      pairing_.layers.start = state_at(0, {ladder_.start, ladder_.start}, std::nullopt);
    }
    return std::move(pairing_);
  }

 private:
  /// `middle` is the first file so far where a half ends. If that still matters, it is one of the
  /// last two, which the halves' states remember.
  State state_at(int file, ByHalf<State> halves, std::optional<int> middle) {
    if (file == files_) return State::kEnd;
    const auto key = std::bit_cast<std::uint64_t>(halves);
    if (const auto known = states_.find(key); known != states_.end()) return known->second;
    std::vector<PairStep> steps;
    // A place p of the second half is the number N + 1 - p. So a file is magic just if its two
    // rungs have one sum.
    std::span<const LadderStep> highs = ladder_.steps(halves[1]);
    for (const LadderStep& low : ladder_.steps(halves[0])) {
      if (!may_end_right(low, 0)) continue;
      while (!highs.empty() && highs.front().rung.sum() < low.rung.sum()) highs = highs.subspan(1);
      for (const LadderStep& high : highs) {
        if (high.rung.sum() > low.rung.sum()) break;
        if (!may_end_right(high, 1)) continue;
        const State next = state_after(file, low, high, middle);
        if (next != State::kDead) steps.push_back({{low.rung, high.rung}, next});
      }
    }
    if (!steps.empty()) pairing_.tilts.push_back(tilts_of(steps, file));
    return states_[key] = pairing_.layers.add(steps);
  }

  [[nodiscard]] bool may_end_right(const LadderStep& step, int half) const {
    return (step.first_files >> end_files_[half] & 1) != 0;
  }

  // The halves end on inner cells, and the only moves between those go two files along.
  State state_after(int file, const LadderStep& low, const LadderStep& high,
                    std::optional<int> middle) {
    const int last = 2 * files_;
    const int ending = (low.rung.inner == last ? 1 : 0) + (high.rung.inner == last ? 1 : 0);
    const bool joins = middle ? ending == (file == *middle + 2 ? 1 : 0) : ending <= 1;
    if (!joins) return State::kDead;
    return state_at(file + 1, {low.next, high.next}, !middle && ending == 1 ? file : middle);
  }

  [[nodiscard]] Pairing::TiltRange tilts_of(std::span<const PairStep> steps, int file) const {
    constexpr int kFar = std::numeric_limits<int>::max();
    Pairing::TiltRange range{{kFar, kFar}, {-kFar, -kFar}};
    for (const PairStep& step : steps) {
      const auto& [least, most] = pairing_.tilts[static_cast<std::size_t>(step.next)];
      for (const int rank : {0, 1}) {
        range.least[rank] = std::min(range.least[rank], tilt_of(step, file)[rank] + least[rank]);
        range.most[rank] = std::max(range.most[rank], tilt_of(step, file)[rank] + most[rank]);
      }
    }
    return range;
  }

  const Ladder& ladder_;
  int files_;
  ByHalf<int> end_files_;
  std::unordered_map<std::uint64_t, State> states_;
  Pairing pairing_;
};

}  // namespace

Pairing pairing_of(const Ladder& ladder, int files, ByHalf<int> end_files) {
  return PairingMaker(ladder, files, end_files).make();
}

}  // namespace mkt::ladders

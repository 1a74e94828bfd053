// One half of a tour on four ranks, as a path through a ladder.
//
// Such a tour first visits the outer cells of its start's colour and the inner cells of the other,
// and then the rest (intervals/node.cpp has the argument). So each half has one outer and one inner
// cell of each file, which are a rung. Within a half, the knight's moves join an outer cell to the
// inner cells of the two files on either side, and to nothing else. Counted from its own end of the
// tour, each half begins on an outer cell. So the two halves are paths through the same ladder.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mkt::ladders {

/// The places of a file's two cells in a half, from 1. The outer one is odd, and the inner one
/// even.
struct Rung {
  std::uint8_t outer;
  std::uint8_t inner;

  [[nodiscard]] int sum() const { return outer + inner; }
};

/// What the files so far leave to the others.
enum class State : std::uint32_t { kEnd = 0, kDead = ~std::uint32_t{0} };

/// A graph in which each way from `start` to State::kEnd has a step for each file.
template <class Step>
class Layers {
 public:
  State start = State::kDead;

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::span<const Step> steps(State state) const {
    const auto i = static_cast<std::size_t>(state);
    return {steps_.data() + ends_[i], steps_.data() + ends_[i + 1]};
  }

  /// A state without steps is dead.
  State add(std::span<const Step> steps) {
    if (steps.empty()) return State::kDead;
    steps_.insert(steps_.end(), steps.begin(), steps.end());
    ends_.push_back(static_cast<std::uint32_t>(steps_.size()));
    return static_cast<State>(size() - 1);
  }

 private:
  std::vector<Step> steps_;
  std::vector<std::uint32_t> ends_{0, 0};
};

struct LadderStep {
  Rung rung;
  State next;
  /// A bit for each file that can hold place 1. All are set once that lies behind.
  std::uint64_t first_files;
};

/// All the paths through a ladder. The steps of a state ascend by the sums of their rungs.
using Ladder = Layers<LadderStep>;

/// For up to 64 files.
Ladder ladder_of(int files);

}  // namespace mkt::ladders

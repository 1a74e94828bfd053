#include "enumerator/ladders/ladder.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>

namespace mkt::ladders {
namespace {

class LadderMaker {
 public:
  explicit LadderMaker(int files) : files_(files), file_of_(2 * files + 2, kOpen) {}

  Ladder make() && {
    ladder_.start = state_at(0);
    return std::move(ladder_);
  }

 private:
  static constexpr int kOpen = -1;

  [[nodiscard]] bool is_open(int place) const {
    return place >= 1 && place <= 2 * files_ && file_of_[place] == kOpen;
  }
  /// How many of its neighbours in the path are still to be laid.
  [[nodiscard]] int wants(int place) const {
    return (is_open(place - 1) ? 1 : 0) + (is_open(place + 1) ? 1 : 0);
  }

  // A cell has one move to each of the next two files, and none further. So no place that is laid
  // can wait for more neighbours than it has such files left.
  [[nodiscard]] bool can_go_on() const {
    const int file = static_cast<int>(rungs_.size()) - 1;
    for (int back = 0; back <= std::min(2, file); ++back) {
      const auto [outer, inner] = rungs_[file - back];
      if (std::max(wants(outer), wants(inner)) > 2 - back) return false;
    }
    return true;
  }

  // Only the last two rungs can wait for neighbours. Their open neighbours are the ends of all the
  // gaps in the places so far, and so tell which places are left. The key also tells whether one of
  // the two has the last place, for the sake of pairing.cpp.
  [[nodiscard]] std::uint64_t key() const {
    std::uint64_t key = rungs_.size();
    for (const Rung rung : std::span(rungs_).last(std::min<std::size_t>(2, rungs_.size()))) {
      for (const int place : {rung.outer, rung.inner}) {
        const int open = (is_open(place - 1) ? 2 : 0) | (is_open(place + 1) ? 1 : 0);
        key = key << 10 | (open != 0 || place == 2 * files_ ? place << 2 | open : 0);
      }
    }
    return key;
  }

  State state_at(int file) {
    if (file == files_) return State::kEnd;
    const auto known = states_.find(key());
    if (known != states_.end()) return known->second;
    std::vector<LadderStep> steps;
    const std::vector<std::uint8_t> inners = places_for(file, 2);
    for (const std::uint8_t outer : places_for(file, 1)) {
      for (const std::uint8_t inner : inners) {
        if (std::abs(outer - inner) != 1) try_rung(file, {outer, inner}, steps);
      }
    }
    std::ranges::sort(steps, {}, [](const LadderStep& step) { return step.rung.sum(); });
    return states_[key()] = ladder_.add(steps);
  }

  /// The open places from `first` on that have its parity. If the file two back waits for one,
  /// that.
  [[nodiscard]] std::vector<std::uint8_t> places_for(int file, int first) const {
    std::vector<std::uint8_t> places;
    for (int place = first; place <= 2 * files_; place += 2) {
      if (!is_open(place)) continue;
      const auto is_due = [&](int other) { return file >= 2 && file_of_[other] == file - 2; };
      if (is_due(place - 1) || is_due(place + 1)) return {static_cast<std::uint8_t>(place)};
      places.push_back(place);
    }
    return places;
  }

  void try_rung(int file, Rung rung, std::vector<LadderStep>& steps) {
    rungs_.push_back(rung);
    file_of_[rung.outer] = file_of_[rung.inner] = file;
    const State next = can_go_on() ? state_at(file + 1) : State::kDead;
    file_of_[rung.outer] = file_of_[rung.inner] = kOpen;
    rungs_.pop_back();
    if (next == State::kDead) return;
    std::uint64_t first_files = next == State::kEnd ? ~std::uint64_t{0} : 0;
    for (const LadderStep& step : ladder_.steps(next)) first_files |= step.first_files;
    steps.push_back({rung, next, rung.outer == 1 ? std::uint64_t{1} << file : first_files});
  }

  int files_;
  std::vector<Rung> rungs_;
  /// By place, with room for one before the first and one after the last.
  std::vector<int> file_of_;
  std::unordered_map<std::uint64_t, State> states_;
  Ladder ladder_;
};

}  // namespace

Ladder ladder_of(int files) { return LadderMaker(files).make(); }

}  // namespace mkt::ladders

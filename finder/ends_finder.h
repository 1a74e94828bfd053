// Finds tours with chosen end pairs.
//
// Two ways share the time. One finder roams over the whole problem, and walks on from each end pair
// that it has met as often as from any other: it has all the sources, and comes by most end pairs
// in passing. When few are left, it keeps to the pairs beside those. Other finders each have the
// ends of one pair as givens: they build mirrored tours, and can search a pair to its end.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "finder/finder.h"

namespace mkt {

/// Serves one thread. Each end pair here is a least_image(), and stands for all its images.
class EndsFinder {
 public:
  EndsFinder(Problem problem, std::uint64_t seed, const FinderOptions& options);

  /// Replaces the end pairs that are wanted. One that has left them must not come back.
  void want(const std::vector<Ends>& wanted);

  /// Works for a fraction of a second. Returns solutions with wanted ends, perhaps not for the
  /// first time.
  std::vector<Tour> step();

  /// The end pairs of which it has returned every class, since the last call.
  std::vector<Ends> take_searched();

  [[nodiscard]] bool exhausted() const;
  [[nodiscard]] Approach approach() const;

 private:
  std::vector<Tour> step_with_given_ends();
  void start_round();
  void give_up(Ends ends, bool is_searched);

  Problem problem_;
  std::vector<Symmetry> group_;
  /// For the finders with given ends.
  FinderOptions options_;
  Random random_;
  Finder roamer_;

  std::set<Ends> wanted_;
  /// Those whose own finders have nothing left to try.
  std::set<Ends> spent_;
  std::vector<Ends> searched_;

  /// Each end pair has one turn in a round. The last of these is in hand.
  std::vector<Ends> turns_;
  std::uint64_t nodes_per_turn_ = 0;
  std::uint64_t nodes_of_turn_ = 0;
  std::map<Ends, Finder> finders_;
  std::uint64_t nodes_with_given_ends_ = 0;
};

}  // namespace mkt

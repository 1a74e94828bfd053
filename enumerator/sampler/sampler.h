// Estimates a number of tours that is too large to list, or whose tours are too rare to meet.
//
// A random path through the tree almost never ends in a tour, and still less in a magic one. Here a
// whole generation of nodes goes down together. The guide guesses the tours below each child, and
// the chance that a child is kept follows that guess. Its weight is divided by that chance. Once a
// node is small, a searcher counts its tours. Those counts, times their weights, add to an unbiased
// estimate whatever the guide says: a poor guide only makes the samples scatter.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "enumerator/searcher.h"

namespace mkt {

/// A prefix, each of whose tours stands for `weight` tours.
struct WeightedPrefix {
  Prefix prefix;
  int weight = 1;
};

enum class TourClass {
  kAll,
  /// The tours in which t and N + 1 - t are mirror images within a magic line, for all t but those
  /// in the middle. Such a pair keeps its line magic, so they are met where no other tour is.
  kMirrored,
};

/// Whether it makes sense to ask for kMirrored.
bool has_mirrored_class(const Problem& problem);

struct TourSample {
  /// An unbiased estimate of the tours of the class.
  double numbered = 0;
  /// No node was left out, so that is their number.
  bool is_whole = false;
};

/// Nothing, if that takes more nodes than the budget.
std::optional<TourSample> search_whole(Searcher& searcher, std::span<const WeightedPrefix> roots,
                                       std::uint64_t budget);

/// Serves one class of one problem, and one thread.
class TourSampler {
 public:
  virtual ~TourSampler() = default;

  /// A whole sample, if a search of some hundredths of a second is enough for that. Only for kAll.
  virtual std::optional<TourSample> search_briefly() = 0;

  /// Keeps up to about `width` nodes at once, and takes a time in proportion. Nothing, if
  /// `must_stop` says so before it is ready.
  virtual std::optional<TourSample> sample(int width, std::uint64_t seed,
                                           const std::function<bool()>& must_stop) = 0;

  /// The first few samples teach it which nodes are small. Until then they scatter far more.
  [[nodiscard]] virtual bool is_warm() const = 0;
};

/// No tour may lie below two of the roots. `isa` and `tree` are as in SearchOptions. Throws
/// InputError.
std::unique_ptr<TourSampler> make_tour_sampler(const Problem& problem, TourClass tour_class,
                                               std::vector<WeightedPrefix> roots,
                                               const std::string& isa = {},
                                               const std::string& tree = {});

}  // namespace mkt

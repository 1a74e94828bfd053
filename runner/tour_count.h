// What samples tell of a number of tours: a range where they agree, and a lower bound in any case.
#pragma once

#include <optional>
#include <vector>

#include "enumerator/sampler/sampler.h"

namespace mkt {

/// What a job of counting answers with.
struct CountDraw {
  TourSample sample{};
  /// The sample's. It is 0 if the job ended before that was ready.
  int width = 0;
  double cpu_seconds = 0;
  /// The job only made the worker ready, and is no draw.
  bool is_warm_up = false;
};

struct TourCount {
  struct Range {
    double low = 0;
    double high = 0;
  };

  /// The mean of the samples. Without a range, the truth may be far more.
  double numbered = 0;
  /// It is meant to hold the truth 19 times in 20. Unknown where the samples are few or unequal.
  std::optional<Range> range{};
  /// It exceeds the truth at most once in 20. Unknown if no tour was met.
  std::optional<double> at_least{};
  /// The bound comes from the mirrored tours alone.
  bool is_bound_of_mirrored = false;
  /// Every tour was counted.
  bool is_exact = false;
  int samples = 0;
  double cpu_seconds = 0;
};

/// The draws of each TourClass, in the order in which they began, the unfinished ones too.
struct CountDraws {
  std::vector<CountDraw> all{};
  /// Nothing, unless the problem has that class.
  std::optional<std::vector<CountDraw>> mirrored{};
};

/// Weighted by their widths.
double mean_of(const std::vector<CountDraw>& draws);

TourCount count_from(const CountDraws& draws);

}  // namespace mkt

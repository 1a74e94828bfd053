// The solutions of a problem, sorted into classes under the problem's own group, and the files
// that present them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "board/problem.h"
#include "catalogue/class_forms.h"
#include "catalogue/orientation.h"
#include "catalogue/tour_set.h"

namespace mkt {

struct ClassCounts {
  /// The grids in all the classes: each tour counts with its distinct images.
  std::uint64_t numbered = 0;
  std::uint64_t arithmetic = 0;
  std::uint64_t geometric = 0;
  /// Arithmetic classes with both diagonals magic.
  std::uint64_t diagonal = 0;

  friend bool operator==(const ClassCounts&, const ClassCounts&) = default;
};

class Catalogue {
 public:
  explicit Catalogue(Problem problem);

  /// Adds the class of a solution, which solution_faults() has passed. True if the class is new.
  bool add(const Tour& tour);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const ClassCounts& counts() const { return counts_; }
  /// The least tour of each arithmetic class.
  [[nodiscard]] const TourSet& classes() const { return classes_; }

 private:
  Problem problem_;
  ClassForms forms_;
  TourSet classes_;
  TourSet paths_;
  ClassCounts counts_;
};

struct CatalogueOptions {
  /// The problem in words.
  std::string title{};
  /// The whole problem was searched. If not, the files say that tours may be missing.
  bool complete = false;
  Orientation orientation = Orientation::kFrenicle;
  /// The programs that have each accepted a proof of the whole result.
  std::vector<std::string> checkers{};
};

/// Writes the tours in every format into `folder` (a run's DIR/catalogue), and creates it if need
/// be. Each file is replaced in one step, and others stay. The bytes depend on the classes and
/// the options alone. Throws std::system_error.
void write_catalogue(const Catalogue& catalogue, const std::filesystem::path& folder,
                     const CatalogueOptions& options);

}  // namespace mkt

// What `mkt find` says of its tours, and when it stops short of its limit.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catalogue/families.h"
#include "runner/find.h"

namespace mkt::cli {

/// The tours that were printed: how different they are, and which were known.
class Haul {
 public:
  /// Returns the name of the tour's class, if it is known.
  std::optional<std::string> add(const Tour& tour);

  [[nodiscard]] std::size_t families() const { return families_.count(); }
  /// Sentences, each after a space. There may be none.
  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] std::string known_text() const;

  std::uint64_t tours_ = 0;
  Families families_;
  std::vector<std::string> known_;
  /// The tours of the kind that their board's stored catalogue collects, which it lacks.
  std::uint64_t new_ = 0;
};

/// For a problem whose solutions are all stored: that no search can add to them.
std::optional<std::string> stored_answer(const Problem& problem);

/// For those of the units that were asked for: that the file has their tours, and how to see one.
/// It starts with a line break, or is empty.
std::string whereabouts_text(const FindResult& result, const std::set<int>& units,
                             const std::optional<std::string>& file);

/// Whole lines that say how near the search came, and what to try next. `flags` state the problem.
std::string shortfall_text(const FindRequest& request, const std::string& flags,
                           const FindResult& result);

}  // namespace mkt::cli

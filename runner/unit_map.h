// What is known of each unit of a problem, which is an end pair and its images.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "board/ends.h"
#include "partition/ledger/tree.h"

namespace mkt {

enum class UnitVerdict { kTour, kNone, kUndecided };

/// "tour", "none" or "undecided".
std::string_view name_of(UnitVerdict verdict);

struct UnitFacts {
  bool has_tour = false;
  /// An exhaustive search has met all its tours, or an argument shows that there are none.
  bool is_settled = false;
  /// The numbered tours with just these ends that a run has counted, if one has searched here.
  std::optional<std::uint64_t> counted{};

  [[nodiscard]] UnitVerdict verdict() const;
  /// A tour stands against a whole count of none.
  [[nodiscard]] bool conflict() const { return has_tour && is_settled && counted == 0U; }
};

class UnitMap {
 public:
  /// Settles the units that theory or the givens rule out.
  explicit UnitMap(Problem problem);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  /// Those of the tree kEndsTree.
  [[nodiscard]] const std::vector<Unit>& units() const { return tree_->units(); }
  /// Their indices.
  [[nodiscard]] std::vector<int> all_units() const;
  [[nodiscard]] const UnitFacts& operator[](int unit) const { return facts_[unit]; }

  /// Nothing for ends that no tour can have, such as two of one colour on an even board.
  [[nodiscard]] std::optional<int> unit_of(Ends ends) const;
  /// Reads a name such as "c8-e1", which may be any image of a unit. Throws InputError.
  [[nodiscard]] Ends ends_named(std::string_view name) const;

  /// It must be a solution. Returns its unit.
  int add_tour(const Tour& tour);
  /// An exhaustive search of the unit has ended, and its tours were added.
  void settle(int unit) { facts_[unit].is_settled = true; }
  void add_count(int unit, std::uint64_t tours, bool is_complete);

 private:
  Problem problem_;
  std::shared_ptr<const Tree> tree_;
  std::map<Ends, int> unit_of_;
  std::vector<UnitFacts> facts_;
};

/// The images of a knight's tour that solve the problem, by the independent verifier.
std::vector<Tour> solving_images(const Tour& tour, const Problem& problem);

}  // namespace mkt

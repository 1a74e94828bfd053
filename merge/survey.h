// What a journal proves. Nothing in it is taken on trust: each tour is verified and looked up in
// the tree, and a record that fails covers nothing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "board/theory.h"
#include "catalogue/catalogue.h"
#include "merge/coverage.h"
#include "partition/ledger/journal.h"
#include "partition/ledger/ledger.h"
#include "partition/ledger/selection.h"

namespace mkt {

/// Of all the work recorded, repeated work too.
struct Cost {
  std::uint64_t nodes = 0;
  std::uint64_t dropped_nodes = 0;
  double cpu_seconds = 0;

  void add(const Record& record);
};

struct UnitSurvey {
  /// Below the unit's own root, without the images.
  std::uint64_t tours = 0;
  bool complete = false;
  Cost cost{};
};

struct Survey {
  explicit Survey(const Problem& problem) : catalogue(problem) {}

  Catalogue catalogue;
  /// The tours of each unit times its weight, and the images of loose tours.
  std::uint64_t numbered = 0;
  /// Some tours are counted but not listed, so the classes are unknown.
  bool only_counted = false;
  /// The argument, if theory stands in for a search.
  std::optional<Impossibility> impossible{};

  Region gaps{};
  /// Those in the parts that the starts asked for.
  Region asked_gaps{};
  /// The share of the tree that is finished.
  double covered = 0;
  std::vector<UnitSurvey> units{};
  Cost cost{};

  /// The journal's "start" lines, oldest first.
  std::vector<Entry> starts{};
  /// What they asked for.
  std::set<Selection> selections{};
  std::uint64_t records = 0;
  std::uint64_t repeats = 0;
  /// Lines whose checksums fail. Their work is among the gaps, unless it was done again.
  std::vector<LinePlace> damaged{};
  /// Records that are wrong, or that contradict each other.
  std::vector<std::string> faults{};

  [[nodiscard]] bool complete() const { return gaps.empty() && faults.empty(); }
};

/// The sound records of some journals, by unit.
class Evidence {
 public:
  /// The ledger must outlive this.
  explicit Evidence(const Ledger& ledger);

  /// A line that was read before, from a copy of its journal, is passed over.
  void read(const std::filesystem::path& journal);

  [[nodiscard]] const std::vector<std::vector<Claim>>& claims() const { return claims_; }
  /// Those of single records.
  [[nodiscard]] const std::vector<std::string>& faults() const { return survey_.faults; }
  [[nodiscard]] const Cost& cost() const { return survey_.cost; }

  /// With `use_counts`, --count-only records cover their stretches too.
  [[nodiscard]] Survey survey(bool use_counts) &&;

 private:
  // These throw InputError for a line that is wrong.
  void add_start(const Entry& entry);
  void add_loose(const Entry& entry);
  void add_record(const Entry& entry, const LinePlace& place);
  [[nodiscard]] Claim check(const Record& record) const;

  void cover(bool use_counts);
  void count_classes();

  const Ledger& ledger_;
  Survey survey_;
  std::vector<std::vector<Claim>> claims_;
  std::vector<Tour> loose_;
  std::unordered_set<std::string> checksums_;
};

Survey survey_journal(const Ledger& ledger, const std::filesystem::path& journal, bool use_counts);

/// For all that the starts asked for, at the price of the work so far. Nothing, if there is none.
std::optional<double> cpu_seconds_left(const Tree& tree, const Survey& survey);

/// Lets a proof that there is no tour cover the whole problem. A recorded tour is then a fault.
void settle_by_theory(Survey& survey, const Impossibility& proof);

}  // namespace mkt

// The one question that the enumerator answers: which solutions lie below these prefixes?
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/magic_kind.h"
#include "board/prefix.h"
#include "board/problem.h"
#include "board/tour.h"

namespace mkt {

/// The two kernels share no code. Both find the same tours.
enum class Kernel {
  kTuned,      ///< the faster for the problem, or its own engine under a symmetry or quartes
  kIntervals,  ///< narrows the interval of numbers that each cell can hold
  kWeights,    ///< refutes nodes by weighted walks
  kReference,  ///< the plain search that both are tested against
};

struct SearchOptions {
  /// One of available_isas(), in either case. Empty chooses the best.
  std::string isa{};
  /// Names from rule_names(): pruning rules to switch off. The tours found stay the same.
  std::vector<std::string> without{};
  /// Count the tours without keeping them.
  bool count_only = false;
  /// `without` makes kTuned mean kIntervals.
  Kernel kernel = Kernel::kTuned;
  /// The tree that the prefixes come from. Empty means kCyclesTree for a problem that
  /// is_searched_by_cycle(), unless the kernel is kWeights, and else kEndsTree.
  std::string tree{};
};

/// Everything below one prefix.
struct PrefixResult {
  std::uint64_t count = 0;
  /// In ascending order. Empty under `count_only`.
  std::vector<Tour> tours{};
  std::uint64_t nodes = 0;
  /// Under `count_only`, the count by kind.
  KindCounts kinds{};
};

struct BatchResult {
  /// For the leading prefixes that were finished within the budget. What was found below the
  /// next one is dropped.
  std::vector<PrefixResult> finished{};
  /// All the nodes spent, those below the unfinished prefix too.
  std::uint64_t nodes = 0;
};

/// A searcher serves one problem and one thread.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Searches the prefixes in order, and stops soon after `node_budget` nodes in all. A prefix
  /// that fills the board is finished with any budget, so splitting always makes progress.
  /// The result depends on the arguments alone.
  virtual BatchResult search(std::span<const Prefix> prefixes, std::uint64_t node_budget) = 0;

  /// About how many nodes the prefix will take, if this searcher can tell in a millisecond or so.
  virtual std::optional<double> forecast(const Prefix& /*prefix*/) { return std::nullopt; }

  /// One word that names the method, its version, its vector target and any rule switched off.
  [[nodiscard]] virtual std::string name() const = 0;

  /// About how many seconds a prefix must cost for its set-up not to matter.
  [[nodiscard]] virtual double worthwhile_seconds() const { return 0; }
};

/// Throws InputError for a rule or a vector target that is unknown, or that this CPU lacks, and
/// for a kernel that cannot take the problem.
std::unique_ptr<Searcher> make_searcher(const Problem& problem, const SearchOptions& options = {});

/// The vector targets that this build and this CPU both have, best first.
std::vector<std::string> available_isas();

/// The pruning rules that SearchOptions::without can switch off.
std::vector<std::string> rule_names();

}  // namespace mkt

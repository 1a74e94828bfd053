// Finds examples on boards that cannot be exhausted. It promises that each tour is right, and
// nothing about those it does not find.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "board/ends.h"
#include "board/problem.h"
#include "finder/roster.h"
#include "finder/tour_pool.h"

namespace mkt {

/// Throws InputError for a board that is too long for the finder.
void require_findable(const Board& board);

/// Throws InputError for a name that is not one of finder::kSourceNames.
void require_sources(const std::vector<std::string>& names);

/// What all the tours on the finder's way solve: the problem less its diagonals, closing and
/// strictness, and less all it asks of ranks and files that need not be magic.
Problem base_of(Problem problem);

/// How near a finder has come.
struct Approach {
  std::uint64_t nodes = 0;
  /// The most numbers that stood on the board at once, with no rule objecting.
  int most_placed = 0;
  /// Tours met that solve the base_of() the problem.
  std::uint64_t tours_met = 0;
  /// Of those, the one that is nearest to what is asked.
  std::optional<Tour> nearest{};
  /// How near. Only for comparing the finders of one problem.
  int distance = 0;
  /// No step can find more, if only because no source is left.
  bool exhausted = false;
  /// An exhaustive search of the whole problem has come to its end, so every solution was met.
  bool searched_whole = false;

  /// Takes in the work of another finder of the same problem.
  void add(Approach more);
};

struct FinderOptions {
  /// They solve the base_of() the problem. It walks on from these too, and never reports them.
  std::vector<Tour> starts{};
  /// The names of sources to switch off.
  std::vector<std::string> without{};
  /// Starts afresh after each solution, since a walk from there would mostly give its relatives,
  /// and prefers end pairs that it has not met.
  bool varied = false;
  /// Walks on from each end pair as often as from any other, and so meets many.
  bool roams = false;
};

/// Serves one thread. What it finds depends on the problem, the seed and the options.
class Finder {
 public:
  /// The board must be findable.
  Finder(Problem problem, std::uint64_t seed, const FinderOptions& options = {});
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  /// Takes a solution that came from elsewhere into its walk, and never reports it.
  void walk_on_from(const Tour& tour);

  /// Walks on mostly from tours of these units, each a least_image(). It must roam.
  void favour(std::set<Ends> units) { pool_.favour(std::move(units)); }

  /// Works for a fraction of a second. Returns solutions of arithmetic classes not returned before.
  std::vector<Tour> step();

  // As in Approach.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] bool has_searched_whole() const;
  [[nodiscard]] bool exhausted() const;
  [[nodiscard]] Approach approach() const;

 private:
  /// A source and the time it has had. The one that has had least of its share goes next.
  struct Account {
    finder::Member member;
    double due = 0;
  };

  [[nodiscard]] bool is_idle(const Account& account) const;
  [[nodiscard]] double share_of(const Account& account) const;
  Account& next_account();
  void start_afresh();
  bool passes_over(Ends ends);
  void report_if_solution(const Tour& tour, std::uint64_t fingerprint);
  void admit(std::span<const Cell> path);
  void admit_renumberings(std::span<const Cell> path);

  Problem problem_;
  Problem base_;
  bool is_varied_;
  Random random_;
  finder::Aim aim_;
  finder::TourPool pool_;
  std::vector<Account> accounts_;

  std::vector<finder::Path> starts_;
  std::unordered_set<std::uint64_t> reported_;
  std::vector<Tour> found_;
  std::uint64_t nodes_ = 0;
  std::uint64_t tours_met_ = 0;
  /// The nodes when the pool was last emptied.
  std::uint64_t started_at_ = 0;
  /// Only for a varied search.
  std::set<Ends> ends_met_;
};

}  // namespace mkt

#include "finder/folds.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

namespace mkt::finder {
namespace {

/// For the routes from one spot, and again for the matches of those.
constexpr std::uint64_t kFoldNodes = 300'000;
constexpr std::uint64_t kCutCost = 20;
/// Of the tours of a cut that one pair of rows spoils, so many go to the walk.
constexpr int kMostNearMisses = 8;
constexpr int kMostRepeats = 200;
/// Bounds the memory. Forgetting a cut only lets it be searched again.
constexpr std::size_t kMostCuts = 1'000'000;

std::uint64_t key_of_ends(int first, int last) { return first * kMostSpots + last; }

bool rows_are_ranks(domains::CellMap mirror) { return mirror == domains::CellMap::kRankMirror; }

}  // namespace

bool Folds::suits(const Problem& problem, domains::CellMap mirror) {
  const bool ranks = rows_are_ranks(mirror);
  const bool asks = (ranks ? problem.sums.ranks : problem.sums.files)
                        ? problem.sums.ranks && problem.sums.files
                        : problem.kind != SemiMagicKind::kAny || problem.magic_lines > 0 ||
                              !(ranks ? problem.rank_sums : problem.file_sums).empty();
  return asks && Sheet::fits(problem.board, mirror) &&
         (ranks ? problem.file_sums : problem.rank_sums).empty() && problem.givens.empty() &&
         !is_restricted(problem);
}

Folds::Folds(const Problem& problem, domains::CellMap mirror, Random& random)
    : problem_(problem),
      random_(random),
      mirror_(mirror),
      sheet_(problem.board, mirror),
      most_wrong_((problem.board.ranks() + problem.board.files() - problem.magic_lines) / 2),
      listed_(sheet_.rows()) {
  const bool ranks = rows_are_ranks(mirror);
  if (ranks ? problem.sums.ranks : problem.sums.files) most_wrong_ = 0;
  const SumList& sums = ranks ? problem.rank_sums : problem.file_sums;
  const int twice = problem.board.twice_magic_sum(sheet_.graph().size() / sheet_.rows());
  for (int row = 0; row < std::ssize(sums) / 2; ++row) {
    if (const auto sum = sums[sums.size() - 1 - row]) listed_[row] = twice - 2 * *sum;
    if (const auto sum = sums[row]) listed_[row] = 2 * *sum - twice;
  }
}

bool Folds::is_spent() const { return repeats_ > kMostRepeats; }

Folds::SheetRoutes Folds::routes_of(const Strand& strand, int first_colour) const {
  const auto weigh = [&](Cell cell, int number) {
    Leads leads;
    if (number == strand.first) leads.key = key_of_ends(sheet_.spot_of(cell), 0);
    if (number == strand.last()) leads.key = key_of_ends(0, sheet_.spot_of(cell));
    leads.sums[sheet_.row_of(cell)] = static_cast<std::int16_t>(sheet_.side_of(cell) * number);
    return leads;
  };
  return {sheet_.graph(), strand, first_colour, weigh};
}

// The tour runs a..b, c..d, and then through their images: b'..a', d'..c'. So d is beside a and b,
// and c is beside b. If the tour is closed, c is beside a too.

std::vector<Course> Folds::courses_of_a(Spots part) const {
  const SpotGraph& graph = sheet_.graph();
  std::vector<Course> courses;
  for_each_spot(part, [&](int a) {
    Spots ends = 0;
    Spots closing = 0;
    for_each_spot(graph.neighbours(a) & ~part, [&](int d) {
      closing |= ends & graph.neighbours(d);
      ends |= graph.neighbours(d);
    });
    courses.push_back({a, part, problem_.closed ? closing : ends, kFoldNodes});
  });
  return courses;
}

/// The keys of the routes of A that join a route of B from c to d.
std::vector<std::uint64_t> Folds::ends_of_a(Spots part, int c, int d) const {
  const Spots by_d = sheet_.graph().neighbours(d) & part;
  const Spots by_both = sheet_.graph().neighbours(c) & by_d;
  std::vector<std::uint64_t> keys;
  for_each_spot(problem_.closed ? by_both : by_d, [&](int a) {
    for_each_spot(by_both, [&](int b) { keys.push_back(key_of_ends(a, b)); });
  });
  return keys;
}

/// How many pairs of rows must change, at least.
int Folds::misfits(const Leads& leads) const {
  const std::span rows(leads.sums.data(), sheet_.rows());
  const int magic = static_cast<int>(std::ranges::count(rows, 0));
  const int wrong = sheet_.rows() - magic;
  int unlike_list = 0;
  int most_alike = 0;
  for (int row = 0; row < sheet_.rows(); ++row) {
    const int lead = rows[row];
    if (lead != listed_[row].value_or(lead)) ++unlike_list;
    if (lead == 0 || problem_.kind == SemiMagicKind::kAny) continue;
    const auto is_alike = [&](int other) { return std::abs(other) == std::abs(lead); };
    most_alike =
        std::max(most_alike, static_cast<int>(std::ranges::count_if(rows.subspan(row), is_alike)));
  }
  const int unlike_kind =
      problem_.kind == SemiMagicKind::kAny
          ? 0
          : wrong - most_alike + (problem_.kind == SemiMagicKind::kQuasi ? magic : 0);
  return std::max({unlike_list, unlike_kind, wrong - most_wrong_});
}

std::uint64_t Folds::step(const PathSink& sink) {
  if (cuts_met_.size() > kMostCuts) cuts_met_.clear();
  const Spots part = sheet_.cut(random_);
  repeats_ = cuts_met_.insert(part).second ? 0 : repeats_ + 1;
  if (repeats_ > 0) return kCutCost;

  const Weave weave = plain_weave(mirror_, problem_.board.size(), std::popcount(part));
  const int first_colour = random_.below(2);
  SheetRoutes a = routes_of(weave.strands[0], first_colour);
  SheetRoutes b = routes_of(weave.strands[1], first_colour);
  a.list(courses_of_a(part));

  int near_misses = 0;
  const auto judge = [&](const Match<Sheet::kMostRows>& both) {
    const int count = misfits(both.effect());
    if (count == 0 || (count == 1 && ++near_misses <= kMostNearMisses)) {
      sink(both.laid_on(Path(problem_.board.size())));
    }
  };
  const auto is_listed = [&](std::uint64_t key) { return !a.with_key(key).empty(); };
  const Spots rest = sheet_.graph().all() & ~part;
  std::uint64_t matches = 0;
  for_each_spot(rest, [&](int c) {
    Spots ends = 0;
    for_each_spot(rest, [&](int d) {
      if (std::ranges::any_of(ends_of_a(part, c, d), is_listed)) ends |= only(d);
    });
    b.list(std::array{Course{c, rest, ends, kFoldNodes}});
    const auto partners_of = [&](std::uint64_t key) {
      return ends_of_a(part, c, static_cast<int>(key % kMostSpots));
    };
    matches += match(b, a, partners_of, kFoldNodes, judge);
  });
  return kCutCost + (a.nodes() + b.nodes() + matches) / kRouteNodesPerSolverNode;
}

}  // namespace mkt::finder

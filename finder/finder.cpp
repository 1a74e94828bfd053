#include "finder/finder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "support/error.h"

namespace mkt {
namespace {

/// A pool of this many cells is dropped, which bounds the memory and starts afresh.
constexpr std::size_t kPoolCells = 8'000'000;
/// The share of the time for a source of seeds that has given one.
constexpr double kYieldingShare = 20;
/// For so many nodes after a fresh start, a varied search takes only a tour with new ends.
constexpr std::uint64_t kChoosyNodes = 3000;

}  // namespace

void require_findable(const Board& board) {
  if (domains::BitBoard::fits(board)) return;
  throw InputError(fmt::format(
      "the finder cannot hold a {} board: its limit is {} to a side, and {} cells with odd sides "
      "rounded up",
      board.name(), domains::kWordBits, kMaxCells));
}

void require_sources(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (std::ranges::count(finder::kSourceNames, name) > 0) continue;
    throw InputError(fmt::format("the finder has no source '{}'; its sources are {}", name,
                                 fmt::join(finder::kSourceNames, ", ")));
  }
}

Problem base_of(Problem problem) {
  problem.sums.diagonals = MagicDiagonals::kFree;
  problem.diagonal_sums.reset();
  problem.strict = false;
  problem.closed = false;
  problem.kind = SemiMagicKind::kAny;
  problem.magic_lines = 0;
  problem.rank_sums.clear();
  problem.file_sums.clear();
  return problem;
}

void Approach::add(Approach more) {
  nodes += more.nodes;
  tours_met += more.tours_met;
  most_placed = std::max(most_placed, more.most_placed);
  exhausted = exhausted || more.exhausted;
  searched_whole = searched_whole || more.searched_whole;
  if (more.nearest && (!nearest || more.distance < distance)) {
    nearest = std::move(more.nearest);
    distance = more.distance;
  }
}

Finder::Finder(Problem problem, std::uint64_t seed, const FinderOptions& options)
    : problem_(std::move(problem)),
      base_(base_of(problem_)),
      is_varied_(options.varied),
      random_(seed),
      aim_(problem_),
      pool_(problem_, aim_, options.roams || options.varied) {
  for (finder::Member& member : finder::make_roster(problem_, aim_, pool_, random_)) {
    if (std::ranges::count(options.without, member.name) > 0) continue;
    const double due = member.delay;
    accounts_.push_back({std::move(member), due});
  }
  // One start may be another's renumbering, so all are marked before any is admitted.
  for (const Tour& start : options.starts) {
    reported_.insert(pool_.fingerprint(starts_.emplace_back(start.path())));
  }
  start_afresh();
}

void Finder::start_afresh() {
  pool_.clear();
  started_at_ = nodes_;
  for (const finder::Path& path : starts_) admit(path);
}

void Finder::walk_on_from(const Tour& tour) {
  const finder::Path path = tour.path();
  reported_.insert(pool_.fingerprint(path));
  admit(path);
}

bool Finder::is_idle(const Account& account) const {
  return account.member.source->is_spent() ||
         (account.member.role == finder::Role::kImproves && pool_.size() == 0);
}

double Finder::share_of(const Account& account) const {
  if (!account.member.takes_half) return account.member.share;
  double others = 0;
  for (const Account& other : accounts_) {
    if (&other != &account && !is_idle(other)) others += other.member.share;
  }
  return std::max(others, account.member.share);
}

bool Finder::has_searched_whole() const {
  return std::ranges::any_of(accounts_, [](const Account& account) {
    return account.member.role == finder::Role::kWhole && account.member.source->is_spent();
  });
}

bool Finder::exhausted() const {
  return has_searched_whole() ||
         std::ranges::all_of(accounts_, [&](const Account& account) { return is_idle(account); });
}

/// The finder must not be exhausted.
Finder::Account& Finder::next_account() {
  Account& next = *std::ranges::min_element(accounts_, {}, [&](const Account& account) {
    return std::pair{is_idle(account), account.due};
  });
  for (Account& account : accounts_) {
    if (is_idle(account)) account.due = std::max(account.due, next.due);
  }
  return next;
}

std::vector<Tour> Finder::step() {
  if (pool_.size() > starts_.size() + kPoolCells / problem_.board.size()) start_afresh();
  if (!exhausted()) {
    Account& account = next_account();
    const std::uint64_t met_before = tours_met_;
    finder::Member& member = account.member;
    const std::uint64_t nodes = member.source->step([&](std::span<const Cell> path) {
      admit(path);
      // An exhaustive search meets each tour once, so none of its own may be passed over.
      if (is_varied_ && member.role == finder::Role::kWhole) {
        report_if_solution(Tour::from_path(problem_.board, path), pool_.fingerprint(path));
      }
    });
    nodes_ += nodes;
    if (tours_met_ > met_before) member.share = std::max(member.share, kYieldingShare);
    account.due += static_cast<double>(nodes) / share_of(account);
  }
  if (is_varied_ && !found_.empty()) start_afresh();
  return std::exchange(found_, {});
}

/// Seeds have few end pairs, and a short walk leads from them to many more. So while tours come
/// cheaply, a varied search waits for the walk to reach ends that it has never met.
bool Finder::passes_over(Ends ends) {
  if (!is_varied_ || !problem_.givens.empty() || nodes_ > started_at_ + kChoosyNodes) return false;
  const bool is_new = ends_met_.insert(pool_.unit_of(ends)).second;
  return !is_new || pool_.size() == 1;
}

void Finder::report_if_solution(const Tour& tour, std::uint64_t fingerprint) {
  if (solves(tour, problem_) && reported_.insert(fingerprint).second) found_.push_back(tour);
}

void Finder::admit(std::span<const Cell> path) {
  const std::uint64_t fingerprint = pool_.fingerprint(path);
  if (pool_.has(fingerprint)) return;
  const Tour tour = Tour::from_path(problem_.board, path);
  if (!solves(tour, base_)) return;
  ++tours_met_;
  pool_.add(tour, fingerprint);
  if (!passes_over({path.front(), path.back()})) report_if_solution(tour, fingerprint);
  if (problem_.board.is_knight_move(path.front(), path.back())) admit_renumberings(path);
}

/// A closed path that is magic from one start is often magic from others, with other diagonals.
void Finder::admit_renumberings(std::span<const Cell> path) {
  if (!problem_.sums.ranks && !problem_.sums.files) return;
  const Board& board = problem_.board;
  const auto line_of = [&](Cell cell) {
    return problem_.sums.ranks ? board.row(cell) : board.column(cell);
  };
  // The lines stay equal just when the cells moved from the start to the end are spread evenly.
  std::vector<int> moved(problem_.sums.ranks ? board.ranks() : board.files());
  for (auto start = path.begin() + 1; start != path.end(); ++start) {
    const int count = ++moved[line_of(start[-1])];
    if (count * std::ssize(moved) != start - path.begin()) continue;
    if (std::count(moved.begin(), moved.end(), count) != std::ssize(moved)) continue;
    finder::Path renumbered(path.size());
    std::rotate_copy(path.begin(), start, path.end(), renumbered.begin());
    admit(renumbered);
  }
}

Approach Finder::approach() const {
  int most_placed = std::max<int>(aim_.most_placed(), std::ssize(problem_.givens));
  for (const Account& account : accounts_) {
    most_placed = std::max(most_placed, account.member.source->most_placed());
  }
  return {nodes_,      most_placed,         tours_met_, pool_.nearest(), pool_.nearest_distance(),
          exhausted(), has_searched_whole()};
}

}  // namespace mkt

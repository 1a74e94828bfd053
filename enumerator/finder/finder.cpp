#include "enumerator/finder/finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "enumerator/finder/guesses.h"
#include "enumerator/finder/splices.h"
#include "enumerator/finder/walk.h"
#include "support/error.h"

namespace mkt {
namespace {

/// A pool of this many cells is dropped, which bounds the memory and starts afresh.
constexpr std::size_t kPoolCells = 8'000'000;
/// Shares of the time, against 1 for a source of seeds that has given none.
constexpr double kImprovingShare = 40;
constexpr double kYieldingShare = 20;

std::vector<LineSum> sums_of(const Problem& base) {
  const auto cases = sum_cases(base);
  return cases.empty() ? std::vector<LineSum>{} : cases.front();
}

/// Splices aim at the diagonals, and keep nothing but the ranks, the files and the ends.
bool suits_splices(const Problem& problem) {
  return finder::asks_for_diagonals(problem) && problem.board.size() % 2 == 0 &&
         problem.givens.empty() && problem.symmetry == Turn::kNone &&
         problem.quartes == Quartes::kAny;
}

}  // namespace

void require_findable(const Board& board) {
  if (domains::Layout::fits(board)) return;
  throw InputError(fmt::format(
      "the finder cannot hold a {} board: its limit is {} to a side, and {} cells with odd sides "
      "rounded up",
      board.name(), domains::kWordBits, kMaxCells));
}

Problem base_of(Problem problem) {
  problem.sums.diagonals = MagicDiagonals::kFree;
  problem.diagonal_sums.reset();
  problem.strict = false;
  problem.closed = false;
  return problem;
}

std::optional<Tour> as_start(const Tour& tour, const Problem& problem) {
  const Problem base = base_of(problem);
  for (const Symmetry& symmetry : symmetries_of(tour.board())) {
    if (Tour image = symmetry.apply(tour); solves(image, base)) return image;
  }
  return std::nullopt;
}

Finder::Finder(Problem problem, std::uint64_t seed)
    : problem_(std::move(problem)),
      base_(base_of(problem_)),
      random_(seed),
      solver_(base_.board, sums_of(base_)),
      pool_(problem_) {
  auto restarts = std::make_unique<finder::Restarts>(problem_, random_);
  restarts_ = restarts.get();
  accounts_.push_back({std::move(restarts)});
  for (auto& guess : finder::make_guesses(problem_, solver_, random_)) {
    accounts_.push_back({std::move(guess)});
  }
  // A board this narrow has no tour to walk from, or just the one of a single cell.
  if (std::min(problem_.board.ranks(), problem_.board.files()) < 3) return;
  accounts_.push_back({std::make_unique<finder::Walk>(problem_, solver_, pool_, random_), true});
  if (suits_splices(problem_)) {
    accounts_.push_back({std::make_unique<finder::Splices>(problem_, pool_, random_), true});
  }
}

void Finder::start_from(const Tour& tour) {
  starts_.push_back(tour.path());
  reported_.insert(pool_.fingerprint(starts_.back()));
  admit(starts_.back());
}

/// Most of the time goes to improving tours, once there are any, and to guesses that have worked.
double Finder::share_of(const Account& account) const {
  if (account.needs_pool) return kImprovingShare;
  return account.has_yielded ? kYieldingShare : 1;
}

Finder::Account& Finder::next_account() {
  const auto is_idle = [&](const Account& account) {
    return account.needs_pool && pool_.size() == 0;
  };
  Account* next = &accounts_.front();
  for (Account& account : accounts_) {
    if (!is_idle(account) && account.due < next->due) next = &account;
  }
  for (Account& account : accounts_) {
    if (is_idle(account)) account.due = next->due;
  }
  return *next;
}

std::vector<Tour> Finder::step() {
  if (pool_.size() > starts_.size() + kPoolCells / problem_.board.size()) {
    pool_.clear();
    for (const finder::Path& path : starts_) admit(path);
  }
  if (!exhausted()) {
    Account& account = next_account();
    const std::uint64_t met_before = tours_met_;
    const std::uint64_t nodes = account.source->step([&](auto path) { admit(path); });
    nodes_ += nodes;
    account.has_yielded = account.has_yielded || tours_met_ > met_before;
    account.due += static_cast<double>(nodes) / share_of(account);
  }
  return std::exchange(found_, {});
}

void Finder::admit(std::span<const Cell> path) {
  const std::uint64_t fingerprint = pool_.fingerprint(path);
  if (pool_.has(fingerprint)) return;
  Tour tour = Tour::from_path(problem_.board, path);
  if (!solves(tour, base_)) return;
  ++tours_met_;
  pool_.add(tour, fingerprint);
  if (solves(tour, problem_) && reported_.insert(fingerprint).second) {
    found_.push_back(std::move(tour));
  }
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
  return {nodes_,
          std::max(solver_.most_placed(), restarts_->most_placed()),
          tours_met_,
          pool_.nearest(),
          pool_.nearest_distance(),
          exhausted()};
}

}  // namespace mkt

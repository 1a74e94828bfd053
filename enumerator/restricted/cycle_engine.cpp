// A turn of an even board carries a symmetric path along itself, by a half or a quarter of its
// length. So any stretch of that length visits each orbit of the turn once, ends a move away from
// an image of its start, and gives the rest. The search runs through the orbits.
#include "enumerator/restricted/cycle_engine.h"

#include <algorithm>
#include <array>
#include <vector>

#include "board/line_sums.h"
#include "enumerator/domains/cell_set.h"
#include "enumerator/reference.h"
#include "support/random.h"

namespace mkt {
namespace {

/// There are at most kMaxCells / 2 orbits, as many as a CellSet has bits.
using Orbits = domains::CellSet;

void report_both_ways(const Tour& tour, const TourSink& sink) {
  sink(tour);
  sink(Symmetry{.reverses = true}.apply(tour));
}

/// Whether the problem asks for nothing but its symmetry.
bool takes_any_numbering(const Problem& problem) {
  return problem == Problem{.board = problem.board,
                            .sums = {.ranks = false, .files = false},
                            .closed = problem.closed,
                            .symmetry = problem.symmetry};
}

/// The ranks, or the files.
class LineFamily {
 public:
  explicit LineFamily(const std::vector<Line>& lines) : count_(static_cast<int>(lines.size())) {
    for (int line = 0; line < count_; ++line) {
      for (const Cell cell : lines[line]) of_cell_[index(cell)] = line;
    }
  }

  /// False if no numbering of the closed path makes these lines magic, which is to make their sums
  /// equal. Moving the first cell to the end takes the same from every line, and adds N to its own.
  /// So sums that differ modulo N never become equal. Reversal keeps them unequal.
  [[nodiscard]] bool may_be_magic(const std::vector<Cell>& path) const {
    const int size = static_cast<int>(path.size());
    std::array<int, kMaxCells / 4> sums;
    std::fill_n(sums.begin(), count_, 0);
    for (int i = 0; i < size; ++i) sums[of_cell_[index(path[i])]] += i;
    for (int line = 1; line < count_; ++line) {
      if ((sums[line] - sums[0]) % size != 0) return false;
    }
    return true;
  }

 private:
  int count_;
  std::array<int, kMaxCells> of_cell_{};
};

class CycleEngine final : public Engine {
 public:
  CycleEngine(const Problem& problem, CycleOptions options)
      : problem_(problem),
        board_(problem.board),
        random_(options.random),
        counts_in_bulk_(options.only_counts && takes_any_numbering(problem)),
        turns_(problem.symmetry == Turn::kHalf ? 2 : 4),
        period_(board_.size() / turns_),
        orbit_of_(board_.size(), -1),
        near_(period_),
        path_(board_.size()),
        ranks_(board_.rank_lines()),
        files_(board_.file_lines()) {
    int orbits = 0;
    for (const Cell cell : board_.cells()) {
      turned_.push_back(symmetry_of(problem.symmetry).apply(board_, cell));
      moves_.push_back(board_.knight_moves(cell));
    }
    for (const Cell cell : board_.cells()) {
      if (orbit(cell) >= 0) continue;
      for (int times = 0; times < turns_; ++times) orbit_of_[index(turned(cell, times))] = orbits;
      ++orbits;
    }
    for (const Cell cell : board_.cells()) {
      for (const Cell next : moves_[index(cell)]) {
        if (orbit(next) != orbit(cell)) near_[orbit(cell)] |= Orbits::of(orbit(next));
      }
    }
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    if (random_ != nullptr) {
      for (std::vector<Cell>& moves : moves_) random_->shuffle(moves);
    }
    known_.assign(prefix.high.rbegin(), prefix.high.rend());
    known_.insert(known_.end(), prefix.low.begin(), prefix.low.end());
    budget_ = node_budget;
    sink_ = &sink;
    effort_ = {.nodes = 1};

    Orbits unvisited;
    for (int each = 0; each < period_; ++each) unvisited |= Orbits::of(each);
    const int length = std::min(period_, static_cast<int>(known_.size()));
    for (int i = 0; i < length; ++i) {
      if (!unvisited.has(orbit(known_[i]))) return effort_;
      unvisited.remove(orbit(known_[i]));
      path_[i] = known_[i];
    }
    home_ = Orbits::of(orbit(path_[0]));
    extend(length, unvisited);
    return effort_;
  }

 private:
  [[nodiscard]] int orbit(Cell cell) const { return orbit_of_[index(cell)]; }

  [[nodiscard]] Cell turned(Cell cell, int times) const {
    for (; times > 0; --times) cell = turned_[index(cell)];
    return cell;
  }

  /// The path enters and leaves each unvisited orbit, and in the end returns to its first. So an
  /// orbit beside the head with only one other way in or out must come next.
  [[nodiscard]] Orbits next_orbits(Cell head, Orbits unvisited) const {
    if ((near_[orbit(path_[0])] & unvisited).empty()) return {};
    const Orbits beside = near_[orbit(head)] & unvisited;
    Orbits next = beside;
    beside.for_each([&](int each) {
      if (!(near_[each] & (unvisited | home_)).has_several()) next &= Orbits::of(each);
    });
    return next;
  }

  void extend(int length, Orbits unvisited) {
    const Cell head = path_[length - 1];
    if (length == period_) {
      for (int times = 1; times < turns_; times += 2) {
        if (std::ranges::count(moves_[index(head)], turned(path_[0], times)) > 0) unfold(times);
      }
      return;
    }
    const Orbits next = next_orbits(head, unvisited);
    if (next.empty()) return;
    for (const Cell cell : moves_[index(head)]) {
      if (!next.has(orbit(cell))) continue;
      if (effort_.nodes > budget_) {
        effort_.finished = false;
        return;
      }
      ++effort_.nodes;
      path_[length] = cell;
      extend(length + 1, unvisited - Orbits::of(orbit(cell)));
    }
  }

  void unfold(int times) {
    for (int i = period_; i < board_.size(); ++i) path_[i] = turned(path_[i - period_], times);
    if (std::equal(known_.begin(), known_.end(), path_.begin())) report_numberings();
  }

  void report_numberings() {
    const int size = board_.size();
    if (problem_.sums.ranks && !ranks_.may_be_magic(path_)) return;
    if (problem_.sums.files && !files_.may_be_magic(path_)) return;
    if (counts_in_bulk_ && !ranks_.may_be_magic(path_) && !files_.may_be_magic(path_)) {
      effort_.plain_tours += 2 * size;
      return;
    }
    const Tour tour = Tour::from_path(board_, path_);
    LineSums sums(tour);
    for (int first = 0; first < size; sums.advance(path_[first++])) {
      // Reversal keeps all that is asked of ranks and files, except a list of sums.
      bool is_wanted = sums.meet(problem_);
      if (!is_wanted && !(problem_.rank_sums.empty() && problem_.file_sums.empty())) {
        sums.reverse();
        is_wanted = sums.meet(problem_);
        sums.reverse();
      }
      if (is_wanted) report_both_ways(tour.shifted((size - first) % size), *sink_);
    }
  }

  Problem problem_;
  Board board_;
  Random* random_;
  bool counts_in_bulk_;
  int turns_;
  int period_;
  std::vector<int> orbit_of_;
  /// By orbit: the others that are a knight's move away.
  std::vector<Orbits> near_;
  std::vector<Cell> turned_;
  std::vector<std::vector<Cell>> moves_;

  /// The prefix as one stretch, with which the path begins.
  std::vector<Cell> known_;
  std::vector<Cell> path_;
  LineFamily ranks_;
  LineFamily files_;
  Orbits home_;
  std::uint64_t budget_ = 0;
  const TourSink* sink_ = nullptr;
  Effort effort_;
};

class ReferenceCycleEngine final : public Engine {
 public:
  explicit ReferenceCycleEngine(const Problem& problem)
      : turn_(problem.symmetry), paths_(make_reference_engine({problem.board})) {}

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    return paths_->search(prefix, node_budget, [&](const Tour& tour) {
      if (!has_symmetry(tour, turn_)) return;
      for (int by = 0; by < tour.board().size(); ++by) report_both_ways(tour.shifted(by), sink);
    });
  }

 private:
  Turn turn_;
  std::unique_ptr<Engine> paths_;
};

}  // namespace

std::unique_ptr<Engine> make_cycle_engine(const Problem& problem, CycleOptions options) {
  return std::make_unique<CycleEngine>(problem, options);
}

std::unique_ptr<Engine> make_reference_cycle_engine(const Problem& problem) {
  return std::make_unique<ReferenceCycleEngine>(problem);
}

}  // namespace mkt

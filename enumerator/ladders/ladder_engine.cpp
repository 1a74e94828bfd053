// All is said of four ranks. A board of four files is transposed.
#include "enumerator/ladders/ladder_engine.h"

#include <algorithm>
#include <limits>
#include <mutex>
#include <optional>
#include <utility>

#include "enumerator/ladders/pairing.h"

namespace mkt::ladders {
namespace {

constexpr int kRanks = 4;
/// Handing over a tour takes about as long as so many steps.
constexpr std::uint64_t kNodesOfATour = 64;

/// What the threads of a process share. Each part is made when it is first needed.
class Pairings {
 public:
  explicit Pairings(int files) : files_(files), pairings_(files * files) {}

  /// It lasts while any engine of that length does, and until another length is asked for.
  static std::shared_ptr<Pairings> shared_for(int files) {
    static std::mutex mutex;
    static std::shared_ptr<Pairings> latest;
    const std::lock_guard lock(mutex);
    if (!latest || latest->files_ != files) latest = std::make_shared<Pairings>(files);
    return latest;
  }

  const Pairing& of(ByHalf<int> end_files) {
    std::call_once(ladder_.once, [&] { ladder_.value = ladder_of(files_); });
    Lazy<Pairing>& pairing = pairings_[end_files[0] * files_ + end_files[1]];
    std::call_once(pairing.once,
                   [&] { pairing.value = pairing_of(ladder_.value, files_, end_files); });
    return pairing.value;
  }

 private:
  template <class T>
  struct Lazy {
    std::once_flag once;
    T value;
  };

  int files_;
  Lazy<Ladder> ladder_;
  std::vector<Lazy<Pairing>> pairings_;
};

class LadderEngine final : public Engine {
 public:
  explicit LadderEngine(const Problem& problem)
      : board_(problem.board),
        is_transposed_(board_.ranks() != kRanks || !problem.sums.files),
        files_(board_.size() / kRanks),
        wants_ranks_(problem.sums.ranks && problem.sums.files),
        givens_(problem.givens),
        pairings_(Pairings::shared_for(files_)),
        numbers_(board_.size()),
        tour_(board_, numbers_) {}

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    effort_ = {.nodes = 1};
    lay_out_rungs(prefix.low.front());
    if (!take_givens(prefix)) return effort_;
    const bool is_full = std::ssize(prefix.low) + std::ssize(prefix.high) >= board_.size();
    budget_ = is_full ? std::numeric_limits<std::uint64_t>::max() : node_budget;
    sink_ = &sink;
    pairing_ = &pairings_->of({file_of(prefix.low.front()), file_of(prefix.high.front())});
    if (pairing_->layers.start == State::kDead) return effort_;
    fits_.assign(pairing_->layers.size(), std::nullopt);
    list(pairing_->layers.start, 0, {});
    return effort_;
  }

 private:
  struct RungCells {
    Cell outer;
    Cell inner;
  };

  [[nodiscard]] int file_of(Cell cell) const {
    return is_transposed_ ? board_.row(cell) : board_.column(cell);
  }

  /// A half has the two cells of a file that are on the side of its outer one.
  void lay_out_rungs(Cell start) {
    cells_.clear();
    for (int file = 0; file < files_; ++file) {
      const auto at = [&](int rank) {
        return is_transposed_ ? board_.cell(file, rank) : board_.cell(rank, file);
      };
      const RungCells top{at(0), at(1)};
      const RungCells bottom{at(3), at(2)};
      const bool is_top_first = board_.colour(top.outer) == board_.colour(start);
      cells_.push_back(is_top_first ? ByHalf<RungCells>{top, bottom}
                                    : ByHalf<RungCells>{bottom, top});
    }
  }

  /// False if a number stands on a cell of the wrong kind, or on two.
  bool take_givens(const Prefix& prefix) {
    const std::vector<Given> givens = with_prefix(givens_, prefix, board_.size());
    for (auto& files : given_files_) files.assign(2 * files_ + 1, std::nullopt);
    return std::ranges::all_of(givens, [&](const Given& given) {
      const int half = given.number > 2 * files_ ? 1 : 0;
      const int place = half == 0 ? given.number : board_.size() + 1 - given.number;
      const int file = file_of(given.cell);
      const auto [outer, inner] = cells_[file][half];
      const std::optional<int> before = std::exchange(given_files_[half][place], file);
      return given.cell == (place % 2 == 1 ? outer : inner) && before.value_or(file) == file;
    });
  }

  /// Some tour that takes this step has all the givens from this file on.
  bool fits_givens(const PairStep& step, int file) {
    ++effort_.nodes;
    for (const int half : {0, 1}) {
      for (const int place : {step.rungs[half].outer, step.rungs[half].inner}) {
        if (given_files_[half][place].value_or(file) != file) return false;
      }
    }
    if (step.next == State::kEnd) return true;
    std::optional<bool>& fits = fits_[static_cast<std::size_t>(step.next)];
    const auto goes_on = [&](const PairStep& next) { return fits_givens(next, file + 1); };
    if (!fits) fits = std::ranges::any_of(pairing_->layers.steps(step.next), goes_on);
    return *fits;
  }

  // Magic ranks need the other files to take back the tilt so far.
  [[nodiscard]] bool may_level(State state, Tilt tilt) const {
    const auto& [least, most] = pairing_->tilts[static_cast<std::size_t>(state)];
    return least[0] <= -tilt[0] && -tilt[0] <= most[0] && least[1] <= -tilt[1] &&
           -tilt[1] <= most[1];
  }

  void list(State state, int file, Tilt tilt) {
    if (wants_ranks_ && !may_level(state, tilt)) return;
    if (state == State::kEnd) {
      effort_.nodes += kNodesOfATour;
      tour_.renumber(numbers_);
      return (*sink_)(tour_);
    }
    for (const PairStep& step : pairing_->layers.steps(state)) {
      if (!fits_givens(step, file)) continue;
      effort_.finished = effort_.nodes <= budget_;
      if (!effort_.finished) return;
      write(step, file);
      const Tilt more = tilt_of(step, file);
      list(step.next, file + 1, {tilt[0] + more[0], tilt[1] + more[1]});
    }
  }

  void write(const PairStep& step, int file) {
    const auto& [low, high] = cells_[file];
    numbers_[index(low.outer)] = step.rungs[0].outer;
    numbers_[index(low.inner)] = step.rungs[0].inner;
    numbers_[index(high.outer)] = board_.size() + 1 - step.rungs[1].outer;
    numbers_[index(high.inner)] = board_.size() + 1 - step.rungs[1].inner;
  }

  Board board_;
  bool is_transposed_;
  int files_;
  bool wants_ranks_;
  std::vector<Given> givens_;
  std::shared_ptr<Pairings> pairings_;

  // The search in hand.
  const Pairing* pairing_ = nullptr;
  /// By file.
  std::vector<ByHalf<RungCells>> cells_;
  /// By place.
  ByHalf<std::vector<std::optional<int>>> given_files_;
  /// By state: whether it has a step that fits_givens(), once that is known.
  std::vector<std::optional<bool>> fits_;
  const TourSink* sink_ = nullptr;
  std::uint64_t budget_ = 0;
  Effort effort_;
  std::vector<int> numbers_;
  Tour tour_;
};

}  // namespace

bool suits(const Problem& problem) {
  const Board& board = problem.board;
  const bool has_short_lines = (board.ranks() == kRanks && problem.sums.files) ||
                               (board.files() == kRanks && problem.sums.ranks);
  return has_short_lines && board.size() <= kRanks * kMostFiles;
}

std::unique_ptr<Engine> make_ladder_engine(const Problem& problem) {
  return std::make_unique<LadderEngine>(problem);
}

}  // namespace mkt::ladders

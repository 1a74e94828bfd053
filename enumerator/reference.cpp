// The oracle. It shares no code with the tuned kernel, and must stay short enough to be believed
// by reading: it places the lowest missing number in every possible way, with three plain tests.
#include "enumerator/reference.h"

#include <algorithm>
#include <utility>

namespace mkt {
namespace {

class Reference final : public Engine {
 public:
  explicit Reference(Constraints constraints) : wanted_(std::move(constraints)) {
    for (const Cell cell : wanted_.board.cells())
      moves_.push_back(wanted_.board.knight_moves(cell));
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    const int size = wanted_.board.size();
    numbers_.assign(size, kEmpty);
    int low = 0;
    int high = size + 1;
    for (const Cell cell : prefix.low) numbers_[index(cell)] = ++low;
    for (const Cell cell : prefix.high) numbers_[index(cell)] = --high;
    goal_ = prefix.high.back();
    last_missing_ = high - 1;
    budget_ = node_budget;
    effort_ = {};
    extend(prefix.low.back(), low + 1, sink);
    return effort_;
  }

 private:
  static constexpr int kEmpty = 0;

  /// The numbers `next` to `last_missing_` are missing, and `head` holds `next - 1`.
  void extend(Cell head, int next, const TourSink& sink) {
    ++effort_.nodes;
    if (!givens_hold(next) || !sums_in_reach(next) || has_dead_end(head)) return;
    if (next > last_missing_) {
      const Tour tour(wanted_.board, numbers_);
      if (tour.is_knights_tour()) sink(tour);
      return;
    }
    for (const Cell cell : moves_[index(head)]) {
      if (numbers_[index(cell)] != kEmpty) continue;
      if (effort_.nodes > budget_) {
        effort_.finished = false;
        return;
      }
      numbers_[index(cell)] = next;
      extend(cell, next + 1, sink);
      numbers_[index(cell)] = kEmpty;
    }
  }

  /// A given's cell holds its number, or is empty while that number is missing.
  [[nodiscard]] bool givens_hold(int next) const {
    return std::all_of(wanted_.givens.begin(), wanted_.givens.end(), [&](const Given& given) {
      const int number = numbers_[index(given.cell)];
      if (number != kEmpty) return number == given.number;
      return next <= given.number && given.number <= last_missing_;
    });
  }

  /// A line's empty cells get different missing numbers: at least the lowest ones, at most the
  /// highest. On a full board this tests the exact sum.
  [[nodiscard]] bool sums_in_reach(int next) const {
    return std::all_of(wanted_.sums.begin(), wanted_.sums.end(), [&](const LineSum& wanted) {
      int least = 0;
      int most = 0;
      int empty = 0;
      for (const Cell cell : wanted.line) {
        const int number = numbers_[index(cell)];
        least += number == kEmpty ? next + empty : number;
        most += number == kEmpty ? last_missing_ - empty : number;
        if (number == kEmpty) ++empty;
      }
      return least <= wanted.sum && wanted.sum <= most;
    });
  }

  /// The path enters and leaves each empty cell, through other empty cells or the gap's two ends.
  [[nodiscard]] bool has_dead_end(Cell head) const {
    const auto is_way = [&](Cell cell) {
      return numbers_[index(cell)] == kEmpty || cell == head || cell == goal_;
    };
    for (int i = 0; i < wanted_.board.size(); ++i) {
      if (numbers_[i] == kEmpty && std::count_if(moves_[i].begin(), moves_[i].end(), is_way) < 2) {
        return true;
      }
    }
    return false;
  }

  Constraints wanted_;
  std::vector<std::vector<Cell>> moves_;
  std::vector<int> numbers_;
  Cell goal_{};
  int last_missing_ = 0;
  std::uint64_t budget_ = 0;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Engine> make_reference_engine(Constraints constraints) {
  return std::make_unique<Reference>(std::move(constraints));
}

}  // namespace mkt

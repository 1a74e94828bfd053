#include "finder/extensions.h"

#include <algorithm>
#include <utility>

#include "finder/exhaustion.h"

namespace mkt::finder {
namespace {

constexpr int kBraidWidth = 4;
/// No shorter board has a magic tour to extend, and this one is searched in a moment.
constexpr int kShortestLength = 18;
/// So many lines of the shorter tour are woven anew.
constexpr int kLoosenedLines = 6;
constexpr std::uint64_t kWeavingNodes = 5000;

bool lies_flat(const Board& board) { return board.ranks() == kBraidWidth; }

int length_of(const Board& board) { return board.size() / kBraidWidth; }

}  // namespace

bool Extensions::suits(const Board& board) {
  return std::min(board.ranks(), board.files()) == kBraidWidth && length_of(board) % 2 == 0 &&
         length_of(board) > kShortestLength;
}

Extensions::Extensions(const Board& board, Random& random)
    : board_(board),
      shorter_(lies_flat(board) ? Board(kBraidWidth, board.files() - 2)
                                : Board(board.ranks() - 2, kBraidWidth)),
      solver_(board, sum_cases({.board = board}).front()),
      random_(random) {
  if (suits(shorter_)) {
    supply_ = std::make_unique<Extensions>(shorter_, random);
  } else {
    supply_ = std::make_unique<Exhaustion>(Problem{.board = shorter_}, random);
  }
}

/// The numbers far from the first cell, on the longer board. The braid comes to stand at its start.
std::vector<Given> Extensions::kept_of(const Path& path) const {
  const bool is_flat = lies_flat(board_);
  const auto along = [&](Cell cell) {
    return is_flat ? shorter_.column(cell) : shorter_.row(cell);
  };
  const int length = length_of(shorter_);
  const bool starts_far = 2 * along(path.front()) >= length;
  std::vector<Given> kept;
  for (int number = 1; number <= shorter_.size(); ++number) {
    const Cell cell = path[number - 1];
    const int line = starts_far ? length - 1 - along(cell) : along(cell);
    if (line < kLoosenedLines) continue;
    kept.push_back({is_flat ? board_.cell(shorter_.row(cell), line + 2)
                            : board_.cell(line + 2, shorter_.column(cell)),
                    number + (2 * number <= shorter_.size() ? 2 : 6)});
  }
  return kept;
}

std::uint64_t Extensions::step(const PathSink& sink) {
  if (waiting_.empty()) {
    return supply_->step([&](auto path) { waiting_.emplace_back(path.begin(), path.end()); });
  }
  std::swap(waiting_[random_.below(std::ssize(waiting_))], waiting_.back());
  const std::vector<Given> kept = kept_of(waiting_.back());
  waiting_.pop_back();
  const int first_colour = (board_.colour(kept.front().cell) + kept.front().number - 1) % 2;
  const domains::Structure free;
  return 1 + solver_.solve({free, kept, first_colour, kWeavingNodes, &random_}, sink).nodes;
}

}  // namespace mkt::finder

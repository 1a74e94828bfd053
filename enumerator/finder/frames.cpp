#include "enumerator/finder/frames.h"

#include <algorithm>
#include <unordered_set>

namespace mkt::finder {
namespace {

constexpr auto kFrameDomino = domains::CellMap::kRankDomino;
constexpr int kLongestFramedStrand = 36;
constexpr int kOfferBits = 26;

Cell other_half(const Board& board, Cell cell) { return image(board, kFrameDomino, cell); }

/// A strand keeps to the dominoes of one colour.
int domino_colour(const Board& board, Cell cell) {
  return (board.row(cell) / 2 + board.column(cell)) % 2;
}

std::uint64_t key_of(const Change& change) {
  std::uint64_t key = change.lines;
  for (const int sum : change.diagonals) {
    key = (key + static_cast<std::uint64_t>(sum)) * 0xd1342543de82ef95;
  }
  return key;
}

}  // namespace

bool Frames::suits(const Board& board) {
  return board.is_square() && board.ranks() % 4 == 0 && board.size() / 4 <= kLongestFramedStrand;
}

Frames::Frames(const Board& board, const TourPool& pool, Random& random) : board_(board) {
  const auto other = [&](Cell cell) { return other_half(board, cell); };
  std::unordered_set<std::uint64_t> met;
  // The tour runs a..b, c..d, then through their other halves: b'..a', d'..c'.
  for (const Cell b : board.cells()) {
    for (const Cell c : board.knight_moves(b)) {
      for (const Cell d : board.knight_moves(other(b))) {
        for (const Cell after_a : board.knight_moves(other(d))) {
          const Cell a = other(after_a);
          const int colour = domino_colour(board, b);
          if (domino_colour(board, a) != colour || domino_colour(board, c) == colour ||
              domino_colour(board, d) == colour || after_a == b || other(c) == d) {
            continue;
          }
          const std::array ends{a, b, c, d, other(b), after_a, other(d), other(c)};
          if (met.insert(pool.fingerprint(ends)).second) frames_.push_back({a, b, c, d});
        }
      }
    }
  }
  random.shuffle(frames_);
}

Path Frames::numbering_of(const Frame& frame) const {
  const int length = board_.size() / 4;
  Path path(board_.size());
  for (const int strand : {0, 1}) {
    const Cell first = frame[2 * strand];
    const Cell last = frame[2 * strand + 1];
    Path cells{first};
    for (const Cell cell : board_.cells()) {
      if (domino_colour(board_, cell) != domino_colour(board_, first) ||
          board_.colour(cell) != board_.colour(first) || cell == first ||
          cell == other_half(board_, last)) {
        continue;
      }
      cells.push_back(cells.size() % 2 == 0 ? cell : other_half(board_, cell));
    }
    cells.push_back(last);
    for (int i = 0; i < length; ++i) {
      path[strand * length + i] = cells[i];
      path[(strand + 3) * length - 1 - i] = other_half(board_, cells[i]);
    }
  }
  return path;
}

std::uint64_t Frames::step(const PathSink& sink) {
  Path path = numbering_of(frames_.back());
  const int length = board_.size() / 4;
  const Strand a{kFrameDomino, 0, length, 3 * length - 1};
  const Strand b{kFrameDomino, length, length, 5 * length - 1};
  const Tour tour = Tour::from_path(board_, path);
  const auto lack = [&](const Line& line) {
    return board_.twice_magic_sum(board_.files()) / 2 - tour.sum(line);
  };
  const std::vector<Line> diagonals = board_.diagonal_lines();
  const std::uint64_t wanted =
      key_of({-imbalance_of(board_, kFrameDomino, path), {lack(diagonals[0]), lack(diagonals[1])}});
  const auto bit_of = [](std::uint64_t key) { return key >> (64 - kOfferBits); };

  // Listing the routes of A twice is cheaper than storing them.
  if (offered_.empty()) {
    offered_.resize(std::size_t{1} << kOfferBits);
    const auto note = [&](const Change& change) {
      offered_[bit_of(key_of(change))] = true;
      return false;
    };
    return Routes(board_, path, a, Routes::Reach::kAll, note).cost();
  }
  if (!candidates_) {
    candidates_.emplace(board_, path, b, Routes::Reach::kAll, [&](const Change& change) -> bool {
      return offered_[bit_of(wanted - key_of(change))];
    });
    return candidates_->cost();
  }
  std::unordered_set<std::uint64_t> needs;
  for (const Routes::Route& route : candidates_->all()) {
    needs.insert(wanted - key_of(route.change));
  }
  const Routes needed(board_, path, a, Routes::Reach::kAll,
                      [&](const Change& change) { return needs.contains(key_of(change)); });
  for (const Routes::Route& one : needed.all()) {
    needed.follow(one, path);
    for (const Routes::Route& other : candidates_->all()) {
      if (key_of(one.change) + key_of(other.change) != wanted) continue;
      candidates_->follow(other, path);
      sink(path);
    }
  }
  frames_.pop_back();
  offered_.clear();
  candidates_.reset();
  return needed.cost();
}

}  // namespace mkt::finder

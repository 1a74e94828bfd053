// Lays whole quartes, from both ends in turn.
//
// Write a number, counted from 0, as 4x + 2y + z. A regular quarte has one cell in each of its
// block's four ranks, so the ranks of a band (a row of blocks) have equal sums of x, and their
// colours give them equal sums of z. So they are magic just when the band's x have their average
// sum, and half of each rank has y = 1. The same goes for files. These few counters cost so much
// less than the domain solver's sets that they win, though they prune less.
//
// A half turn of such a board adds N/2 to each number, which keeps y and adds H, half the count of
// quartes, to x. So the board is folded: a block, a band or a line stands for its image too, and a
// quarte for its image, by the x of the one in the first half of the tour. If n of those lie in a
// band and n' in its image, the two bands' sums of x are S + H n' and S + H n. Both are average
// just when n = n' and the folded x, which add to S, have their own average.
#include "enumerator/restricted/quarte_engine.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <vector>

namespace mkt {
namespace {

constexpr int kBlockCells = kQuarteLength * kQuarteLength;
constexpr int kMaxBlocks = kMaxCells / kBlockCells;
using BlockCells = std::uint16_t;
using Blocks = std::uint32_t;

/// A byte for each line of a band and each y: the cells it still takes, plus 128.
using Counters = std::uint64_t;
constexpr Counters kEachByte = 0x0101010101010101;
constexpr Counters kNotOverdrawn = 128 * kEachByte;

/// What a row or a column of blocks still takes.
struct Band {
  int quartes;
  int sum_of_x;
  Counters counters;
  /// Of `quartes`: those in the band itself, and those in the image that is folded onto it.
  std::array<int, 2> by_side;
  Blocks blocks = 0;
};

/// A quarte as the search meets it: from the end of the path that it extends.
struct Piece {
  Quarte cells{};
  int block = 0;
  BlockCells in_block = 0;
  /// For the ranks, then the files. Only the kinds that must be magic are looked at.
  std::array<int, 2> bands{};
  std::array<int, 2> sides{};
  std::array<Counters, 2> counters{};
};

enum End { kLow, kHigh };

class QuarteEngine final : public Engine {
 public:
  explicit QuarteEngine(const Problem& problem)
      : board_(problem.board),
        is_folded_(problem.symmetry == Turn::kHalf),
        count_(board_.size() / kQuarteLength / (is_folded_ ? 2 : 1)),
        path_(board_.size()),
        fixed_(board_.size()) {
    std::array<int, 2> first_band{};
    for (const int kind : {0, 1}) {
      if (!(kind == 0 ? problem.sums.ranks : problem.sums.files)) continue;
      kinds_.push_back(kind);
      first_band[kind] = static_cast<int>(bands_.size());
      add_bands(kind == 0 ? board_.files() : board_.ranks());
    }
    for (const End end : {kLow, kHigh}) {
      starting_at_[end].resize(board_.size());
      after_[end].resize(board_.size());
      for (const Quarte& quarte : allowed_quartes(board_, problem.quartes)) {
        if (is_folded_ && std::ranges::any_of(quarte, [&](Cell cell) {
              return std::ranges::count(quarte, turned(cell)) > 0;
            })) {
          continue;
        }
        const Piece piece = piece_of(quarte, end, first_band);
        starting_at_[end][index(quarte[0])].push_back(piece);
        for (const Cell cell : board_.knight_moves(quarte[0])) {
          after_[end][index(cell)].push_back(piece);
        }
        for (const int kind : kinds_) bands_[piece.bands[kind]].blocks |= Blocks{1} << piece.block;
      }
    }
    for (const Quarte& quarte : allowed_quartes({kQuarteLength, kQuarteLength}, problem.quartes)) {
      BlockCells& shape = shapes_.emplace_back();
      for (const Cell cell : quarte) shape |= 1U << index(cell);
    }
    mark_tileable(0);
  }

  Effort search(const Prefix& prefix, std::uint64_t node_budget, const TourSink& sink) override {
    prefix_ = {&prefix.low, &prefix.high};
    std::fill(fixed_.begin(), fixed_.end(), false);
    for (const std::vector<Cell>* part : prefix_) {
      for (const Cell cell : *part) fixed_[index(cell)] = true;
    }
    const bool is_full = std::ssize(prefix.low) + std::ssize(prefix.high) >= board_.size();
    budget_ = is_full ? ~std::uint64_t{0} : node_budget;
    longest_part_ = static_cast<int>(std::max(prefix.low.size(), prefix.high.size()));
    sink_ = &sink;
    effort_ = {.nodes = 1};
    free_.fill(static_cast<BlockCells>(~0U));
    if (!is_folded_ || board_.is_knight_move(prefix.low.front(), prefix.high.front())) {
      extend(0, count_ - 1);
    }
    return effort_;
  }

 private:
  /// The bands whose lines have `length` cells.
  void add_bands(int length) {
    const int bands = board_.size() / kQuarteLength / length;
    for (int band = 0; band < (is_folded_ ? (bands + 1) / 2 : bands); ++band) {
      const bool is_own_image = is_folded_ && 2 * band + 1 == bands;
      const int quartes = is_own_image ? length / 2 : length;
      const int in_image = is_folded_ && !is_own_image ? length / 2 : 0;
      bands_.push_back({quartes,
                        quartes * (count_ - 1) / 2,
                        kNotOverdrawn + length / 2 * kEachByte,
                        {quartes - in_image, in_image}});
    }
  }

  [[nodiscard]] Cell turned(Cell cell) const { return cell_at(board_.size() - 1 - index(cell)); }

  [[nodiscard]] int block_of(Cell cell) const {
    return board_.row(cell) / kQuarteLength * (board_.files() / kQuarteLength) +
           board_.column(cell) / kQuarteLength;
  }

  [[nodiscard]] Piece piece_of(const Quarte& quarte, End end, std::array<int, 2> first_band) const {
    Piece piece{.cells = quarte, .block = block_of(quarte[0])};
    if (is_folded_) piece.block = std::min(piece.block, block_of(turned(quarte[0])));
    for (int i = 0; i < kQuarteLength; ++i) {
      // Folded, the high end lies in the second half of the tour, and its image in the first.
      const Cell cell = is_folded_ && end == kHigh ? turned(quarte[i]) : quarte[i];
      const Cell image = is_folded_ ? turned(cell) : cell;
      for (const Cell each : {cell, image}) {
        if (block_of(each) != piece.block) continue;
        piece.in_block |= 1U << (board_.row(each) % kQuarteLength * kQuarteLength +
                                 board_.column(each) % kQuarteLength);
      }
      const int y = end == kLow ? i / 2 : 1 - i / 2;
      for (const int kind : {0, 1}) {
        const int own = kind == 0 ? board_.row(cell) : board_.column(cell);
        const int line = std::min(own, kind == 0 ? board_.row(image) : board_.column(image));
        piece.bands[kind] = first_band[kind] + line / kQuarteLength;
        piece.sides[kind] = own / kQuarteLength == line / kQuarteLength ? 0 : 1;
        piece.counters[kind] += Counters{1} << 8 * (2 * (line % kQuarteLength) + y);
      }
    }
    return piece;
  }

  void mark_tileable(BlockCells cells) {
    if (tileable_[cells]) return;
    tileable_[cells] = true;
    for (const BlockCells shape : shapes_) {
      if ((cells & shape) == 0) mark_tileable(cells | shape);
    }
  }

  /// The piece agrees with the prefix, when `done` numbers come before it from its end.
  [[nodiscard]] bool suits_prefix(const Piece& piece, End end, int done) const {
    const std::vector<Cell>& own = *prefix_[end];
    const std::vector<Cell>& other = *prefix_[1 - end];
    for (int i = 0; i < kQuarteLength; ++i) {
      const int from_other = board_.size() - 1 - done - i;
      if (done + i < std::ssize(own)) {
        if (piece.cells[i] != own[done + i]) return false;
      } else if (from_other < std::ssize(other)) {
        if (piece.cells[i] != other[from_other]) return false;
      } else if (fixed_[index(piece.cells[i])]) {
        return false;
      }
    }
    return true;
  }

  /// A band's missing quartes are different ones from `low` to `high`: at least the lowest, at
  /// most the highest. So a band may be unable to take quarte x, or unable to do without it.
  [[nodiscard]] Blocks blocks_for(int x, int low, int high) const {
    const auto in_reach = [&](int quartes, int sum) {
      const int spread = quartes * (quartes - 1) / 2;
      return (quartes >= 0) & (quartes * low + spread <= sum) & (sum <= quartes * high - spread);
    };
    Blocks blocks = ~Blocks{0};
    for (const Band& band : bands_) {
      blocks &= in_reach(band.quartes - 1, band.sum_of_x - x) ? ~Blocks{0} : ~band.blocks;
      blocks &= in_reach(band.quartes, band.sum_of_x) ? ~Blocks{0} : band.blocks;
    }
    return blocks;
  }

  /// The rest of the block is left to other quartes, which must be able to fill it. And no line
  /// takes more than its half of either y.
  [[nodiscard]] bool fits(const Piece& piece) const {
    Counters left = kNotOverdrawn;
    for (const int kind : kinds_) {
      const Band& band = bands_[piece.bands[kind]];
      left &= band.by_side[piece.sides[kind]] > 0 ? band.counters - piece.counters[kind] : 0;
    }
    return left == kNotOverdrawn && tileable_[free_[piece.block] ^ piece.in_block];
  }

  /// Lays the piece as quarte x with sign 1, and takes it back with sign -1.
  void lay(const Piece& piece, int x, int sign) {
    free_[piece.block] ^= piece.in_block;
    for (const int kind : kinds_) {
      Band& band = bands_[piece.bands[kind]];
      band.quartes -= sign;
      band.by_side[piece.sides[kind]] -= sign;
      band.sum_of_x -= sign * x;
      band.counters -= static_cast<Counters>(sign) * piece.counters[kind];
    }
  }

  /// Every quarte is laid, and the low end has the numbers below `join`.
  void finish(int join) {
    const int size = board_.size();
    const Cell next = is_folded_ ? turned(path_[join + size / 2]) : path_[join];
    if (!board_.is_knight_move(path_[join - 1], next)) return;
    if (is_folded_) {
      for (int i = join; i < join + size / 2; ++i) path_[i] = turned(path_[(i + size / 2) % size]);
      // A long prefix reaches into the images.
      if (!std::equal(prefix_[kLow]->begin(), prefix_[kLow]->end(), path_.begin()) ||
          !std::equal(prefix_[kHigh]->begin(), prefix_[kHigh]->end(), path_.rbegin())) {
        return;
      }
    }
    (*sink_)(Tour::from_path(board_, path_));
  }

  /// The quartes from `low` to `high` are missing.
  void extend(int low, int high) {
    if (low > high) return finish(low * kQuarteLength);
    const int last = board_.size() - 1;
    const End end = low + high == count_ - 1 ? kLow : kHigh;
    const int x = end == kLow ? low : high;
    const int done = (end == kLow ? low : count_ - 1 - high) * kQuarteLength;
    const auto place = [&](int i) { return end == kLow ? done + i : last - done - i; };
    const int next_low = end == kLow ? low + 1 : low;
    const int next_high = end == kLow ? high : high - 1;
    const Blocks blocks = blocks_for(x, next_low, next_high);
    const std::vector<Piece>& pieces = done == 0 ? starting_at_[end][index(prefix_[end]->front())]
                                                 : after_[end][index(path_[place(-1)])];
    // Most pieces fail here, and unpredictably, so they are all tested first, without branches.
    std::uint32_t open = 0;
    for (auto i = std::ssize(pieces) - 1; i >= 0; --i) {
      const Blocks is_free = (pieces[i].in_block & ~free_[pieces[i].block]) == 0 ? 1 : 0;
      open = 2 * open + (is_free & blocks >> pieces[i].block);
    }
    for (; open != 0; open &= open - 1) {
      const Piece& piece = pieces[std::countr_zero(open)];
      if (!fits(piece) || (done < longest_part_ && !suits_prefix(piece, end, done))) continue;
      if (effort_.nodes > budget_) {
        effort_.finished = false;
        return;
      }
      ++effort_.nodes;
      for (int i = 0; i < kQuarteLength; ++i) path_[place(i)] = piece.cells[i];
      lay(piece, x, 1);
      extend(next_low, next_high);
      lay(piece, x, -1);
    }
  }

  Board board_;
  bool is_folded_;
  /// The quartes to lay.
  int count_;
  /// 0 if the ranks must be magic, and 1 if the files must.
  std::vector<int> kinds_;
  std::vector<Band> bands_;
  /// By end and cell: the pieces that begin on it, and those that begin a move away. At most
  /// four begin on a cell, so no list is longer than 32.
  std::array<std::vector<std::vector<Piece>>, 2> starting_at_;
  std::array<std::vector<std::vector<Piece>>, 2> after_;
  std::vector<BlockCells> shapes_;
  std::bitset<1 << kBlockCells> tileable_;

  std::array<const std::vector<Cell>*, 2> prefix_{};
  /// Further from the ends than this, the prefix is laid already.
  int longest_part_ = 0;
  std::vector<Cell> path_;
  /// By cell: the prefix has it.
  std::vector<bool> fixed_;
  std::array<BlockCells, kMaxBlocks> free_{};
  std::uint64_t budget_ = 0;
  const TourSink* sink_ = nullptr;
  Effort effort_;
};

}  // namespace

bool suits_quarte_engine(const Problem& problem) {
  return problem.quartes != Quartes::kAny && problem.symmetry != Turn::kQuarter &&
         problem.givens.empty() && splits_into_blocks(problem.board);
}

std::unique_ptr<Engine> make_quarte_engine(const Problem& problem) {
  return std::make_unique<QuarteEngine>(problem);
}

}  // namespace mkt

// Lays whole quartes, from both ends in turn.
//
// Write a number, counted from 0, as 4x + 2y + z. A regular quarte has one cell in each of its
// block's four ranks, so the ranks of a band (a row of blocks) have equal sums of x, and their
// colours give them equal sums of z. So they are magic just when the band's x have their average
// sum, and half of each rank has y = 1. The same goes for files. These few counters cost so much
// less than the domain solver's sets that they win, though they prune less.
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
  Blocks blocks = 0;
};

/// A quarte as the search meets it: from the end of the path that it extends.
struct Piece {
  Quarte cells{};
  int block = 0;
  BlockCells in_block = 0;
  /// For the ranks, then the files. Only the kinds that must be magic are looked at.
  std::array<int, 2> bands{};
  std::array<Counters, 2> counters{};
};

enum End { kLow, kHigh };

class QuarteEngine final : public Engine {
 public:
  explicit QuarteEngine(const Problem& problem)
      : board_(problem.board), path_(board_.size()), fixed_(board_.size()) {
    const int count = board_.size() / kQuarteLength;
    std::array<int, 2> first_band{};
    for (const int kind : {0, 1}) {
      if (!(kind == 0 ? problem.sums.ranks : problem.sums.files)) continue;
      const int length = kind == 0 ? board_.files() : board_.ranks();
      kinds_.push_back(kind);
      first_band[kind] = static_cast<int>(bands_.size());
      bands_.resize(bands_.size() + count / length,
                    {length, length * (count - 1) / 2, kNotOverdrawn + length / 2 * kEachByte});
    }
    for (const End end : {kLow, kHigh}) {
      starting_at_[end].resize(board_.size());
      after_[end].resize(board_.size());
      for (const Quarte& quarte : allowed_quartes(board_, problem.quartes)) {
        const Piece piece = piece_of(quarte, end, first_band);
        starting_at_[end][index(quarte[0])].push_back(piece);
        for (const Cell cell : board_.knight_moves(quarte[0])) {
          after_[end][index(cell)].push_back(piece);
        }
        for (const int kind : kinds_) bands_[piece.bands[kind]].blocks |= Blocks{1} << piece.block;
        if (end == kLow && piece.block == 0) shapes_.push_back(piece.in_block);
      }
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
    extend(0, board_.size() / kQuarteLength - 1);
    return effort_;
  }

 private:
  [[nodiscard]] Piece piece_of(const Quarte& quarte, End end, std::array<int, 2> first_band) const {
    const int band_row = board_.row(quarte[0]) / kQuarteLength;
    const int band_column = board_.column(quarte[0]) / kQuarteLength;
    Piece piece{.cells = quarte,
                .block = band_row * (board_.files() / kQuarteLength) + band_column,
                .bands = {first_band[0] + band_row, first_band[1] + band_column}};
    for (int i = 0; i < kQuarteLength; ++i) {
      const int row = board_.row(quarte[i]) % kQuarteLength;
      const int column = board_.column(quarte[i]) % kQuarteLength;
      const int y = end == kLow ? i / 2 : 1 - i / 2;
      piece.in_block |= 1U << (row * kQuarteLength + column);
      piece.counters[0] += Counters{1} << 8 * (2 * row + y);
      piece.counters[1] += Counters{1} << 8 * (2 * column + y);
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
    for (const int kind : kinds_) left &= bands_[piece.bands[kind]].counters - piece.counters[kind];
    return left == kNotOverdrawn && tileable_[free_[piece.block] ^ piece.in_block];
  }

  /// Lays the piece as quarte x with sign 1, and takes it back with sign -1.
  void lay(const Piece& piece, int x, int sign) {
    free_[piece.block] ^= piece.in_block;
    for (const int kind : kinds_) {
      Band& band = bands_[piece.bands[kind]];
      band.quartes -= sign;
      band.sum_of_x -= sign * x;
      band.counters -= static_cast<Counters>(sign) * piece.counters[kind];
    }
  }

  /// The quartes from `low` to `high` are missing.
  void extend(int low, int high) {
    const int last = board_.size() - 1;
    if (low > high) {
      const int join = low * kQuarteLength;
      if (board_.is_knight_move(path_[join - 1], path_[join]))
        (*sink_)(Tour::from_path(board_, path_));
      return;
    }
    const End end = low + high == last / kQuarteLength ? kLow : kHigh;
    const int x = end == kLow ? low : high;
    const int done = (end == kLow ? low : last / kQuarteLength - high) * kQuarteLength;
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

std::unique_ptr<Engine> make_quarte_engine(const Problem& problem) {
  return std::make_unique<QuarteEngine>(problem);
}

}  // namespace mkt

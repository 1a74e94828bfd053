#include "board/tilings.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace mkt {
namespace {

constexpr int kCorners = 4;

Board block_board() { return {kQuarteLength, kQuarteLength}; }

/// Adds the tilings that go on from the first `laid` quartes with some of `quartes`.
void complete_tiling(BlockTiling tiling, int laid, unsigned used, std::span<const Quarte> quartes,
                     std::vector<BlockTiling>& tilings) {
  if (laid == std::ssize(tiling)) return tilings.push_back(tiling);
  for (std::size_t i = 0; i < quartes.size(); ++i) {
    unsigned cells = 0;
    for (const Cell cell : quartes[i]) cells |= 1U << index(cell);
    if ((cells & used) != 0) continue;
    tiling[laid] = quartes[i];
    complete_tiling(tiling, laid + 1, used | cells, quartes.subspan(i + 1), tilings);
  }
}

TilingIndex index_of_tiling(BlockTiling tiling) {
  std::ranges::sort(tiling);
  const std::vector<BlockTiling>& all = block_tilings();
  return static_cast<TilingIndex>(std::ranges::lower_bound(all, tiling) - all.begin());
}

TilingIndex image_of_tiling(TilingIndex tiling, const Symmetry& symmetry) {
  const Board block = block_board();
  BlockTiling image = block_tilings()[tiling];
  for (Quarte& quarte : image) {
    for (Cell& cell : quarte) cell = symmetry.apply(block, cell);
    if (symmetry.reverses) std::ranges::reverse(quarte);
  }
  return index_of_tiling(image);
}

}  // namespace

bool can_be_tiled(const Problem& problem) {
  const Board& board = problem.board;
  const int across = std::min(board.ranks(), board.files()) / kQuarteLength;
  return problem.quartes != Quartes::kAny && problem.sums.ranks && problem.sums.files &&
         problem.symmetry == Turn::kNone && splits_into_blocks(board) && across > 1 &&
         across <= kMostBlocksAcross && board.size() <= kMostBlocks * block_board().size();
}

const std::vector<BlockTiling>& block_tilings() {
  static const std::vector<BlockTiling> kTilings = [] {
    const Board block = block_board();
    std::vector<Quarte> quartes = allowed_quartes(block, Quartes::kRegular);
    std::erase_if(quartes, [&](const Quarte& quarte) { return block.colour(quarte[0]) != 0; });
    std::ranges::sort(quartes);
    std::vector<BlockTiling> tilings;
    complete_tiling({}, 0, 0, quartes, tilings);
    return tilings;
  }();
  return kTilings;
}

// Three indexes below 322 fit 25 bits, and an odd factor maps those one to one.
BandCode code_of(std::span<const TilingIndex> band) {
  constexpr BandCode kScrambler = 20'737'779;
  BandCode code = 0;
  for (const TilingIndex block : band) code = code * kBlockTilings + block;
  return code * kScrambler % CodeRange().to;
}

BandStack::BandStack(const Board& board)
    : board_(board),
      is_transposed_(board.files() > board.ranks()),
      width_(std::min(board.ranks(), board.files()) / kQuarteLength),
      bands_(std::max(board.ranks(), board.files()) / kQuarteLength),
      order_{0, width_ - 1, blocks() - width_, blocks() - 1} {
  for (int block = 0; block < blocks(); ++block) {
    if (std::ranges::count(order_, block) == 0) order_.push_back(block);
  }
  const Board of_blocks(bands_, width_);
  for (const Symmetry& symmetry : symmetries_of(of_blocks)) {
    // Each flip swaps the colours, and so does reversing the tour.
    const bool keeps_colour = (symmetry.flips_rows != symmetry.flips_columns) == symmetry.reverses;
    if (!keeps_colour || symmetry == Symmetry()) continue;
    Image& image = images_.emplace_back(Image{symmetry, std::vector<int>(blocks()), {}});
    for (const Cell block : of_blocks.cells()) {
      image.source[index(symmetry.apply(of_blocks, block))] = index(block);
    }
    for (TilingIndex tiling = 0; tiling < kBlockTilings; ++tiling) {
      image.becomes.push_back(image_of_tiling(tiling, symmetry));
    }
    if (is_transposed_) std::swap(image.symmetry.flips_rows, image.symmetry.flips_columns);
  }
}

Cell BandStack::cell(int block, Cell in_block) const {
  const int along = block / width_ * kQuarteLength + index(in_block) / kQuarteLength;
  const int across = block % width_ * kQuarteLength + index(in_block) % kQuarteLength;
  return is_transposed_ ? board_.cell(across, along) : board_.cell(along, across);
}

Tour BandStack::tour_of(const Tiling& tiling, std::span<const int> places) const {
  std::vector<int> numbers(board_.size());
  for (int quarte = 0; quarte < quartes(); ++quarte) {
    int number = kQuarteLength * places[quarte];
    for (const Cell in_block : block_tilings()[tiling[quarte / 4]][quarte % 4]) {
      numbers[index(cell(quarte / 4, in_block))] = ++number;
    }
  }
  return {board_, std::move(numbers)};
}

Tiling BandStack::tiling_of(const Tour& tour) const {
  Tiling tiling{};
  for (int block = 0; block < blocks(); ++block) {
    std::vector<Cell> cells = block_board().cells();
    std::ranges::sort(cells, {}, [&](Cell in_block) { return tour.at(cell(block, in_block)); });
    BlockTiling quartes{};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      quartes[i / kQuarteLength][i % kQuarteLength] = cells[i];
    }
    tiling[block] = index_of_tiling(quartes);
  }
  return tiling;
}

std::strong_ordering BandStack::compare_with_images(const Tiling& tiling, int blocks) const {
  std::strong_ordering result = std::strong_ordering::less;
  for (const Image& image : images_) {
    std::strong_ordering order = std::strong_ordering::equal;
    for (int i = 0; i < blocks && std::is_eq(order); ++i) {
      order = tiling[order_[i]] <=> image.becomes[tiling[image.source[order_[i]]]];
    }
    if (std::is_gt(order)) return order;
    if (std::is_eq(order)) result = order;
  }
  return result;
}

std::strong_ordering BandStack::compare_corners_with_images(const Tiling& tiling) const {
  return compare_with_images(tiling, kCorners);
}

bool BandStack::is_least(const Tiling& tiling) const {
  return std::is_lteq(compare_with_images(tiling, blocks()));
}

Tour BandStack::representative(const Tour& tour) const {
  const bool is_on_colour = tour.at(cell_at(0)) % 2 == 1;
  const Tour own = is_on_colour ? tour : Symmetry{.reverses = true}.apply(tour);
  std::optional<Tour> least;
  const auto consider = [&](const Tour& image) {
    if (is_least(tiling_of(image)) && (!least || image < *least)) least = image;
  };
  consider(own);
  for (const Image& image : images_) consider(image.symmetry.apply(own));
  return least.value();
}

int BandStack::band_of_choice(int choice) const {
  if (choice < 2 * kDigitsOfABand) return choice % 2 == 0 ? 0 : bands_ - 1;
  return choice / kDigitsOfABand - 1;
}

std::vector<std::uint8_t> BandStack::choices_of(const Tour& tour) const {
  const Tiling tiling = tiling_of(tour);
  std::vector<BandCode> digit_worth(bands_, CodeRange().to);
  std::vector<std::uint8_t> choices;
  for (int choice = 0; choice < bands_ * kDigitsOfABand; ++choice) {
    const int band = band_of_choice(choice);
    digit_worth[band] /= kValuesOfADigit;
    const BandCode code = code_of(std::span(tiling).subspan(band * width_, width_));
    choices.push_back(code / digit_worth[band] % kValuesOfADigit);
  }
  return choices;
}

std::vector<CodeRange> BandStack::ranges_of(std::span<const std::uint8_t> choices) const {
  std::vector<CodeRange> ranges(bands_);
  for (int choice = 0; choice < std::ssize(choices); ++choice) {
    CodeRange& range = ranges[band_of_choice(choice)];
    const BandCode size = (range.to - range.from) / kValuesOfADigit;
    range.from += choices[choice] * size;
    range.to = range.from + size;
  }
  return ranges;
}

}  // namespace mkt

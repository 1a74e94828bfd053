// The engine by tilings, on pieces of its tree. Each is a fair sample of the whole.
#include <benchmark/benchmark.h>

#include <limits>

#include "enumerator/searcher.h"
#include "enumerator/tilings/bands.h"

namespace mkt {
namespace {

constexpr int kPieces = 32;

/// `whole` is the CPU seconds of the whole problem, at this pace.
void search_tilings(benchmark::State& state, const Problem& problem, int depth) {
  const auto searcher =
      make_searcher(problem, {.count_only = true, .tree = std::string(kTilingsTree)});
  std::vector<Prefix> pieces;
  pieces.reserve(kPieces);
  double share = kPieces;
  for (int i = 0; i < depth; ++i) share /= kValuesOfADigit;
  for (std::uint8_t i = 0; i < kPieces; ++i) {
    pieces.push_back({.low = {}, .high = {}, .choices = std::vector<std::uint8_t>(depth, i)});
  }
  std::uint64_t nodes = 0;
  for ([[maybe_unused]] auto round : state) {
    nodes = searcher->search(pieces, std::numeric_limits<std::uint64_t>::max() / 2).nodes;
  }
  using benchmark::Counter;
  state.counters["nodes"] = static_cast<double>(nodes);
  state.counters["whole"] = Counter(share, Counter::kIsIterationInvariantRate | Counter::kInvert);
}

/// What a process does before it can search. Only the latest table is kept, so each is made anew.
void list_bands(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    for (const int spare : {0, 1}) {
      benchmark::DoNotOptimize(tilings::bands_for(kMostBlocksAcross, Quartes::kRegular, spare));
    }
  }
}

Problem regular(Board board, bool closed, MagicDiagonals diagonals = MagicDiagonals::kFree) {
  return {.board = board,
          .sums = {.diagonals = diagonals},
          .closed = closed,
          .quartes = Quartes::kRegular};
}

BENCHMARK_CAPTURE(search_tilings, 12x8, regular({12, 8}, false), 2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(search_tilings, 12x12_closed, regular({12, 12}, true), 4)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(search_tilings, 12x12_diagonal, regular({12, 12}, false, MagicDiagonals::kBoth),
                  4)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(list_bands)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mkt

#include "partition/schedule/work_order.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "partition/ledger/entry.h"
#include "partition/ledger/measure.h"

namespace mkt {
namespace {

constexpr double kMaxBlocks = 16384;
constexpr std::uint64_t kMixer = 0x9e3779b97f4a7c15;

/// The block for a round, of `blocks`, a power of two. Reversing the bits visits both halves, then
/// all four quarters, and so on. A hash of the unit's `key` says for each part which half comes
/// first (Owen's scrambling), or the early blocks would all be alike in their last digits.
std::uint64_t block_in_round(std::uint64_t round, std::uint64_t blocks, std::uint64_t key) {
  std::uint64_t block = 0;
  for (std::uint64_t bit = 1; bit < blocks; bit *= 2) {
    std::uint64_t hash = (key + bit + block) * kMixer;
    hash = (hash ^ hash >> 32) * kMixer;
    block = 2 * block + (((round & bit) != 0 ? 1 : 0) ^ hash >> 63);
  }
  return block;
}

}  // namespace

std::deque<Stretch> order_work(const Tree& tree, const Region& region, std::uint64_t blocks,
                               const std::set<int>& dead_units, std::uint64_t variant) {
  std::deque<Stretch> work;
  std::vector<std::pair<std::uint64_t, int>> units;
  for (const Stretch& stretch : region.stretches()) {
    if (dead_units.contains(stretch.unit)) {
      work.push_back(stretch);
    } else if (units.empty() || units.back().second != stretch.unit) {
      // Without the factor, only the last bits of the keys would vary, and not their order.
      const std::uint64_t key = hash_text(tree.units()[stretch.unit].name);
      units.emplace_back(key ^ (variant * kMixer), stretch.unit);
    }
  }
  if (units.empty()) return work;
  std::sort(units.begin(), units.end());

  const std::uint64_t rounds = std::bit_floor(std::max<std::uint64_t>(1, blocks / units.size()));
  for (std::uint64_t round = 0; round < rounds; ++round) {
    for (const auto& [key, unit] : units) {
      const std::uint64_t block = block_in_round(round, rounds, key);
      const Stretch window{unit, block_start(tree, unit, block, rounds, Blocks::kOfEqualShare),
                           block_start(tree, unit, block + 1, rounds, Blocks::kOfEqualShare)};
      for (Stretch& part : region.within(window)) work.push_back(std::move(part));
    }
  }
  return work;
}

// A block should be a part of a job, so that a short run soon has enough of them to price its rest.
// A large pool needs more of them to start at full strength.
std::uint64_t blocks_for(double cpu_seconds, int workers) {
  constexpr double kBlockSeconds = 0.25;
  constexpr double kBlocksPerWorker = 16;
  constexpr double kShortestSeconds = 0.05;
  const double to_price = std::min(cpu_seconds / kBlockSeconds, kMaxBlocks);
  const double to_share = std::min(kBlocksPerWorker * workers, cpu_seconds / kShortestSeconds);
  return static_cast<std::uint64_t>(std::max({1.0, to_price, to_share}));
}

}  // namespace mkt

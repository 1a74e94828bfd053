#include "enumerator/bit_set.h"

#include <gtest/gtest.h>

#include <bitset>

#include "tests/enumerator/sample_jobs.h"

namespace mkt {
namespace {

template <int kWords>
void expect_to_act_as_a_bitset() {
  constexpr int kBits = kWords * kWordBits;
  const auto plain = [](const BitSet<kWords>& set) {
    std::bitset<kBits> bits;
    set.for_each([&](int bit) { bits.set(bit); });
    return bits;
  };
  samples::Dice dice(kWords);
  for (int by = 0; by < kBits; ++by) {
    BitSet<kWords> set;
    std::bitset<kBits> bits;
    for (int i = by % 2 == 0 ? dice.roll(0, 2) : 3 * by; i > 0; --i) {
      const int bit = dice.roll(0, kBits - 1);
      set |= BitSet<kWords>::of(bit);
      bits.set(bit);
    }
    EXPECT_EQ(plain(set << by), bits << by);
    EXPECT_EQ(plain(set >> by), bits >> by);
    EXPECT_EQ(set.has(by), bits[by]);
    EXPECT_EQ(set.size(), static_cast<int>(bits.count()));
    EXPECT_EQ(set.empty(), bits.none());
    EXPECT_EQ(set.has_several(), bits.count() > 1);
    if (bits.none()) continue;
    EXPECT_TRUE(bits[set.first()] && (bits << (kBits - set.first())).none());
  }
}

TEST(BitSet, ActsAsTheStandardOneDoes) {
  expect_to_act_as_a_bitset<1>();
  expect_to_act_as_a_bitset<2>();
  expect_to_act_as_a_bitset<3>();
}

}  // namespace
}  // namespace mkt

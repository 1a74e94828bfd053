// The constants that steer this kernel. They were tuned on 8x8, and change only its speed.
#pragma once

#include <array>

namespace mkt::weights {

/// By the number of moves that the judge leaves, the steps that a node gets before it branches.
inline constexpr std::array<int, 9> kMostSteps{0, 2, 4, 5, 6, 6, 6, 6, 6};
/// A node also branches when a step is to gain less than this share of the guide.
inline constexpr float kHopeless = 0.02F;
/// A root has no parent to learn from. So it is its own child this often, with so many steps each.
inline constexpr int kWarmUps = 4;
inline constexpr int kWarmUpSteps = 4;

/// The descent keeps the weights of lines divided by this, which makes the guide about as steep
/// along them as along those of cells.
inline constexpr float kLineScale = 0.09F;
/// The descent adds half this times the squared weights to the guide, and a child starts from its
/// parent's weights times kShrink. Both keep the weights from running off to where floats fail.
inline constexpr float kRidge = 0.002F;
inline constexpr float kShrink = 0.95F;
/// A step is this many times as long as Newton's, and changes no weight by more than kLongestStep.
inline constexpr float kStride = 1.05F;
inline constexpr float kFirstStride = 1.15F;
inline constexpr float kLongestStep = 2;
/// A trial that raises the guide by more than this is taken back.
inline constexpr float kSetback = 2;

/// The metric when nothing is known is this times the identity.
inline constexpr float kPlainMetric = 0.4F;
/// A guide above this promises a subtree so large that it pays to measure the metric afresh.
inline constexpr float kWorthMeasuring = 36;
/// Added to each measured curvature: steps are long, and the guide is far from quadratic.
inline constexpr float kDamping = 0.17F;

/// The tree below a move grows about as this power of its share of the walks.
inline constexpr float kGrowth = 0.2F;
/// How strongly branching prefers the end that has placed fewer numbers.
inline constexpr float kLevelling = 0.03F;

}  // namespace mkt::weights

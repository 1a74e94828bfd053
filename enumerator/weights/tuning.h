// The constants that steer this kernel. They were tuned on 8x8 unless they say otherwise, and
// change only its speed.
#pragma once

#include <array>

namespace mkt::weights {

/// By the number of moves that the judge leaves, the steps that a node gets before it branches.
inline constexpr std::array<int, 9> kUsualSteps{0, 2, 2, 2, 3, 3, 3, 3, 3};
/// With a guide above this it gets one more, since many nodes will start from its weights.
inline constexpr float kWorthAnotherStep = 21;
/// It branches sooner when a step is to gain less than this share of the guide.
inline constexpr float kHopeless = 0.02F;
/// It goes on, to kMostSteps, while the heaviest walk exceeds a tour by less than this many times
/// the last step's gain. Such a node is often refuted whole, which saves records too.
inline constexpr float kWithinReach = 2.5F;
inline constexpr int kMostSteps = 8;
/// A root has no parent to learn from. So it is its own child this often, with so many steps each.
inline constexpr int kWarmUps = 4;
inline constexpr int kWarmUpSteps = 4;

/// The descent keeps the weights of lines divided by this, which makes the guide about as steep
/// along them as along those of cells.
inline constexpr float kLineScale = 0.09F;
/// Past 64 cells the scale falls as the numbers grow. Under the half turn, where each number counts
/// on twice the lines, it is multiplied by this. Both were tuned on 6x12, 8x10, 8x12 and 10x10.
inline constexpr float kLineScaleOfATurn = 0.6F;
/// The descent adds half this times the squared weights to the guide, and a child starts from its
/// parent's weights times kShrink. Both keep the weights from running off to where floats fail.
inline constexpr float kRidge = 0.002F;
inline constexpr float kShrink = 0.95F;
/// A node that the judge lets stand has a walk as heavy as a tour, so its true guide is positive.
/// If it seems not to be, the floats have failed, and the descent would drive them further that
/// way. Its children then start from weights that are much smaller. Both were tuned on 6x12.
inline constexpr float kLeastSaneGuide = 2;
inline constexpr float kShrinkWhenAstray = 0.4F;
/// A step is this many times as long as Newton's, and changes no weight by more than kLongestStep.
/// The guide is far from quadratic, so a step that promises a fall f is divided by 1 + kDoubt f.
inline constexpr float kStride = 1.05F;
inline constexpr float kFirstStride = 1.15F;
inline constexpr float kLongestStep = 3.3F;
inline constexpr float kDoubt = 0.037F;
/// The judge tries the weights this many steps on. It minds only the heaviest walk, so it gains
/// from going further than is good for the guide.
inline constexpr float kJudgedStep = 1.4F;
/// A trial that raises the guide by more than this is taken back.
inline constexpr float kSetback = 2;

/// The metric when nothing is known is this times the identity.
inline constexpr float kPlainMetric = 0.4F;
/// A child has fewer walks than its parent, and so a flatter guide: its metric is larger by this.
inline constexpr float kFlattening = 1.01F;
/// The metric learns this share of the length that the last step suggests for its direction: too
/// long a step costs more than too short a one.
inline constexpr float kCaution = 0.78F;
/// A guide above this promises a subtree so large that it pays to measure the metric afresh.
inline constexpr float kWorthMeasuring = 37;
/// A root inherits no metric, so there it pays sooner.
inline constexpr float kWorthMeasuringAtRoot = 28;
/// Past 64 cells, and with no turn, a subtree of one size has a guide that is so much higher.
inline constexpr float kHigherPast64Cells = 5;
/// Past 64 cells the metric may grow so large in one direction that kLongestStep stops all the
/// others, and a whole subtree branches with no descent. So it is reset when a first step is to
/// gain less than this share of the guide. Both were tuned on 6x12.
inline constexpr float kStalled = 0.004F;
/// Added to each measured curvature: steps are long, and the guide is far from quadratic.
inline constexpr float kDamping = 0.13F;

/// The search below a root whose guide is v takes about exp(slope (v - zero)) nodes.
struct ForecastLine {
  float slope;
  float zero;
};
/// For 8x8 with magic ranks and files that is mostly right within a factor of two, and with magic
/// diagonals it is up to four times too much.
inline constexpr ForecastLine kForecast{0.353F, 14.2F};
/// Fitted on magic 6x12 and 8x10, and under the half turn on 6x12 to 10x12. They are mostly right
/// within a factor of three.
inline constexpr ForecastLine kForecastPast64Cells{0.353F, 19};
inline constexpr ForecastLine kForecastOfATurn{0.55F, 19};

/// The tree below a move grows about as this power of its share of the walks.
inline constexpr float kGrowth = 0.2F;
/// How strongly branching prefers the end that has placed fewer numbers.
inline constexpr float kLevelling = 0.03F;

}  // namespace mkt::weights

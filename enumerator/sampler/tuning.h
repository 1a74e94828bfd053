// The constants that steer a sample. They change how far samples scatter, and never their mean.
//
// They were chosen by following known tours of 6x8, 4x18 and 8x8 through samples, for the least
// weight at the end, and by the scatter on 10x10.
#pragma once

namespace mkt::sampler {

/// The steps of the descent for a node that starts from its parent's weights, and for a root. More
/// would lower the bound further, but tell no better where the tours are.
inline constexpr int kSteps = 4;
inline constexpr int kRootSteps = 12;
/// The descent adds half this times the squared weights, which keeps them from running off.
inline constexpr float kRidge = 0.01F;
/// The metric when nothing is known is this times the identity.
inline constexpr float kPlainMetric = 0.35F;
inline constexpr float kLongestStep = 2;
/// The most that a line's slope may change a weight from one head to the other.
inline constexpr float kSteepest = 24;

/// What the guess takes from the bound for each piece of path. See prospect_of().
inline constexpr float kLossOfAPiece = 0.6F;
/// The power of a line's variance that divides the guess. Independent lines would give a half, but
/// most magic tours have strands that run side by side, and meet many sums at once.
inline constexpr float kLossOfALine = 0.25F;

/// A node's chance follows this power of the guess. Where tours are rare, the guess is poorer.
inline constexpr double kTrustWithoutSums = 0.8;
inline constexpr double kTrustWithSums = 0.5;
/// The tree below a move grows about as this power of its share of the walks.
inline constexpr float kGrowth = 0.25F;
/// How strongly branching prefers the end that has placed fewer numbers.
inline constexpr float kLevelling = 0.02F;

/// The search of small nodes should cost so many times what the guide does.
inline constexpr double kSearchForEachGuide = 4;
/// A mirrored tour is free in so many numbers, in its middle.
inline constexpr int kFreeCells = 32;

}  // namespace mkt::sampler

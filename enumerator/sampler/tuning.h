// The constants that steer a sample. They change how far samples scatter, and never their mean.
//
// They were chosen by following known tours of 6x8, 4x18 and 8x8 through samples, for the least
// weight at the end, and by the scatter on 10x10.
#pragma once

namespace mkt::sampler {

/// The steps of the descent for a node that starts from its parent's weights. More would lower the
/// bound further, but tell no better where the tours are. A root gets so many rounds of them.
inline constexpr int kSteps = 4;
inline constexpr int kRootRounds = 3;

/// What the guess takes from the bound for each piece of path. See prospect_of().
inline constexpr double kLossOfAPiece = 0.6;
/// The power of a line's variance that divides the guess. Independent lines would give a half, but
/// most magic tours have strands that run side by side, and meet many sums at once.
inline constexpr double kLossOfALine = 0.25;

/// A node's chance follows this power of the guess. Where tours are rare, the guess is poorer.
inline constexpr double kTrustWithoutSums = 0.8;
inline constexpr double kTrustWithSums = 0.5;

/// The search of small nodes should cost so many times what the guide does.
inline constexpr double kSearchForEachGuide = 4;
/// A mirrored tour is free in so many numbers, in its middle.
inline constexpr int kFreeCells = 32;

}  // namespace mkt::sampler

// The end pair of a tour, which a unit of a problem stands for.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "board/problem.h"

namespace mkt {

/// The cells of the first and the last number.
struct Ends {
  Cell first;
  Cell last;

  friend auto operator<=>(const Ends&, const Ends&) = default;
};

Ends ends_of(const Tour& tour);

Ends image_of(Ends ends, const Board& board, const Symmetry& symmetry);

/// The same for all the end pairs of one unit, under the problem's group.
Ends least_image(Ends ends, const Board& board, std::span<const Symmetry> group);

/// In ascending order: each pair that is its least_image(), and whose colours differ just if N is
/// even.
std::vector<Ends> least_ends(const Problem& problem);

/// Nothing, unless the problem gives both the first and the last number.
std::optional<Ends> given_ends(const Problem& problem);

/// The problem with those two numbers given. Nothing, if they plainly contradict it.
std::optional<Problem> with_ends(Problem problem, Ends ends);

}  // namespace mkt

// What the user asks for. The set of tours that solve a problem depends on nothing else.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "board/board.h"
#include "board/quartes.h"
#include "board/symmetry.h"
#include "board/tour.h"
#include "board/turn.h"

namespace mkt {

enum class MagicDiagonals { kFree, kAtLeastOne, kBoth };

/// The kinds of line that must be magic.
struct Sums {
  bool ranks = true;
  bool files = true;
  MagicDiagonals diagonals = MagicDiagonals::kFree;

  friend bool operator==(const Sums&, const Sums&) = default;
};

/// What the sums of a semi-magic tour are like in the direction that is not magic.
enum class SemiMagicKind {
  kAny,
  kQuasi,  ///< there are just two different sums
  kNear,   ///< there are just three, and one is the magic sum
};

/// A sum for each rank from the top, or each file from the left. A line without one is free.
using SumList = std::vector<std::optional<int>>;

/// A line, and what its numbers (counted from 1) must add to.
struct LineSum {
  Line line;
  int sum;
};

/// A number, counted from 1, that must stand on a cell.
struct Given {
  Cell cell;
  int number;

  friend auto operator<=>(const Given&, const Given&) = default;
};

struct Problem {
  Board board{8, 8};
  Sums sums{};
  /// The two diagonals add to these, in either order, the smaller stored first. With it,
  /// `sums.diagonals` is kFree.
  std::optional<std::array<int, 2>> diagonal_sums{};
  /// Leaves out tours in which a further kind of line is magic too.
  bool strict = false;
  bool closed = false;
  /// In ascending order.
  std::vector<Given> givens{};
  /// The path is closed, whatever `closed` says, and this turn maps it onto itself.
  Turn symmetry = Turn::kNone;
  Quartes quartes = Quartes::kAny;
  /// Other than kAny, it needs just one of `sums.ranks` and `sums.files`.
  SemiMagicKind kind = SemiMagicKind::kAny;
  /// At least so many ranks and files are magic. It is 0 unless that is more than `sums` asks for.
  int magic_lines = 0;
  /// Empty, or a list that is neither all free nor all magic. With it, `sums.ranks` is false.
  SumList rank_sums{};
  /// Likewise.
  SumList file_sums{};

  friend bool operator==(const Problem&, const Problem&) = default;
};

/// The problem in the standard form that its members describe. Throws InputError if it makes no
/// sense, or if its givens contradict it; the message then names `givens_file`, if there is one.
Problem validated(Problem problem, std::string_view givens_file = {});

/// It wants a magic diagonal, or lists the diagonals' sums.
bool asks_for_diagonals(const Problem& problem);

/// It asks for a symmetry or for quartes.
bool is_restricted(const Problem& problem);

/// The definition of a solution, for a numbering that is known to be a knight's tour.
bool solves(const Tour& tour, const Problem& problem);

/// The problem whose solutions are the images of this one's.
Problem image_of(Problem problem, const Symmetry& symmetry);

/// The symmetries that map solutions to solutions, the identity first.
std::vector<Symmetry> group_of(const Problem& problem);

/// The line sums that a search may prune with. Every solution meets all the sums of exactly one
/// case. There are two cases for unequal diagonal sums, and none when a magic sum is not whole.
/// They leave out `kind` and `magic_lines`, which fix the sum of no line in particular.
std::vector<std::vector<LineSum>> sum_cases(const Problem& problem);

}  // namespace mkt

// What kind of tour a tour is, in G. P. Jelliss's terms. docs/catalogue.md defines each.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/magic_kind.h"
#include "board/tour.h"

namespace mkt {

/// What maps the drawn path onto itself.
enum class PathSymmetry { kNone, kMirror, kHalfTurn, kQuarterTurn };

std::string_view name_of(PathSymmetry symmetry);

struct Classification {
  /// Top first; left first; the diagonal from top left first. Only a square has diagonals.
  std::vector<int> rank_sums{};
  std::vector<int> file_sums{};
  std::vector<int> diagonal_sums{};
  bool ranks_magic = false;
  bool files_magic = false;
  int magic_diagonals = 0;
  /// How far the two diagonals are from the magic sum, added up.
  std::optional<int> diagonal_distance{};
  /// Euler's kind: on an odd square, the rank, file and diagonals through the centre are magic.
  bool centre_magic = false;
  MagicKind kind = MagicKind::kNone;

  bool closed = false;
  PathSymmetry symmetry = PathSymmetry::kNone;
  /// For a closed tour with magic ranks or files: what can be added to every number, modulo N,
  /// and leave those lines magic.
  std::vector<int> magic_shifts{};
  /// Those of them that leave each magic diagonal magic too. Empty if no diagonal is magic.
  std::vector<int> diagonal_shifts{};
  /// Magic, and one of those shifts gives another arithmetic class.
  bool cyclic = false;
  /// The count of each QuarteKind, where 4x4 blocks fill the board.
  std::optional<std::array<int, 4>> quartes{};
  /// The leap from 1 to N, such as "27"; or "00" for a cyclic tour. "3,11" on a large board.
  std::string code{};
  /// The cells of 1 and of N, such as "a8-c1".
  std::string ends{};

  [[nodiscard]] bool is_magic() const { return ranks_magic && files_magic; }
  [[nodiscard]] bool is_regular() const;
};

/// The numbering must be a knight's tour.
Classification classify(const Grid& tour);

/// Only the sums, and what follows from them. The grid may hold any numbers, and blanks.
Classification classify_sums(const Grid& grid);

}  // namespace mkt

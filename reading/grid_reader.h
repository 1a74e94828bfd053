// Reads tours as people paste and save them. docs/layouts.md lists the layouts.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/problem.h"
#include "board/tour.h"

namespace mkt {

inline constexpr std::size_t kMaxTourFileBytes = std::size_t{256} << 20;

/// Something that stands in a file where a tour should. It may be broken: verify it.
template <typename Numbering>
struct Found {
  /// Numbered from 1, whatever the file does.
  Numbering grid;
  /// Where it starts, counted from 1.
  long line = 0;
  /// The heading or comment above it, if any. It is the user's text: escape it.
  std::string title{};
  /// What the reader had to decide, such as "numbered from 0". Tell the user.
  std::vector<std::string> notes{};
  /// Faults that the grid cannot show: a list of cells that names one twice.
  std::vector<std::string> faults{};
  /// What could not be read, such as "c2 on line 7 is '5 3'". The functions below throw instead.
  std::vector<std::string> bad_cells{};
  /// The file's own number for the first cell of the path: 0 or 1.
  int first = 1;
};

using FoundTour = Found<Tour>;

/// A partly filled grid.
struct PartialGrid {
  Board board;
  /// In ascending order. Each number is from 1 to N, and stands once.
  std::vector<Given> givens{};
  /// They name whatever in the file has numbers that are no givens. Tell the user.
  std::vector<std::string> notes{};
};

// All of these throw InputError for input that is ambiguous, unreadable or past a limit.

/// Every tour in the text, in order. There may be none.
std::vector<FoundTour> read_tours(std::string_view bytes);

/// The one grid of the text, in which `.`, `0`, `-1`, `_` or an empty table cell is a blank.
/// `board` only tells whether the empty rows and columns of a table belong to the grid.
PartialGrid read_partial_grid(std::string_view bytes, const std::optional<Board>& board = {});

/// The same for a file, which errors then name. "-" is standard input.
std::vector<FoundTour> read_tour_file(const std::string& path);
PartialGrid read_partial_grid_file(const std::string& path, const std::optional<Board>& board = {});

}  // namespace mkt

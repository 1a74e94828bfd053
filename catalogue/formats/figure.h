// Pictures of tours, laid out once for every format. svg.h and tikz.h only spell them out.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.h"

namespace mkt {

enum class Style {
  kNumbers,  ///< the arithmetical form, with its sums
  kPath,     ///< the geometrical form
  kQuartes,  ///< each quarte in the colour of its kind
  kJelliss,  ///< the numbers 4k+2 and 4k+3 in colour
};

/// Reads "numbers", "path", "quartes" or "jelliss". Throws InputError.
Style parse_style(std::string_view name);

namespace figure {

/// All lengths are in units of which a cell has this many.
inline constexpr int kCell = 36;
/// Around each board, for its labels and sums.
inline constexpr int kLeft = 28;
inline constexpr int kRight = 44;
inline constexpr int kAbove = 26;
inline constexpr int kBelow = 40;
inline constexpr int kLargeText = 15;
inline constexpr int kSmallText = 12;
inline constexpr int kDotRadius = 5;

struct Colour {
  std::string_view name;
  /// Six hexadecimal digits.
  std::string_view rgb;
};

inline constexpr Colour kInk{"ink", "1d2433"};
inline constexpr Colour kFaint{"faint", "667085"};

/// Every colour that a panel may have.
std::span<const Colour> palette();

/// Rightwards and downwards from the board's top left corner.
struct Spot {
  int x;
  int y;
};

struct Stroke {
  std::vector<Spot> spots;
  Colour colour;
  int thickness;
  bool is_dotted = false;
};

/// Where a path starts, or as a ring, where it ends.
struct Dot {
  Spot centre;
  bool is_ring;
};

/// Its text is letters and digits, which need no escaping.
struct Label {
  Spot centre;
  std::string text;
  int size;
  Colour colour;
  bool is_bold = false;
};

/// An entry of a legend.
struct Key {
  Colour colour;
  std::string_view text;
};

/// One board in one style. The members are in the order of painting.
struct Panel {
  Colour shade;
  /// The top left corners of the cells in that colour.
  std::vector<Spot> shaded{};
  std::vector<Stroke> strokes{};
  std::vector<Dot> dots{};
  std::vector<Label> labels{};
  /// Centred under the board.
  std::vector<Key> legend{};
};

/// A line above the panels. It may be the user's text: escape it.
struct CaptionLine {
  std::string text;
  bool is_bold;
};

/// A tour's panels, side by side.
struct Row {
  std::vector<CaptionLine> caption;
  /// Of each board, without its margins.
  int board_width;
  int board_height;
  std::vector<Panel> panels;

  [[nodiscard]] int panel_width() const { return kLeft + board_width + kRight; }
  [[nodiscard]] int width() const { return panel_width() * static_cast<int>(panels.size()); }
  [[nodiscard]] Spot legend_centre() const { return {board_width / 2, board_height + 14}; }
};

/// The grid is a knight's tour, or a part of one with blanks for the rest.
Row lay_out(const Grid& grid, std::span<const Style> styles, std::vector<CaptionLine> caption);

}  // namespace figure
}  // namespace mkt

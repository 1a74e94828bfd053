// Pictures of tours, laid out once for every format. svg.h and tikz.h only spell them out.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.h"

namespace mkt {

enum class Style {
  kNumbers,  ///< the arithmetical form, with its sums
  kPath,     ///< the geometrical form
  kQuartes,  ///< each quarte in the colour and line of its kind
  kJelliss,  ///< the numbers 4k+2 and 4k+3 shaded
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
  /// Takes its place in black and white: from 0 for black to 255 for white.
  int grey = 0;
};

inline constexpr Colour kInk{"ink", "1d2433"};
inline constexpr Colour kFaint{"faint", "667085", 85};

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
  /// The lengths of dashes and gaps in turn, before their round ends are added. Empty if solid.
  std::vector<int> dashes{};
};

/// Where a path starts, or as a ring, where it ends.
struct Dot {
  Spot centre;
  bool is_ring;
};

enum class Face { kPlain, kBold, kItalic };

/// Its text is letters and digits, which need no escaping.
struct Label {
  Spot centre;
  std::string text;
  int size;
  Colour colour;
  Face face = Face::kPlain;
};

/// One board in one style. The members are in the order of painting.
struct Panel {
  Colour shade;
  /// The top left corners of the cells in that colour.
  std::vector<Spot> shaded{};
  std::vector<Stroke> strokes{};
  std::vector<Dot> dots{};
  std::vector<Label> labels{};
};

/// A line above the panels. It may be the user's text: escape it.
struct CaptionLine {
  std::string text;
  bool is_bold;
};

struct Margins {
  int left = kLeft;
  int right = kRight;
  int above = kAbove;
  int below = kBelow;
};

constexpr Spot corner_of(Point cell) { return {cell.column * kCell, cell.row * kCell}; }
constexpr Spot centre_of(Point cell) {
  return {corner_of(cell).x + kCell / 2, corner_of(cell).y + kCell / 2};
}

/// Names the ranks on the left of the board, and the files above it.
void add_coordinates(Panel& panel, int ranks, int files);

/// A tour's panels, side by side.
struct Row {
  std::vector<CaptionLine> caption;
  /// Of each board, without its margins.
  int board_width;
  int board_height;
  std::vector<Panel> panels;
  Margins margins{};

  [[nodiscard]] int panel_width() const { return margins.left + board_width + margins.right; }
  [[nodiscard]] int width() const { return panel_width() * static_cast<int>(panels.size()); }
};

/// What is drawn of a tour.
struct Look {
  std::vector<Style> styles;
  bool has_sums = true;
  bool has_coordinates = true;
};

/// The grid is a knight's tour, or a part of one with blanks for the rest.
Row lay_out(const Grid& grid, const Look& look, std::vector<CaptionLine> caption);

/// A whole picture.
struct Sheet {
  std::vector<Row> rows;
  /// It stands once, at the top. It may be the user's text: escape it.
  std::string title{};
  /// How many rows stand side by side. Without it, each stands alone and has its own width.
  std::optional<int> columns{};
  bool is_black_and_white = false;
};

/// Rows that stand side by side, with the tops of their boards level.
struct Band {
  std::span<const Row> rows;
  /// The room for each row and its caption.
  int column_width;
  /// That of a full band, which the last may not be.
  int width;
  /// Of the tallest board, with the margin below it.
  int depth;
};

/// From the top down.
std::vector<Band> bands_of(const Sheet& sheet);

}  // namespace figure
}  // namespace mkt

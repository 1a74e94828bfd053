#include "catalogue/formats/figure.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "board/quartes.h"
#include "support/error.h"

namespace mkt {

Style parse_style(std::string_view name) {
  constexpr std::array<std::string_view, 4> kNames{"numbers", "path", "quartes", "jelliss"};
  const auto* found = std::find(kNames.begin(), kNames.end(), name);
  if (found != kNames.end()) return static_cast<Style>(found - kNames.begin());
  throw InputError(
      fmt::format("'{}' is not a style: choose numbers, path, quartes or jelliss", name));
}

namespace figure {
namespace {

constexpr int kLabelOffset = -12;

constexpr Colour kMagic{"magic", "0b6b4f"};
constexpr Colour kDarkCell{"dark", "eee9df", 232};
constexpr Colour kResidue{"residue", "f5c45e", 195};
constexpr Colour kPale{"pale", "b8bec9", 170};
/// By QuarteKind. From Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array<Colour, 4> kQuarteColours{{{"square", "0072b2", 0},
                                                {"diamond", "d55e00", 0},
                                                {"beverley", "009e73", 0},
                                                {"irregular", "cc79a7", 120}}};

/// A picture may be printed without its colours, so each kind also has a line of its own.
Stroke quarte_pen(std::size_t kind) {
  const std::array<std::vector<int>, 4> dashes{{{}, {7, 7}, {0, 6}, {14, 6, 0, 6}}};
  return {{}, kQuarteColours.at(kind), 3, dashes.at(kind)};
}

/// An entry of a legend: a piece of the pen's line, with the text below it.
struct Key {
  Stroke pen;
  std::string_view text;
};

Stroke stroke_through(std::span<const Point> points, Stroke pen) {
  for (const Point point : points) pen.spots.push_back(centre_of(point));
  return pen;
}

/// The largest size, up to `most`, at which the number fits a cell.
int text_size(int number, int most) {
  constexpr int kSizeOfOneDigit = 52;
  return std::min<int>(most, kSizeOfOneDigit / std::ssize(std::to_string(number)));
}

/// Cells with consecutive numbers. A whole tour is one run.
struct Run {
  int first_number;
  std::vector<Point> points;
};

std::vector<Run> runs_of(const Grid& grid) {
  std::vector<std::optional<Point>> by_number(grid.size() + 1);
  for (int i = 0; i < grid.size(); ++i) {
    if (grid.numbers()[i] != Grid::kBlank) by_number.at(grid.numbers()[i]) = grid.point(i);
  }
  std::vector<Run> runs;
  for (int number = 1; number <= grid.size(); ++number) {
    if (!by_number[number]) continue;
    if (!by_number[number - 1]) runs.push_back({number, {}});
    runs.back().points.push_back(*by_number[number]);
  }
  return runs;
}

class Painter {
 public:
  Painter(const Grid& grid, const Look& look) : grid_(grid), look_(look), runs_(runs_of(grid)) {}

  [[nodiscard]] Panel paint(Style style) const {
    Panel panel = board(style == Style::kJelliss);
    if (look_.has_coordinates) add_coordinates(panel, grid_.ranks(), grid_.files());
    switch (style) {
      case Style::kNumbers:
        add_numbers(panel);
        if (look_.has_sums) add_sums(panel);
        break;
      case Style::kPath:
        add_path(panel, kInk, 2);
        add_closing_move(panel);
        break;
      case Style::kQuartes:
        add_path(panel, kPale, 1);
        add_quartes(panel);
        break;
      case Style::kJelliss:
        add_numbers(panel);
        add_legend(panel, {{{{}, kResidue, 9}, "4k+2 and 4k+3"}});
        break;
    }
    return panel;
  }

 private:
  [[nodiscard]] Panel board(bool by_residue) const {
    Panel panel{by_residue ? kResidue : kDarkCell};
    for (int i = 0; i < grid_.size(); ++i) {
      const Point point = grid_.point(i);
      if (by_residue ? grid_.at(point) % 4 >= 2 : (point.row + point.column) % 2 == 1) {
        panel.shaded.push_back(corner_of(point));
      }
    }
    return panel;
  }

  void add_numbers(Panel& panel) const {
    const int size = text_size(grid_.size(), kLargeText);
    for (int i = 0; i < grid_.size(); ++i) {
      const int number = grid_.numbers()[i];
      if (number == Grid::kBlank) continue;
      const bool is_end = number == 1 || number == grid_.size();
      panel.labels.push_back({centre_of(grid_.point(i)), std::to_string(number), size, kInk,
                              is_end ? Face::kBold : Face::kPlain});
    }
  }

  /// A line with a blank has no sum yet.
  void add_sum(Panel& panel, Spot spot, Point start, Point step, int length) const {
    int sum = 0;
    for (int i = 0; i < length; ++i) {
      const int number = grid_.at({start.row + i * step.row, start.column + i * step.column});
      if (number == Grid::kBlank) return;
      sum += number;
    }
    const int twice_magic = grid_.twice_magic_sum(length);
    const bool is_magic = 2 * sum == twice_magic;
    panel.labels.push_back({spot, std::to_string(sum),
                            text_size(std::max(sum, twice_magic / 2), kSmallText),
                            is_magic ? kMagic : kFaint, is_magic ? Face::kPlain : Face::kItalic});
  }

  void add_sums(Panel& panel) const {
    const int right = grid_.files() * kCell + 20;
    const int below = grid_.ranks() * kCell + 14;
    for (int row = 0; row < grid_.ranks(); ++row) {
      add_sum(panel, {right, centre_of({row, 0}).y}, {row, 0}, {0, 1}, grid_.files());
    }
    for (int column = 0; column < grid_.files(); ++column) {
      add_sum(panel, {centre_of({0, column}).x, below}, {0, column}, {1, 0}, grid_.ranks());
    }
    if (!grid_.is_square()) return;
    add_sum(panel, {right, below}, {0, 0}, {1, 1}, grid_.ranks());
    add_sum(panel, {right, kLabelOffset}, {0, grid_.files() - 1}, {1, -1}, grid_.ranks());
  }

  void add_path(Panel& panel, Colour colour, int thickness) const {
    for (const Run& run : runs_) {
      if (run.points.size() > 1) {
        panel.strokes.push_back(stroke_through(run.points, {{}, colour, thickness}));
        panel.dots.push_back({centre_of(run.points.back()), true});
      }
      panel.dots.push_back({centre_of(run.points.front()), false});
    }
  }

  void add_closing_move(Panel& panel) const {
    if (grid_.blanks() > 0) return;
    const std::array ends{runs_.back().points.back(), runs_.front().points.front()};
    if (!is_knight_move(ends[0], ends[1])) return;
    panel.strokes.push_back(stroke_through(ends, {{}, kInk, 2, {2, 5}}));
  }

  void add_quartes(Panel& panel) const {
    std::array<bool, kQuarteColours.size()> is_used{};
    for (const Run& run : runs_) {
      const std::size_t lead =
          (kQuarteLength - (run.first_number - 1) % kQuarteLength) % kQuarteLength;
      for (std::size_t i = lead; i + kQuarteLength <= run.points.size(); i += kQuarteLength) {
        const auto quarte = std::span(run.points).subspan(i, kQuarteLength);
        const auto kind = static_cast<std::size_t>(
            splits_into_blocks(grid_) ? quarte_kinds(quarte).front() : QuarteKind::kIrregular);
        panel.strokes.push_back(stroke_through(quarte, quarte_pen(kind)));
        is_used.at(kind) = true;
      }
    }
    std::vector<Key> keys;
    for (std::size_t kind = 0; kind < is_used.size(); ++kind) {
      if (!is_used.at(kind)) continue;
      keys.push_back({quarte_pen(kind), name_of(static_cast<QuarteKind>(kind))});
    }
    add_legend(panel, std::move(keys));
  }

  /// Centred under the board, in as many lines as its width needs.
  void add_legend(Panel& panel, std::vector<Key> keys) const {
    constexpr int kKeyWidth = 2 * kCell;
    constexpr int kKeyHeight = 32;
    constexpr int kHalfSample = 20;
    const int on_line = std::min<int>(std::ssize(keys), std::max(1, grid_.files() / 2));
    for (int i = 0; i < std::ssize(keys); ++i) {
      const int x = (grid_.files() * kCell + (2 * (i % on_line) + 1 - on_line) * kKeyWidth) / 2;
      const int y = grid_.ranks() * kCell + 12 + i / on_line * kKeyHeight;
      keys[i].pen.spots = {{x - kHalfSample, y}, {x + kHalfSample, y}};
      panel.strokes.push_back(std::move(keys[i].pen));
      panel.labels.push_back({{x, y + 14}, std::string(keys[i].text), kSmallText, kFaint});
    }
  }

  const Grid& grid_;
  const Look& look_;
  std::vector<Run> runs_;
};

/// A side keeps its usual margin only if a label stands there.
Margins margins_for(const Row& row) {
  constexpr int kBare = 10;
  constexpr int kUnderLabel = 14;
  Margins margins{kBare, kBare, kBare, kBare};
  for (const Panel& panel : row.panels) {
    for (const Label& label : panel.labels) {
      const auto [x, y] = label.centre;
      if (x < 0) margins.left = kLeft;
      if (x > row.board_width) margins.right = kRight;
      if (y < 0) margins.above = kAbove;
      if (y > row.board_height) {
        margins.below = std::max({margins.below, kBelow, y - row.board_height + kUnderLabel});
      }
    }
  }
  return margins;
}

/// A caption needs room for a tour's name; and where no column is beside it, for a short sentence.
int room_for(const Row& row, const Sheet& sheet) {
  if (row.caption.empty()) return row.width();
  return std::max(row.width(), (sheet.columns ? 5 : 10) * kCell);
}

}  // namespace

std::span<const Colour> palette() {
  static constexpr std::array kAll{kInk,
                                   kFaint,
                                   kMagic,
                                   kDarkCell,
                                   kResidue,
                                   kPale,
                                   kQuarteColours[0],
                                   kQuarteColours[1],
                                   kQuarteColours[2],
                                   kQuarteColours[3]};
  return kAll;
}

void add_coordinates(Panel& panel, int ranks, int files) {
  const auto add = [&](Spot centre, std::string text) {
    panel.labels.push_back({centre, std::move(text), kSmallText, kFaint});
  };
  for (int row = 0; row < ranks; ++row) {
    add({kLabelOffset, centre_of({row, 0}).y}, std::to_string(ranks - row));
  }
  for (int column = 0; column < files; ++column) {
    add({centre_of({0, column}).x, kLabelOffset}, file_letters(column));
  }
}

Row lay_out(const Grid& grid, const Look& look, std::vector<CaptionLine> caption) {
  Row row{std::move(caption), grid.files() * kCell, grid.ranks() * kCell, {}};
  const Painter painter(grid, look);
  for (const Style style : look.styles) row.panels.push_back(painter.paint(style));
  row.margins = margins_for(row);
  return row;
}

std::vector<Band> bands_of(const Sheet& sheet) {
  int widest = 0;
  for (const Row& row : sheet.rows) widest = std::max(widest, room_for(row, sheet));
  const std::size_t columns = std::min<std::size_t>(sheet.columns.value_or(1), sheet.rows.size());

  std::vector<Band> bands;
  for (std::span<const Row> rest = sheet.rows; !rest.empty();) {
    const std::span<const Row> rows = rest.first(std::min(columns, rest.size()));
    rest = rest.subspan(rows.size());
    const int column_width = sheet.columns ? widest : room_for(rows.front(), sheet);
    int depth = 0;
    for (const Row& row : rows) depth = std::max(depth, row.board_height + row.margins.below);
    bands.push_back({rows, column_width, column_width * static_cast<int>(columns), depth});
  }
  return bands;
}

}  // namespace figure
}  // namespace mkt

#include "catalogue/formats/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "board/quartes.h"
#include "catalogue/formats/text.h"
#include "catalogue/grid_writer.h"
#include "support/error.h"

namespace mkt {
namespace {

constexpr int kCell = 36;
/// Around each board, for its labels and sums.
constexpr int kLeft = 28;
constexpr int kRight = 44;
constexpr int kAbove = 78;
constexpr int kBelow = 40;
constexpr int kLeastWidth = 560;

constexpr std::string_view kInk = "#1d2433";
constexpr std::string_view kFaint = "#667085";
constexpr std::string_view kAccent = "#0b6b4f";
/// By QuarteKind. From Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array<std::string_view, 4> kQuarteColours{"#0072b2", "#d55e00", "#009e73",
                                                         "#cc79a7"};

std::string label(int x, int y, std::string_view text, std::string_view colour = kFaint) {
  return fmt::format(R"(<text x="{}" y="{}" font-size="12" fill="{}">{}</text>)"
                     "\n",
                     x, y + 4, colour, text);
}

/// Draws one panel, with the board's top left corner at the origin.
class Drawing {
 public:
  explicit Drawing(const Listing& listing)
      : tour_(listing.tour.to_tour()),
        board_(tour_.board()),
        facts_(listing.facts),
        path_(tour_.path()) {}

  [[nodiscard]] std::string panel(Panel panel) const {
    switch (panel) {
      case Panel::kNumbers:
        return squares(false) + numbers() + sums();
      case Panel::kPath:
        return squares(false) + path();
      case Panel::kQuartes:
        return squares(false) + quartes();
      case Panel::kJelliss:
        break;
    }
    return squares(true) + numbers() + label(width() / 2, height() + 14, "4k+2 and 4k+3 in colour");
  }

 private:
  [[nodiscard]] int width() const { return board_.files() * kCell; }
  [[nodiscard]] int height() const { return board_.ranks() * kCell; }
  [[nodiscard]] int x(Cell cell) const { return board_.column(cell) * kCell + kCell / 2; }
  [[nodiscard]] int y(Cell cell) const { return board_.row(cell) * kCell + kCell / 2; }

  [[nodiscard]] std::string squares(bool by_residue) const {
    std::string text;
    for (const Cell cell : board_.cells()) {
      const bool is_dark = by_residue ? tour_.at(cell) % 4 >= 2 : board_.colour(cell) == 1;
      if (!is_dark) continue;
      text +=
          fmt::format("M{0} {1}h{2}v{2}h-{2}z", x(cell) - kCell / 2, y(cell) - kCell / 2, kCell);
    }
    text = fmt::format(R"(<path d="{}" fill="{}"/>)"
                       "\n"
                       R"(<rect width="{}" height="{}" fill="none" stroke="{}"/>)"
                       "\n",
                       text, by_residue ? "#f5c45e" : "#eee9df", width(), height(), kFaint);
    for (int row = 0; row < board_.ranks(); ++row) {
      text += label(-12, y(board_.cell(row, 0)), std::to_string(board_.ranks() - row));
    }
    for (int column = 0; column < board_.files(); ++column) {
      text += label(x(board_.cell(0, column)), -12, file_letters(board_, column));
    }
    return text;
  }

  [[nodiscard]] std::string numbers() const {
    std::string text;
    for (const Cell cell : board_.cells()) {
      const bool is_end = cell == path_.front() || cell == path_.back();
      text +=
          fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)"
                      "\n",
                      x(cell), y(cell) + 5, is_end ? R"( font-weight="bold")" : "", tour_.at(cell));
    }
    return text;
  }

  [[nodiscard]] std::string sums() const {
    const auto sum = [&](int at_x, int at_y, int value, int length) {
      const bool is_magic = 2 * value == board_.twice_magic_sum(length);
      return label(at_x, at_y, std::to_string(value), is_magic ? kAccent : kFaint);
    };
    std::string text;
    for (int row = 0; row < board_.ranks(); ++row) {
      text += sum(width() + 20, y(board_.cell(row, 0)), facts_.rank_sums[row], board_.files());
    }
    for (int column = 0; column < board_.files(); ++column) {
      text +=
          sum(x(board_.cell(0, column)), height() + 14, facts_.file_sums[column], board_.ranks());
    }
    if (facts_.diagonal_sums.empty()) return text;
    return text + sum(width() + 20, height() + 14, facts_.diagonal_sums[0], board_.ranks()) +
           sum(width() + 20, -12, facts_.diagonal_sums[1], board_.ranks());
  }

  [[nodiscard]] std::string line(std::span<const Cell> cells, std::string_view colour,
                                 double thickness, std::string_view more = {}) const {
    std::string points;
    for (const Cell cell : cells) points += fmt::format("{},{} ", x(cell), y(cell));
    points.pop_back();
    return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)"
                       "\n",
                       points, colour, thickness, more);
  }

  /// The start is a full dot, and the end a ring.
  [[nodiscard]] std::string ends() const {
    const auto dot = [&](Cell cell, std::string_view fill) {
      return fmt::format(R"(<circle cx="{}" cy="{}" r="5" fill="{}" stroke="{}" stroke-width="2"/>)"
                         "\n",
                         x(cell), y(cell), fill, kInk);
    };
    return dot(path_.back(), "#fff") + dot(path_.front(), kInk);
  }

  [[nodiscard]] std::string path() const {
    const std::array closing{path_.back(), path_.front()};
    return line(path_, kInk, 2) +
           (facts_.closed ? line(closing, kInk, 2, R"( stroke-dasharray="2 5")") : "") + ends();
  }

  [[nodiscard]] std::string quartes() const {
    std::string text = line(path_, "#b8bec9", 1);
    std::vector<QuarteKind> kinds = quarte_kinds(tour_);
    if (!splits_into_blocks(board_)) std::fill(kinds.begin(), kinds.end(), QuarteKind::kIrregular);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      text += line(std::span(path_).subspan(i * kQuarteLength, kQuarteLength),
                   kQuarteColours.at(static_cast<std::size_t>(kinds[i])), 3);
    }
    std::string legend;
    for (std::size_t i = 0; i < kQuarteColours.size(); ++i) {
      const auto kind = static_cast<QuarteKind>(i);
      if (std::count(kinds.begin(), kinds.end(), kind) == 0) continue;
      legend += fmt::format(R"(<tspan dx="8" fill="{}">■ {}</tspan>)", kQuarteColours.at(i),
                            name_of(kind));
    }
    return text + ends() + label(width() / 2, height() + 14, legend);
  }

  Tour tour_;
  const Board& board_;
  const Classification& facts_;
  std::vector<Cell> path_;
};

std::string heading(const Listing& listing, int top) {
  const std::string& title = listing.title.empty() ? listing.name : listing.title;
  const std::string below =
      (listing.title.empty() ? "" : listing.name + ": ") + summary_of(listing);
  return fmt::format(
      R"(<text x="{0}" y="{1}" text-anchor="start" font-weight="bold">{2}</text>)"
      "\n"
      R"(<text x="{0}" y="{3}" text-anchor="start" font-size="12" fill="{4}">{5}</text>)"
      "\n",
      kLeft, top + 24, escape_markup(title), top + 43, kFaint, escape_markup(below));
}

}  // namespace

Panel parse_panel(std::string_view name) {
  constexpr std::array<std::string_view, 4> kNames{"numbers", "path", "quartes", "jelliss"};
  const auto* found = std::find(kNames.begin(), kNames.end(), name);
  if (found != kNames.end()) return static_cast<Panel>(found - kNames.begin());
  throw InputError(
      fmt::format("'{}' is not a style: choose numbers, path, quartes or jelliss", name));
}

std::string draw_svg(std::span<const Listing> listings, std::span<const Panel> panels) {
  std::string body;
  int width = kLeastWidth;
  int top = 0;
  for (const Listing& listing : listings) {
    const Grid& board = listing.tour;
    const Drawing drawing(listing);
    body += heading(listing, top);
    int left = 0;
    for (const Panel panel : panels) {
      body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", left + kLeft,
                          top + kAbove, drawing.panel(panel));
      left += kLeft + board.files() * kCell + kRight;
    }
    width = std::max(width, left);
    top += kAbove + board.ranks() * kCell + kBelow;
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="15" text-anchor="middle" fill="{2}" )"
      R"(stroke-linejoin="round" stroke-linecap="round">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n{3}</svg>\n",
      width, top, kInk, body);
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (std::string_view("<>&\"'").find(byte) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(byte));
    } else {
      escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return escaped;
}

}  // namespace mkt

#include "catalogue/formats/svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "catalogue/formats/escape.h"

namespace mkt::figure {
namespace {

constexpr int kCaptionLine = 20;

std::string svg_of(const Stroke& stroke) {
  std::string points;
  for (const Spot spot : stroke.spots) points += fmt::format("{},{} ", spot.x, spot.y);
  points.pop_back();
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="#{}" stroke-width="{}"{}/>)",
                     points, stroke.colour.rgb, stroke.thickness,
                     stroke.is_dotted ? R"( stroke-dasharray="2 5")" : "");
}

std::string svg_of(const Dot& dot) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="#{}" stroke="#{}" stroke-width="2"/>)",
                     dot.centre.x, dot.centre.y, kDotRadius, dot.is_ring ? "fff" : kInk.rgb,
                     kInk.rgb);
}

std::string svg_of(const Label& label) {
  std::string look;
  if (label.size != kLargeText) look += fmt::format(R"( font-size="{}")", label.size);
  if (label.colour.rgb != kInk.rgb) look += fmt::format(R"( fill="#{}")", label.colour.rgb);
  if (label.is_bold) look += R"( font-weight="bold")";
  return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", label.centre.x,
                     label.centre.y + label.size / 3, look, label.text);
}

std::string svg_of(const Panel& panel, const Row& row) {
  std::string cells;
  for (const Spot corner : panel.shaded) {
    cells += fmt::format("M{0} {1}h{2}v{2}h-{2}z", corner.x, corner.y, kCell);
  }
  std::string text = fmt::format(
      "<path d=\"{}\" fill=\"#{}\"/>\n"
      "<rect width=\"{}\" height=\"{}\" fill=\"none\" stroke=\"#{}\"/>\n",
      cells, panel.shade.rgb, row.board_width, row.board_height, kFaint.rgb);
  for (const Stroke& stroke : panel.strokes) text += svg_of(stroke) + '\n';
  for (const Dot& dot : panel.dots) text += svg_of(dot) + '\n';
  for (const Label& label : panel.labels) text += svg_of(label) + '\n';
  std::string legend;
  for (const Key& key : panel.legend) {
    legend += fmt::format(R"(<tspan dx="8" fill="#{}">■</tspan> {})", key.colour.rgb, key.text);
  }
  if (legend.empty()) return text;
  return text + svg_of(Label{row.legend_centre(), legend, kSmallText, kFaint}) + '\n';
}

int size_of(const CaptionLine& line) { return line.is_bold ? kLargeText : kSmallText; }

/// The font is the viewer's, so this is a generous guess.
int width_of(const CaptionLine& line) {
  return 2 * kLeft +
         static_cast<int>(line.text.size()) * size_of(line) * (line.is_bold ? 13 : 11) / 20;
}

}  // namespace

std::string as_svg(std::span<const Row> rows) {
  std::string body;
  int width = 0;
  int top = 0;
  for (const Row& row : rows) {
    for (const CaptionLine& line : row.caption) {
      top += kCaptionLine;
      body += fmt::format(
          R"(<text x="{}" y="{}" text-anchor="start" font-size="{}" {}>{}</text>)"
          "\n",
          kLeft, top, size_of(line),
          line.is_bold ? R"(font-weight="bold")" : fmt::format(R"(fill="#{}")", kFaint.rgb),
          escape_markup(line.text));
      width = std::max(width, width_of(line));
    }
    top += kAbove + (row.caption.empty() ? 0 : kCaptionLine / 2);
    int left = kLeft;
    for (const Panel& panel : row.panels) {
      body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", left, top,
                          svg_of(panel, row));
      left += row.panel_width();
    }
    width = std::max(width, row.width());
    top += row.board_height + kBelow;
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="{2}" text-anchor="middle" fill="#{3}" )"
      R"(stroke-linejoin="round" stroke-linecap="round">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n{4}</svg>\n",
      width, top, kLargeText, kInk.rgb, body);
}

}  // namespace mkt::figure

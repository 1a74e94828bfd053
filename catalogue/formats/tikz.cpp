#include "catalogue/formats/tikz.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "catalogue/formats/escape.h"
#include "support/error.h"

namespace mkt::figure {
namespace {

constexpr double kPointsPerUnit = 0.5;
/// The largest side of a PDF page, in points. TeX's own limit is a little higher.
constexpr int kLargestSide = 14'400;

// LaTeX makes \@nodocument equal to \relax at \begin{document}. The class `standalone` would do
// the rest, but it is not in a basic TeX Live.
constexpr std::string_view kOpening =
    R"(% Made by mkt. Compile this file with pdflatex, or \input it in a document that loads tikz.
\expandafter\ifx\csname @nodocument\endcsname\relax
  % In a document, a picture shrinks to the width of the text.
  \begingroup
  \def\mktplace{\noindent\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\box0}\else\box0\fi\par}
  \def\mktend{\endgroup}
\else
  % Alone, each picture is a page of its own size.
  \documentclass{article}
  \usepackage{tikz}
  \hoffset=-1in \voffset=-1in
  \def\mktplace{\pdfpagewidth=\wd0 \pdfpageheight=\ht0 \shipout\box0 }
  \def\mktend{\end{document}}
  \begin{document}%
\fi
% A letter that LaTeX's default fonts lack. If yours have it, say \newcommand\mktletter[1]{#1}.
\providecommand\mktletter[1]{?}%
)";

/// In cells, which is the picture's unit.
std::string coordinate(Spot spot) {
  const auto cells = [](int length) { return std::round(100.0 * length / kCell) / 100; };
  return fmt::format("({:g},{:g})", cells(spot.x), cells(spot.y));
}

/// TeX takes quadratic time over one long path, so it is drawn in pieces.
std::string tikz_of(const Stroke& stroke) {
  constexpr std::size_t kMovesInPiece = 64;
  constexpr std::size_t kMovesOnLine = 6;
  std::string text;
  for (std::size_t first = 0; first + 1 < stroke.spots.size(); first += kMovesInPiece) {
    text += fmt::format("\\draw[mkt{}, line width={:g}pt{}] {}", stroke.colour.name,
                        stroke.thickness * kPointsPerUnit,
                        stroke.is_dotted ? ", dash pattern=on 1pt off 2.5pt" : "",
                        coordinate(stroke.spots[first]));
    for (std::size_t i = 1; i <= kMovesInPiece && first + i < stroke.spots.size(); ++i) {
      text += (i % kMovesOnLine == 0 ? "\n  -- " : " -- ") + coordinate(stroke.spots[first + i]);
    }
    text += ";\n";
  }
  return text;
}

std::string tikz_of(const Dot& dot) {
  return fmt::format("\\draw[line width=1pt, fill={}] {} circle[radius={:g}pt];\n",
                     dot.is_ring ? "white" : "mktink", coordinate(dot.centre),
                     kDotRadius * kPointsPerUnit);
}

/// TeX's memory holds too few nodes and paths for a large board, so this many cells share one.
constexpr std::size_t kCellsTogether = 8;

/// Takes off the labels that stand side by side and look alike, and gives their node.
std::string take_node(std::span<const Label>& labels) {
  const Label& first = labels.front();
  const double scale = std::round(100.0 * first.size / kLargeText) / 100;
  std::string look;
  if (first.colour.name != kInk.name) look += fmt::format(", mkt{}", first.colour.name);
  if (first.size != kLargeText) look += fmt::format(", scale={:g}", scale);
  std::string boxes;
  int count = 0;
  for (const Label& label : labels.first(std::min(labels.size(), kCellsTogether))) {
    if (label.centre.y != first.centre.y || label.centre.x != first.centre.x + count * kCell ||
        label.size != first.size || label.colour.name != first.colour.name)
      break;
    boxes += fmt::format("\\makebox[{:.4g}pt]{{{}{}}}", kCell * kPointsPerUnit / scale,
                         label.is_bold ? "\\bfseries " : "", label.text);
    ++count;
  }
  labels = labels.subspan(count);
  return fmt::format("\\node{} at {} {{{}}};\n", look.empty() ? "" : '[' + look.substr(2) + ']',
                     coordinate({first.centre.x + (count - 1) * kCell / 2, first.centre.y}), boxes);
}

std::string tikz_of(const Panel& panel, const Row& row) {
  std::string text;
  for (std::size_t i = 0; i < panel.shaded.size(); ++i) {
    if (i % kCellsTogether == 0) text += fmt::format("\\fill[mkt{}]", panel.shade.name);
    text += fmt::format(" {} rectangle +(1,1)", coordinate(panel.shaded[i]));
    if ((i + 1) % kCellsTogether == 0 || i + 1 == panel.shaded.size()) text += ";\n";
  }
  text += fmt::format("\\draw[mktfaint] (0,0) rectangle {};\n",
                      coordinate({row.board_width, row.board_height}));
  for (const Stroke& stroke : panel.strokes) text += tikz_of(stroke);
  for (const Dot& dot : panel.dots) text += tikz_of(dot);
  for (std::span<const Label> labels = panel.labels; !labels.empty();) text += take_node(labels);
  std::string legend;
  for (const Key& key : panel.legend) {
    legend += fmt::format(R"({}\textcolor{{mkt{}}}{{\rule{{5pt}}{{5pt}}}} {})",
                          legend.empty() ? "" : "\\enskip", key.colour.name, key.text);
  }
  if (legend.empty()) return text;
  return text + fmt::format("\\node[mktfaint, scale={:g}] at {} {{{}}};\n",
                            1.0 * kSmallText / kLargeText, coordinate(row.legend_centre()), legend);
}

std::string caption_of(const Row& row) {
  if (row.caption.empty()) return {};
  std::string lines;
  for (const CaptionLine& line : row.caption) {
    lines += fmt::format("\n  {{{} {}}}\\par", line.is_bold ? "\\bfseries" : "\\color{mktfaint}",
                         escape_tex(line.text));
  }
  constexpr int kLeastWidth = 8 * kCell;
  return fmt::format(
      "\\node[anchor=south west, text width={:g}pt, align=flush left] at {} {{%{}}};\n",
      std::max(kLeastWidth, row.width() - 2 * kLeft) * kPointsPerUnit, coordinate({0, -kAbove - 4}),
      lines);
}

std::string tikz_of(const Row& row) {
  if (std::max(row.width(), row.board_height) * kPointsPerUnit > kLargestSide) {
    throw InputError("this board is too long for a page of TeX: choose fewer styles, or --svg");
  }
  std::string text = fmt::format(
      "\\setbox0=\\hbox{{\\begin{{tikzpicture}}[x={0:g}pt, y=-{0:g}pt, mktink, inner sep=0pt,\n"
      "  font=\\fontsize{{8}}{{10}}\\selectfont, line cap=round, line join=round]\n{1}",
      kCell * kPointsPerUnit, caption_of(row));
  int left = 0;
  for (const Panel& panel : row.panels) {
    text += fmt::format(
        "\\begin{{scope}}[shift={{{}}}, text height=5pt, text depth=0pt]\n{}\\end{{scope}}\n",
        coordinate({left, 0}), tikz_of(panel, row));
    left += row.panel_width();
  }
  return text +
         "\\path ([shift={(-4pt,-4pt)}]current bounding box.south west)\n"
         "  ([shift={(4pt,4pt)}]current bounding box.north east);\n"
         "\\end{tikzpicture}}\\mktplace\n";
}

}  // namespace

std::string as_tikz(std::span<const Row> rows) {
  std::string text(kOpening);
  for (const Colour& colour : palette()) {
    text += fmt::format("\\definecolor{{mkt{}}}{{HTML}}{{{}}}%\n", colour.name, colour.rgb);
  }
  for (const Row& row : rows) text += tikz_of(row);
  return text + "\\mktend\n";
}

}  // namespace mkt::figure

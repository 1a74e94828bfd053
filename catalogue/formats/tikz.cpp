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

std::string tikz_of(const Label& label) {
  std::string look;
  if (label.colour.name != kInk.name) look += fmt::format(", mkt{}", label.colour.name);
  if (label.size != kLargeText) {
    look += fmt::format(", scale={:.2f}", static_cast<double>(label.size) / kLargeText);
  }
  return fmt::format("\\node{} at {} {{{}{}}};\n", look.empty() ? "" : '[' + look.substr(2) + ']',
                     coordinate(label.centre), label.is_bold ? "\\bfseries " : "", label.text);
}

std::string tikz_of(const Panel& panel, const Row& row) {
  std::string text;
  for (const Spot corner : panel.shaded) {
    text +=
        fmt::format("\\fill[mkt{}] {} rectangle +(1,1);\n", panel.shade.name, coordinate(corner));
  }
  text += fmt::format("\\draw[mktfaint] (0,0) rectangle {};\n",
                      coordinate({row.board_width, row.board_height}));
  for (const Stroke& stroke : panel.strokes) text += tikz_of(stroke);
  for (const Dot& dot : panel.dots) text += tikz_of(dot);
  for (const Label& label : panel.labels) text += tikz_of(label);
  std::string legend;
  for (const Key& key : panel.legend) {
    legend += fmt::format(R"({}\textcolor{{mkt{}}}{{\rule{{5pt}}{{5pt}}}} {})",
                          legend.empty() ? "" : "\\enskip", key.colour.name, key.text);
  }
  if (legend.empty()) return text;
  return text + tikz_of(Label{row.legend_centre(), legend, kSmallText, kFaint});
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

#include "tests/reading/layouts.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <utility>

namespace mkt::test {
namespace {

using Text = std::string;

Text replaced(Text text, const Text& from, const Text& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != Text::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Layout framed(Text name, const Text& head, const Text& start, const Text& between, const Text& end,
              const Text& foot = "") {
  return {std::move(name),
          [=](const Texts& texts) { return head + print_rows(texts, start, between, end) + foot; }};
}

Layout respelled(Text name, const Text& between, const std::function<Text(int)>& spell) {
  return {std::move(name), [=](Texts texts) {
            for (auto& row : texts) {
              for (Text& text : row) text = spell(std::stoi(text));
            }
            return print_rows(texts, "", between, "\n");
          }};
}

Text padded(int number, std::size_t width, char fill) {
  return Text(width - std::to_string(number).size(), fill) + std::to_string(number);
}

/// A row with a cell for each file.
Text file_row(const Texts& texts, const Text& between, const std::function<Text(int)>& cell) {
  Texts row(1);
  for (int i = 0; i < std::ssize(texts[0]); ++i) row[0].push_back(cell(i));
  return print_rows(row, "", between, "\n");
}

Text letter(int column) { return {static_cast<char>('a' + column)}; }
Text from_zero(int column) { return std::to_string(column); }
Text from_one(int column) { return std::to_string(column + 1); }

/// In `item`, "%n" is the number, "%f" the file's letter, "%x" the file and "%r" the rank from 1,
/// and "%i" and "%j" the row and column from 0.
Layout listed(Text name, const Text& head, const Text& item, const Text& foot = "\n") {
  return {std::move(name), [=](const Texts& texts) {
            std::map<int, Text> items;
            for (int i = 0; i < std::ssize(texts); ++i) {
              for (int j = 0; j < std::ssize(texts[i]); ++j) {
                Text text = replaced(replaced(item, "%n", texts[i][j]), "%f", letter(j));
                text = replaced(replaced(text, "%x", from_one(j)), "%j", from_zero(j));
                text = replaced(text, "%r", std::to_string(texts.size() - i));
                items[std::stoi(texts[i][j])] = replaced(text, "%i", from_zero(i));
              }
            }
            Text all = head;
            for (const auto& entry : items) all += entry.second;
            return all + foot;
          }};
}

Text with_sums(const Texts& texts) {
  return print_rows(texts, "", "\t", "\t%s\n") + file_row(texts, "\t", [&](int column) {
           int sum = 0;
           for (const auto& row : texts) sum += std::stoi(row[column]);
           return std::to_string(sum);
         });
}

Text records(const Texts& texts) {
  Text all = "row,col,step\n";
  for (int i = 0; i < std::ssize(texts); ++i) {
    for (int j = 0; j < std::ssize(texts[i]); ++j) {
      all += from_zero(i) + ',' + from_zero(j) + ',' + texts[i][j] + '\n';
    }
  }
  return all;
}

Text moves_in_full(const Texts& texts) {
  const Text all = listed("", "", "%x,%r).\nmove(%x,%r,", "").print(texts);
  return all.substr(all.find('\n') + 1, all.rfind('\n') - all.find('\n'));
}

}  // namespace

Texts texts_of(const Grid& grid, const Text& blank) {
  Texts texts(grid.ranks());
  for (int i = 0; i < grid.size(); ++i) {
    const int number = grid.numbers()[i];
    texts[grid.point(i).row].push_back(number == Grid::kBlank ? blank : std::to_string(number));
  }
  return texts;
}

Text in_script(int number, const Text& zero) {
  Text text;
  for (const char digit : std::to_string(number)) {
    text += zero;
    text.back() = static_cast<char>(text.back() + digit - '0');
  }
  return text;
}

Texts warnsdorff_texts(int ranks, int files) {
  Texts texts(ranks, std::vector<Text>(files));
  const auto exits = [&](Point from) {
    std::vector<Point> points;
    for (int row = std::max(from.row - 2, 0); row < std::min(from.row + 3, ranks); ++row) {
      for (int column = std::max(from.column - 2, 0); column < std::min(from.column + 3, files);
           ++column) {
        if (is_knight_move(from, {row, column}) && texts[row][column].empty())
          points.push_back({row, column});
      }
    }
    return points;
  };
  // Of the cells with the fewest exits, the one farthest from the centre.
  const auto order = [&](Point to) {
    return std::pair(exits(to).size(),
                     -std::hypot(2 * to.row + 1 - ranks, 2 * to.column + 1 - files));
  };
  int number = 0;
  for (std::vector<Point> next(1); !next.empty();) {
    const Point point = std::ranges::min(next, {}, order);
    texts[point.row][point.column] = std::to_string(++number);
    next = exits(point);
  }
  if (number < ranks * files) throw std::logic_error("Warnsdorff's rule fails on this board");
  return texts;
}

Grid warnsdorff_tour(int ranks, int files) {
  std::vector<int> numbers;
  for (const auto& row : warnsdorff_texts(ranks, files)) {
    for (const Text& text : row) numbers.push_back(std::stoi(text));
  }
  return {ranks, files, numbers};
}

Text print_rows(const Texts& texts, const Text& start, const Text& between, const Text& end) {
  Text all;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    Text line = start;
    long sum = 0;
    for (std::size_t j = 0; j < texts[i].size(); ++j) {
      line += (j == 0 ? "" : between) + texts[i][j];
      sum += std::strtol(texts[i][j].c_str(), nullptr, 10);
    }
    line = replaced(replaced(line + end, "%r", std::to_string(texts.size() - i)), "%i",
                    std::to_string(i));
    all += replaced(line, "%s", std::to_string(sum));
  }
  return all;
}

const std::vector<Layout>& grid_layouts() {
  static const std::vector<Layout> layouts{
      framed("spaces", "", "", " ", "\n"),
      framed("tabs", "", "", "\t", "\n"),
      framed("no-break spaces", "", "", "\u00a0", "\n"),
      framed("titled", "Tour 3 of 140 (8x8), 1848\n2003-08-05\n\n", "", " ", "\n", "The end\n"),
      framed("size first", "8 8\n", "", " ", "\n"),
      framed("double spaced", "", "", " ", "\n\n"),
      framed("comments", "# 1 2 3 4\n", "", " ", "  # rank %r of 8\n"),
      framed("commented out", "", "# ", " ", "\n"),
      framed("quoted mail", "", "> > ", " ", "\n"),
      framed("log", "", "2024-01-31 12:00:0%i INFO [main] ", " ", "\n"),
      framed("numbered prefix", "", "[4711] ", " ", "\n"),
      framed("named rows", "", "Row %i: ", " ", "\n"),
      framed("ranks both sides", "", "%r | ", " ", " | %r\n"),
      framed("box", "╔══╦══╗\n", "║", "║", "║\n╠══╬══╣\n"),
      framed("coloured", "", "\x1b[1;32m", "\x1b[0m \x1b[31m", "\x1b[0m\n"),
      framed("CSV", "", "", ",", "\n"),
      framed("quoted CSV", "sep=;\n", "\"", "\";\"", "\"\n"),
      framed("padded CSV", "Tour 7,,,,,,,,,,\n,,,,,,,,,,\n", ",", ",", ",,\n", ",,,,,,,,,,\n"),
      framed("C array", "int tour[8][8] = {\n", "  {", ", ", "},\n", "};\n"),
      framed("one-line JSON", R"({"id":7,"grid":[)", "[", ",", "],", "]}"),
      framed("spread JSON", "{\n \"grid\": [\n", " [\n  ", ",\n  ", "\n ],\n", "]}\n"),
      framed("HTML", "<html><style>p{margin:1 2 3 4}</style><TABLE border=1>\n",
             "<TR>\n<td class=a1>", "</td>\n<td width=\"30\">&nbsp;", "</td>\n</TR>\n", "</TABLE>"),
      framed("HTML without end tags", "<table>", "<tr><th>%r<td>", "<td>", "", "</table>"),
      framed("HTML lines", "<p>", "", "&#160;", "<br>", "</p>"),
      framed("LaTeX", "\\begin{tabular}{|*{8}{p{3mm}|}} % 1 2 3\n\\hline\n", "$",
             "$ &\n \\cellcolor{gray!25}$", "$ \\\\[2pt] \\cline{1-8}\n", "\\end{tabular}\n"),
      {"Markdown",
       [](const Texts& texts) {
         return "||" + file_row(texts, "|", letter) + "|--|:-:|\n" +
                print_rows(texts, "| **%r** | ", " | ", " |\n");
       }},
      {"data frame",
       [](const Texts& texts) {
         return "," + file_row(texts, ",", from_zero) + print_rows(texts, "%i,", ",", "\n");
       }},
      {"numbered files", [](const Texts& texts) {
         const Text files = file_row(texts, " ", from_one);
         return files + print_rows(texts, "%r ", " ", "\n") + files;
       }}};
  return layouts;
}

const std::vector<Layout>& tour_layouts() {
  static const std::vector<Layout> layouts{
      framed("hyphens", "", "", "-", "\n"),
      framed("colons", "", "", ":", "\n"),
      framed("dots", "", "", ".", "\n"),
      framed("one line", "", "", " ", " "),
      framed("one line with a serial number", "7,", "", ",", ","),
      framed("one line with a serial number last", "", "", " ", " ", "#7\n"),
      framed("one column", "value\n", "", "\n", "\n"),
      framed("MATLAB", "A = [", "", " ", "; ", "]"),
      framed("sums in words", "", "", " ", " = %s\n", "Diagonals: 282 210\n"),
      {"sums in the margins", with_sums},
      {"records", records},
      {"moves in full", moves_in_full},
      framed("a syllable in each cell", "", "do ", " | re ", "\n"),
      framed("dotted rules", "", "", " ", "\n.....................................\n"),
      framed("starred", "", "* ", " ", " *\n"),
      respelled("Devanagari digits", " ", [](int number) { return in_script(number, "०"); }),
      respelled("Arabic digits", " ", [](int number) { return in_script(number, "٠"); }),
      respelled("from zero", " ", [](int number) { return std::to_string(number - 1); }),
      respelled("leading zeros", " ", [](int number) { return padded(number, 3, '0'); }),
      respelled("full columns", "", [](int number) { return padded(number, 3, ' '); }),
      respelled("decimals", ",", [](int number) { return std::to_string(number) + ".0"; }),
      respelled("decimal commas", ";", [](int number) { return std::to_string(number) + ",00"; }),
      respelled("exponents", " ", [](int number) { return std::to_string(number) + "0e-01"; }),
      respelled("cells in brackets", "",
                [](int number) { return "[" + std::to_string(number) + "]"; }),
      listed("names", "Start: a1\n", "%f%r "),
      listed("arrows", "", "%f%r -> "),
      listed("moves", "", "%n. N%f%r "),
      listed("a move a line", "", "Move %n: %f%r\n"),
      listed("JSON names", "[\n", " \"%f%r\",\n", "]\n"),
      listed("pairs", "path = [", "(%i, %j), ", "]\n"),
      listed("pairs from one", "", "(%x,%r)\n"),
      listed("JSON cells", "[", "{\"row\": %i,\n \"col\": %j},", "]\n"),
      listed("another piece's letter", "", "%n. S%f%r "),
      listed("letter and number", "", "(%f,%r) "),
      listed("bare pairs", "", "%x,%r "),
      listed("slashes", "Path = [", "%x/%r, ", "].\n"),
      listed("numbered pairs", "", "%n: %x-%r; "),
      listed("pairs in words", "", "Move %n: row %i, column %j\n"),
      listed("pairs and a serial number", "", "%i,%j ", "#1\n"),
      listed("dotted pairs and a serial number", "", "%i.%j ", "#1\n"),
      listed("dotted pairs with a hyphen", "", "%i.%j-"),
      listed("dotted pairs with two hyphens", "", "%i.%j--"),
      listed("R1C1", "", "r%ic%j "),
      listed("step last", "", "%i %j %n\n"),
      listed("JSON records", "[", "{\"row\": %i, \"col\": %j, \"step\": %n},", "]\n"),
      listed("two columns", "row col\n", "%i %j\n"),
      listed("three columns", "step,x,y\n", "%n,%x,%r\n")};
  return layouts;
}

std::vector<Text> encodings_of(const Text& text) {
  const Text windows = replaced(text, "\n", "\r\n");
  std::vector<Text> all{text, windows, replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + windows};
  Text little;
  Text big;
  for (const char byte : windows) {
    if (static_cast<unsigned char>(byte) > 127) return all;
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  all.insert(all.end(), {"\xFF\xFE" + little, "\xFE\xFF" + big, little});
  return all;
}

}  // namespace mkt::test

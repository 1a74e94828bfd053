#include "cli/unit_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "catalogue/formats/svg.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

using figure::kCell;

constexpr figure::Colour kTourShade{"tour", "b7dfc3"};
constexpr figure::Colour kGridLine{"grid", "d0d5dd"};

/// In at most five characters, which is what a cell holds.
std::string count_label(std::uint64_t count) {
  constexpr std::uint64_t kMostInFull = 99'999;
  std::string digits = std::to_string(count);
  if (count <= kMostInFull) return digits;
  return fmt::format("{}e{}", digits.substr(0, 2), digits.size() - 2);
}

std::string mark_of(const UnitFacts& facts) {
  if (facts.verdict() == UnitVerdict::kUndecided) return "?";
  if (facts.verdict() == UnitVerdict::kNone) return "0";
  return facts.counted ? count_label(*facts.counted) + (facts.is_settled ? "" : "+") : "";
}

figure::Panel ruled_panel(const Board& board) {
  figure::Panel panel{kTourShade};
  const int width = board.files() * kCell;
  const int height = board.ranks() * kCell;
  for (int y = kCell; y < height; y += kCell) {
    panel.strokes.push_back({{{0, y}, {width, y}}, kGridLine, 1});
  }
  for (int x = kCell; x < width; x += kCell) {
    panel.strokes.push_back({{{x, 0}, {x, height}}, kGridLine, 1});
  }
  figure::add_coordinates(panel, board.ranks(), board.files());
  return panel;
}

figure::Panel panel_from(const UnitMap& map, Cell first) {
  const Board& board = map.problem().board;
  figure::Panel panel = ruled_panel(board);
  const auto point = [&](Cell cell) { return Point{board.row(cell), board.column(cell)}; };
  panel.dots.push_back({figure::centre_of(point(first)), false});
  for (const Cell last : board.cells()) {
    const std::optional<int> unit = map.unit_of({first, last});
    if (!unit) continue;
    const UnitFacts& facts = map[*unit];
    if (facts.has_tour) panel.shaded.push_back(figure::corner_of(point(last)));
    if (std::string mark = mark_of(facts); !mark.empty()) {
      const bool is_open = facts.verdict() == UnitVerdict::kUndecided;
      panel.labels.push_back({figure::centre_of(point(last)), std::move(mark), figure::kSmallText,
                              figure::kInk, is_open ? figure::Face::kBold : figure::Face::kPlain});
    }
  }
  return panel;
}

/// Each unit is named from the least of its first cells, so these show every unit.
std::vector<Cell> first_cells(const UnitMap& map) {
  std::vector<Cell> cells;
  for (const Unit& unit : map.units()) cells.push_back(unit.root.low.front());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

/// It explains just the marks that the map has.
std::vector<std::string> legend_of(const UnitMap& map) {
  const std::vector<int> units = map.all_units();
  const auto some_unit = [&](const auto& has) {
    return std::ranges::any_of(units, [&](int unit) { return has(map[unit]); });
  };
  const auto some_verdict = [&](UnitVerdict verdict) {
    return some_unit([&](const UnitFacts& facts) { return facts.verdict() == verdict; });
  };
  std::vector<std::string> lines{
      "Each board has a first cell, the dot. Any other first cell is an image of one of these.",
      "A unit is an end pair with its images and its reverse, so it may stand on several cells."};
  if (some_verdict(UnitVerdict::kTour)) lines.emplace_back("A tour ends on each shaded cell.");
  if (some_unit([](const UnitFacts& facts) { return facts.has_tour && facts.counted; })) {
    lines.back() += " Its number counts the tours with those ends.";
  }
  if (some_unit([](const UnitFacts& facts) { return facts.counted && !facts.is_settled; })) {
    lines.back() += " With + the count is unfinished.";
  }
  if (some_verdict(UnitVerdict::kNone)) lines.emplace_back("No tour ends on a cell with 0.");
  if (some_verdict(UnitVerdict::kUndecided)) lines.emplace_back("A cell with ? is undecided.");
  lines.emplace_back(
      map.problem().closed
          ? "An empty white cell is no knight's move from the dot, so it cannot be last."
          : "An empty white cell cannot be last, since each move changes colour.");
  return lines;
}

/// How to get from a cell of the map to its tour.
std::vector<std::string> ways_to_a_tour(const UnitMap& map,
                                        const std::vector<std::string>& sources) {
  const std::vector<int> units = map.all_units();
  const auto example = std::ranges::find_if(units, [&](int unit) { return map[unit].has_tour; });
  if (example == units.end() || sources.empty()) return {};
  return {fmt::format("To see a tour, name the dot's cell and a shaded one{}:",
                      sources.size() == 1 ? "" : ", and try each source of the map"),
          command_to_show(map, *example, sources.front())};
}

}  // namespace

std::string command_to_show(const UnitMap& map, int unit, const std::string& path) {
  const Problem& problem = map.problem();
  // Without it, show would also take the tours of the unit that a transposition gives.
  const bool is_one_way = problem.board.is_square() && problem.sums.ranks != problem.sums.files;
  const char* where = !is_one_way ? "" : problem.sums.ranks ? " --where ranks" : " --where files";
  return fmt::format("mkt show {}{} --units {}", shell_word(path), where, map.units()[unit].name);
}

std::string verdicts_text(const UnitMap& map, std::span<const int> units) {
  const auto count = [&](UnitVerdict verdict) {
    return std::ranges::count(units, verdict, [&](int unit) { return map[unit].verdict(); });
  };
  return fmt::format("Of {}: {} with a tour, {} proved to have none, {} undecided.",
                     count_of(units.size(), "unit"), count(UnitVerdict::kTour),
                     count(UnitVerdict::kNone), count(UnitVerdict::kUndecided));
}

Json unit_json(const UnitMap& map, int unit) {
  const UnitFacts& facts = map[unit];
  return {{"name", map.units()[unit].name},
          {"images", map.units()[unit].weight},
          {"verdict", name_of(facts.verdict())},
          {"tours", facts.counted},
          {"complete", facts.is_settled}};
}

std::string unit_picture(const UnitMap& map, const std::vector<std::string>& sources) {
  const Board& board = map.problem().board;
  const std::vector<Cell> firsts = first_cells(map);
  const auto per_row = static_cast<std::size_t>(std::ceil(std::sqrt(firsts.size())));
  const figure::Row blank{{}, board.files() * kCell, board.ranks() * kCell, {}};
  std::vector<figure::Row> rows{blank};
  std::vector<figure::CaptionLine>& caption = rows.front().caption;
  caption = {{fmt::format("End pairs of the {}", describe(map.problem())), true},
             {verdicts_text(map, map.all_units()), false}};
  for (const std::string& line : legend_of(map)) caption.push_back({line, false});
  for (const std::string& line : ways_to_a_tour(map, sources)) caption.push_back({line, true});
  for (const Cell first : firsts) {
    if (rows.back().panels.size() == per_row) rows.push_back(blank);
    rows.back().panels.push_back(panel_from(map, first));
  }
  return figure::as_svg({.rows = std::move(rows)});
}

}  // namespace mkt::cli

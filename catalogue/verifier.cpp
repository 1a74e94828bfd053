#include "catalogue/verifier.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace mkt {
namespace {

using Faults = std::vector<std::string>;

struct Place {
  int row = 0;
  int column = 0;
};

bool is_leap(Place from, Place to) {
  const int down = from.row - to.row;
  const int across = from.column - to.column;
  return down * down + across * across == 5;
}

/// A grid's numbers, with the place of each of 1..N. The grid must outlive it.
struct NumberPlaces {
  explicit NumberPlaces(const Grid& grid)
      : rows(grid.ranks()),
        columns(grid.files()),
        last(rows * columns),
        numbers(grid.numbers()),
        uses(last + 1),
        places(last + 1) {
    for (int i = 0; i < last; ++i) {
      if (numbers[i] < 1 || numbers[i] > last) continue;
      ++uses[numbers[i]];
      places[numbers[i]] = {i / columns, i % columns};
    }
  }

  [[nodiscard]] int at(Place place) const { return numbers[place.row * columns + place.column]; }

  [[nodiscard]] int sum(Place start, Place step, int length) const {
    int total = 0;
    for (int i = 0; i < length; ++i) {
      total += at({start.row + i * step.row, start.column + i * step.column});
    }
    return total;
  }

  [[nodiscard]] bool is_magic(int sum, int length) const { return 2 * sum == length * (last + 1); }

  int rows;
  int columns;
  int last;
  std::span<const int> numbers;
  std::vector<int> uses;
  std::vector<Place> places;
};

/// Where there are blanks, a number that is missing may belong in one of them.
Faults numbering_faults(const NumberPlaces& grid, int first, bool allows_blanks) {
  const auto shown = [&](int number) { return long{number} - 1 + first; };
  const bool has_blanks =
      allows_blanks && std::count(grid.numbers.begin(), grid.numbers.end(), Grid::kBlank) > 0;
  Faults faults;
  for (int number = 1; number <= grid.last && !has_blanks; ++number) {
    if (grid.uses[number] == 0) faults.push_back(fmt::format("{} is missing", shown(number)));
  }
  for (int number = 1; number <= grid.last; ++number) {
    const int uses = grid.uses[number];
    if (uses == 2) faults.push_back(fmt::format("{} appears twice", shown(number)));
    if (uses > 2) faults.push_back(fmt::format("{} appears {} times", shown(number), uses));
  }
  for (const int number : grid.numbers) {
    if ((number >= 1 && number <= grid.last) || (has_blanks && number == Grid::kBlank)) continue;
    faults.push_back(fmt::format("{} is outside {} to {}", shown(number), first, shown(grid.last)));
  }
  for (int number = 1; number < grid.last; ++number) {
    const bool placed = grid.uses[number] == 1 && grid.uses[number + 1] == 1;
    if (placed && !is_leap(grid.places[number], grid.places[number + 1])) {
      faults.push_back(
          fmt::format("{} to {} is not a knight's move", shown(number), shown(number + 1)));
    }
  }
  return faults;
}

Faults diagonal_faults(const NumberPlaces& grid, const Problem& problem) {
  const MagicDiagonals wanted = problem.sums.diagonals;
  const int side = grid.rows;
  if (side != grid.columns) {
    if (wanted == MagicDiagonals::kFree && !problem.diagonal_sums) return {};
    return {"the board is not square, so it has no long diagonals"};
  }
  std::array sums{grid.sum({0, 0}, {1, 1}, side), grid.sum({0, side - 1}, {1, -1}, side)};
  const auto fault = [&, found = sums](const std::string& instead) {
    return Faults{fmt::format("the diagonals add to {} and {}, {}", found[0], found[1], instead)};
  };
  if (sums[0] > sums[1]) std::swap(sums[0], sums[1]);
  if (const auto& asked = problem.diagonal_sums) {
    return sums == *asked ? Faults{}
                          : fault(fmt::format("not {} and {}", (*asked)[0], (*asked)[1]));
  }
  const int magic = (grid.is_magic(sums[0], side) ? 1 : 0) + (grid.is_magic(sums[1], side) ? 1 : 0);
  const int least = wanted == MagicDiagonals::kBoth ? 2 : wanted == MagicDiagonals::kFree ? 0 : 1;
  if (magic < least) return fault(fmt::format("not {}", side * (grid.last + 1) / 2));
  const bool capped = least > 0 || (problem.sums.ranks && problem.sums.files);
  if (problem.strict && capped && magic > least) return fault("which --strict leaves out");
  return {};
}

/// The sums of all the ranks from the top, or of all the files from the left.
struct Parallels {
  Parallels(const NumberPlaces& grid, bool are_ranks)
      : of_ranks(are_ranks),
        magic_sum((of_ranks ? grid.columns : grid.rows) * (grid.last + 1) / 2.0) {
    sums.resize(of_ranks ? grid.rows : grid.columns);
    for (int i = 0; i < std::ssize(sums); ++i) {
      sums[i] =
          of_ranks ? grid.sum({i, 0}, {0, 1}, grid.columns) : grid.sum({0, i}, {1, 0}, grid.rows);
      magic += sums[i] == magic_sum ? 1 : 0;
    }
  }

  [[nodiscard]] std::string_view name() const { return of_ranks ? "rank" : "file"; }

  [[nodiscard]] std::string fault_of(int i, double wanted) const {
    const std::string label = of_ranks ? std::to_string(sums.size() - i) : file_letters(i);
    return fmt::format("{} {} adds to {}, not {}", name(), label, sums[i], wanted);
  }

  bool of_ranks;
  double magic_sum;
  std::vector<int> sums;
  int magic = 0;
};

Faults magic_faults(const Parallels& lines, bool must_be_magic, bool is_strict) {
  if (!must_be_magic && is_strict && lines.magic == std::ssize(lines.sums)) {
    return {
        fmt::format("the {}s are magic, which --strict and semi-magic leave out", lines.name())};
  }
  Faults faults;
  for (int i = 0; must_be_magic && i < std::ssize(lines.sums); ++i) {
    if (lines.sums[i] != lines.magic_sum) faults.push_back(lines.fault_of(i, lines.magic_sum));
  }
  return faults;
}

Faults list_faults(const Parallels& lines, const SumList& list) {
  Faults faults;
  for (int i = 0; i < std::ssize(list); ++i) {
    const int wanted = list[i].value_or(lines.sums.at(i));
    if (lines.sums[i] != wanted) faults.push_back(lines.fault_of(i, wanted));
  }
  return faults;
}

Faults kind_faults(const Parallels& lines, SemiMagicKind kind) {
  std::size_t different = 0;
  for (auto sum = lines.sums.begin(); sum != lines.sums.end(); ++sum) {
    different += std::find(lines.sums.begin(), sum, *sum) == sum ? 1 : 0;
  }
  const bool is_near = kind == SemiMagicKind::kNear;
  if (is_near ? different == 3 && lines.magic > 0 : different == 2) return {};
  return {fmt::format("the {}s add to {}, which is not {}-magic", lines.name(),
                      fmt::join(lines.sums, " "), is_near ? "near" : "quasi")};
}

Faults line_faults(const NumberPlaces& grid, const Problem& problem) {
  const Parallels ranks(grid, true);
  const Parallels files(grid, false);
  Faults faults = magic_faults(ranks, problem.sums.ranks, problem.strict);
  const auto add = [&](const Faults& more) {
    faults.insert(faults.end(), more.begin(), more.end());
  };
  add(magic_faults(files, problem.sums.files, problem.strict));
  add(diagonal_faults(grid, problem));
  add(list_faults(ranks, problem.rank_sums));
  add(list_faults(files, problem.file_sums));
  if (problem.kind != SemiMagicKind::kAny) {
    add(kind_faults(problem.sums.ranks ? files : ranks, problem.kind));
  }
  if (const int magic = ranks.magic + files.magic; magic < problem.magic_lines) {
    add({fmt::format("the magic ranks and files number {}, not {} or more", magic,
                     problem.magic_lines)});
  }
  return faults;
}

/// The turn maps each move of the closed path onto a move of it.
bool survives(const NumberPlaces& grid, Turn turn) {
  if (turn == Turn::kQuarter && grid.rows != grid.columns) return false;
  const auto turned = [&](int number) {
    const auto [row, column] = grid.places[number];
    return turn == Turn::kHalf ? grid.at({grid.rows - 1 - row, grid.columns - 1 - column})
                               : grid.at({column, grid.rows - 1 - row});
  };
  for (int number = 1; number <= grid.last; ++number) {
    const int from = turned(number);
    const int to = turned(number % grid.last + 1);
    if (from % grid.last + 1 != to && to % grid.last + 1 != from) return false;
  }
  return true;
}

Faults quarte_faults(const NumberPlaces& grid, Quartes quartes) {
  if (grid.rows % 4 != 0 || grid.columns % 4 != 0) return {"the board has no regular quartes"};
  Faults faults;
  for (int first = 1; first < grid.last; first += 4) {
    const Place start = grid.places[first];
    unsigned lines = 0;
    for (int number = first; number < first + 4; ++number) {
      const auto [row, column] = grid.places[number];
      if (row / 4 != start.row / 4 || column / 4 != start.column / 4) continue;
      lines |= (1U << row % 4) | (16U << column % 4);
    }
    if (lines != 0xFFU) {
      faults.push_back(fmt::format("{} to {} is not a regular quarte", first, first + 3));
    } else if (quartes == Quartes::kSquaresDiamonds && !is_leap(start, grid.places[first + 3])) {
      faults.push_back(fmt::format("{} to {} is neither square nor diamond", first, first + 3));
    }
  }
  return faults;
}

}  // namespace

Faults tour_faults(const Grid& grid) { return numbering_faults(NumberPlaces(grid), 1, false); }

Faults path_faults(const Grid& grid, int first) {
  return numbering_faults(NumberPlaces(grid), first, true);
}

Faults sum_faults(const Grid& tour, const Problem& problem) {
  return line_faults(NumberPlaces(tour), problem);
}

Faults solution_faults(const Tour& grid, const Problem& problem) {
  const Board& board = problem.board;
  if (grid.board() != board) {
    return {fmt::format("the board is {}, not {}", grid.board().name(), board.name())};
  }
  const NumberPlaces layout(grid);
  Faults faults = numbering_faults(layout, 1, false);
  if (!faults.empty()) return faults;
  const auto add = [&](const Faults& more) {
    faults.insert(faults.end(), more.begin(), more.end());
  };

  add(line_faults(layout, problem));
  const bool turns = problem.symmetry != Turn::kNone;
  if ((problem.closed || turns) && !is_leap(layout.places[layout.last], layout.places[1])) {
    add({fmt::format("{} to 1 is not a knight's move", layout.last)});
  } else if (turns && !survives(layout, problem.symmetry)) {
    add({"the turn does not map the path onto itself"});
  }
  if (problem.quartes != Quartes::kAny) add(quarte_faults(layout, problem.quartes));
  for (const Given& given : problem.givens) {
    const int number = grid.numbers().at(index(given.cell));
    if (number == given.number) continue;
    add({fmt::format("{} holds {}, not the given {}", board.name(given.cell), number,
                     given.number)});
  }
  return faults;
}

std::string join_faults(const Faults& faults) {
  constexpr std::size_t kShown = 8;
  std::string text;
  for (std::size_t i = 0; i < std::min(faults.size(), kShown); ++i) {
    text += (i == 0 ? "" : ", ") + faults[i];
  }
  if (faults.size() > kShown) text += fmt::format(", and {} more", faults.size() - kShown);
  return text;
}

}  // namespace mkt

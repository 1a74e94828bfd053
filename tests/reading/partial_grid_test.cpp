#include <gmock/gmock.h>

#include <array>

#include "reading/grid_reader.h"
#include "support/error.h"
#include "support/random.h"
#include "tests/reading/layouts.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

/// A tour with all but its first five and its last number blanked out.
struct Puzzle {
  Puzzle(const Board& on, const std::string& blank) : board(on), texts(texts_of(published_on(on))) {
    for (const Cell cell : board.cells()) {
      const int number = published_on(board).at(cell);
      if (number <= 5 || number == board.size()) {
        givens.push_back({cell, number});
      } else {
        texts[board.row(cell)][board.column(cell)] = blank;
      }
    }
  }

  [[nodiscard]] testing::AssertionResult is_read_from(const std::string& text) const {
    try {
      const PartialGrid grid = read_partial_grid(text);
      if (grid.board == board && grid.givens == givens) return testing::AssertionSuccess();
      return testing::AssertionFailure() << "misread as " << grid.board.name() << ":\n" << text;
    } catch (const InputError& error) {
      return testing::AssertionFailure() << error.what() << ":\n" << text;
    }
  }

  Board board;
  Texts texts;
  std::vector<Given> givens;
};

auto is_refused_with(const char* message) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(message));
}

TEST(PartialGrid, ReadsEveryBlankInEveryLayout) {
  for (const Board& board : {Board(8, 8), Board(4, 7)}) {
    for (const char* blank : {".", "0", "-1", "_", "-"}) {
      const Puzzle puzzle(board, blank);
      for (const Layout& layout : grid_layouts()) {
        EXPECT_TRUE(puzzle.is_read_from(layout.print(puzzle.texts))) << layout.name;
      }
    }
  }
}

TEST(PartialGrid, AnEmptyTableCellIsABlank) {
  const Puzzle puzzle(Board(8, 8), "");
  const Texts& texts = puzzle.texts;
  for (const std::string& text :
       {print_rows(texts, "", ",", "\n"), print_rows(texts, "", "\t", "\n"),
        "Puzzle 7;;;;;;;\n" + print_rows(texts, "", ";", "\n"),
        ",a,b,c,d,e,f,g,h\n" + print_rows(texts, "%r,", ",", "\n"),
        print_rows(texts, "| ", " | ", " |\n+---+---+\n"),
        print_rows(texts, "<tr><td>", "</td><td>", "</td></tr>\n"),
        print_rows(texts, "", " & ", " \\\\\n")}) {
    for (const std::string& bytes : encodings_of(text)) EXPECT_TRUE(puzzle.is_read_from(bytes));
  }
}

TEST(PartialGrid, RefusesWhatItCannotBeSureOf) {
  const std::string csv = print_rows(Puzzle(Board(8, 8), "").texts, "", ",", "\n");
  const std::string dots = print_rows(Puzzle(Board(8, 8), ".").texts, "", " ", "\n");
  const auto reading = [](const std::string& text) { return [=] { read_partial_grid(text); }; };
  EXPECT_THAT(reading(csv + ",,,,,,,\n"), is_refused_with("9x8, but its empty rows"));
  EXPECT_THAT(reading(dots + '\n' + dots), is_refused_with("line 10: a second grid"));
  EXPECT_THAT(reading("1 . . .\n. . 2\n. . . .\n"), is_refused_with("line 2 has 3 cells"));
  EXPECT_THAT(reading("1 . . .\n. . 1 .\n. . . .\n"),
              is_refused_with("1 appears twice, on a3 and c2"));
  EXPECT_THAT(reading("1 . . .\n. . 13 .\n. . . .\n"), is_refused_with("13 is outside 1 to 12"));
  EXPECT_THAT(reading("0 -1 -1 -1\n-1 -1 1 -1\n-1 -1 -1 7\n"),
              is_refused_with("one 0 among other blanks, such as -1"));
  EXPECT_THAT(reading("nothing here\n"), is_refused_with("no grid found"));
}

TEST(PartialGrid, ACommentBetweenTheRanksDropsNone) {
  const PartialGrid grid =
      read_partial_grid("1,,,,,\n,,,,,\n,,,,,\n,,,,,9\n# my guess for the end\n,,,,,\n,,,,36,\n");
  EXPECT_EQ(grid.board, Board(6, 6));
  EXPECT_EQ(grid.givens.size(), 3U);
  EXPECT_THAT(grid.notes, testing::ElementsAre(testing::StartsWith("line 5 gives no cells")));
}

TEST(PartialGrid, AHeadingBetweenTheRanksIsRefused) {
  EXPECT_THAT([] { read_partial_grid("1,,,,\n,7,,,\n,,13,,\nsecond part,,,,\n,,,19,\n,,,,25\n"); },
              is_refused_with("line 5: ',,,19,' is not understood"));
}

// The board and all its givens, or a message that names a line. Never a smaller puzzle.
TEST(PartialGrid, WhateverStandsBetweenTheRanksNoGivenIsLost) {
  Random random(1848);
  int read = 0;
  for (int round = 0; round < 1500; ++round) {
    const Grid tour = warnsdorff_tour(5 + round % 2 * 3, 5 + round / 2 % 2 * 3);
    std::vector<int> numbers = tour.numbers();
    const int kept = 1 + static_cast<int>(random.below(20));
    for (int& number : numbers) number = random.below(40) < kept ? number : Grid::kBlank;
    const Grid puzzle(tour.ranks(), tour.files(), numbers);
    const bool is_csv = random.below(2) == 0;
    Texts texts = texts_of(puzzle, is_csv ? "" : ".");
    constexpr std::array kIntruders{"# a note", "second part", "Page 2", "17", "=====", "b c", ""};
    std::vector<std::string> intruder{kIntruders.at(random.below(kIntruders.size()))};
    if (is_csv && intruder[0].size() > 2 && random.below(2) == 0) intruder.resize(tour.files());
    texts.insert(texts.begin() + 1 + random.below(tour.ranks() - 1), intruder);
    const std::string text = print_rows(texts, "", is_csv ? "," : " ", "\n");
    try {
      const PartialGrid grid = read_partial_grid(text);
      ASSERT_EQ(grid.board.name(), puzzle.shape()) << text;
      ASSERT_EQ(std::ssize(grid.givens), puzzle.size() - puzzle.blanks()) << text;
      for (const Given& given : grid.givens) ASSERT_EQ(numbers[index(given.cell)], given.number);
      ++read;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), testing::StartsWith("line ")) << text;
    }
  }
  EXPECT_GT(read, 300);
}

TEST(PartialGrid, NumbersAroundTheGridAreNamedOrRefused) {
  const std::string grid = "1 . . .\n. . . 5\n3 . . .\n";
  const auto reading = [](const std::string& text) { return [=] { read_partial_grid(text); }; };
  EXPECT_THAT(
      read_partial_grid("Mine\nPuzzle 7\n3 4\n" + grid).notes,
      testing::ElementsAre("line 2 gives no cells: 'Puzzle 7'", "line 3 gives no cells: '3 4'"));
  EXPECT_THAT(reading(grid + "12\n"), is_refused_with("line 4: '12' is not understood"));
  EXPECT_THAT(reading("1 . . .\n. . . .\n3 . . .\n4 . . .\n"),
              is_refused_with("sums of the others"));
}

TEST(PartialGrid, AListOfSomeCellsDoesNotTellItsBoard) {
  const std::string path = "a8 c7 b5 d6 e8 g7 h5 f6 e4 g3 h1 f2 d1";
  EXPECT_THAT([&] { read_partial_grid(path); }, is_refused_with("Add --board"));
  EXPECT_EQ(read_partial_grid(path, Board(8, 8)).givens.size(), 13U);
}

TEST(PartialGrid, ARankMayBeTypedAsOneRun) {
  const Puzzle puzzle(Board(8, 8), ".");
  const auto with_rank = [&](const std::string& run) {
    Texts texts = puzzle.texts;
    texts[4] = {run};
    return plain(texts);
  };
  for (const char mark : {'.', '_', '-', '?', '*'})
    EXPECT_TRUE(puzzle.is_read_from(with_rank(std::string(8, mark))));
  EXPECT_THAT([&] { read_partial_grid(with_rank(".......")); },
              is_refused_with("line 5 has 7 cells"));
  EXPECT_THAT(read_partial_grid("1 . . .\n. . . 5\n-----\n3 . . .\n").notes,
              testing::ElementsAre("line 3 gives no cells: '-----'"));
  EXPECT_TRUE(puzzle.is_read_from("Puzzle 1\n--------\n" + plain(puzzle.texts)));
}

TEST(PartialGrid, AnEmptyLastRowMayBeARankOrNot) {
  const std::string csv =
      "1,,9,,3,,11,\n,19,,29,,27,,23\n31,,17,,21,,25,\n,15,,7,,13,,5\n,,,,,,,\n";
  EXPECT_THAT([&] { read_partial_grid(csv); },
              is_refused_with("(the last row) may belong to the board or not. It may be 4x8 or "
                              "5x8. To say which, write . in each blank cell of the board, or add "
                              "--board"));
  for (const Board& board : {Board(4, 8), Board(5, 8)})
    EXPECT_EQ(read_partial_grid(csv, board).board, board);
}

TEST(PartialGrid, AnEmptyRowAndColumnDoNotMakeALargerSquare) {
  Texts texts = texts_of(beverley());
  for (int i = 1; i < 64; i += 2) texts[i / 8][i % 8 - i / 8 % 2] = "";
  const std::string csv = "My puzzle;;;;;;;;\n;;;;;;;;\n" + print_rows(texts, "", ";", ";\n");
  EXPECT_THAT([&] { read_partial_grid(csv); }, is_refused_with("(the first row, the last column)"));
  const PartialGrid grid = read_partial_grid(csv, Board(8, 8));
  EXPECT_EQ(grid.givens.size(), 32U);
  EXPECT_THAT(grid.notes, testing::ElementsAre(testing::HasSubstr("were left out")));
}

TEST(PartialGrid, ANearlyEmptySquareTableIsTakenAsItStands) {
  Texts texts(8, std::vector<std::string>(8));
  texts[3][3] = "1";
  EXPECT_EQ(read_partial_grid(print_rows(texts, "", ",", "\n")).board, Board(8, 8));
}

TEST(PartialGrid, RefusesASpreadsheetsErrorInAnyCell) {
  const Board board(8, 8);
  for (const auto& [blank, between] : {std::pair{"", ","}, std::pair{".", " "}}) {
    for (const std::string error : {"#N/A", "#NAME?", "#DIV/0!"}) {
      for (const Cell cell : board.cells()) {
        Texts texts = Puzzle(board, blank).texts;
        texts[board.row(cell)][board.column(cell)] = error;
        const std::string text = print_rows(texts, "", between, "\n");
        const std::string message =
            board.name(cell) + " on line " + std::to_string(board.row(cell) + 1) + " is '" + error;
        EXPECT_THAT([&] { read_partial_grid(text); }, is_refused_with(message.c_str()));
      }
    }
  }
}

TEST(PartialGrid, ACommentIsNoError) {
  const Puzzle puzzle(Board(8, 8), ".");
  for (const char* comment : {"#why?\n", "#1848!\n", "# Was #N/A in the sheet\n"}) {
    EXPECT_TRUE(puzzle.is_read_from(comment + print_rows(puzzle.texts, "", " ", "\n")));
  }
}

}  // namespace
}  // namespace mkt::test

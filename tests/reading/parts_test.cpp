// Files in which not everything is a whole tour of a small board.
#include "reading/parts.h"

#include <gmock/gmock.h>

#include <random>
#include <sstream>

#include "catalogue/formats/records.h"
#include "catalogue/formats/text.h"
#include "catalogue/grid_writer.h"
#include "catalogue/verifier.h"
#include "support/text.h"
#include "tests/reading/layouts.h"
#include "tests/support/tours.h"

namespace mkt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Parts {
  explicit Parts(const std::string& bytes, const std::string& encoding = kDefaultEncoding) {
    std::istringstream stream(bytes);
    read_parts(stream, {encoding}, [&](Part part) {
      if (const auto* found = std::get_if<FoundGrid>(&part)) {
        grids.push_back(*found);
        outline += (found->bad_cells.empty() ? "" : "bad ") + found->grid.shape() +
                   (found->grid.is_knights_tour() && found->faults.empty() ? " tour; " : "; ");
      } else if (const auto& remark = std::get<Remark>(part);
                 remark.kind == Remark::Kind::kHeading) {
        heading.push_back(remark.text);
      } else {
        outline += remark.kind == Remark::Kind::kPassedOver ? "note; " : "unreadable; ";
        remarks += std::to_string(remark.line) + ": " + remark.text + '\n';
      }
    });
  }

  std::vector<FoundGrid> grids;
  /// Such as "note; 8x8 tour; ".
  std::string outline;
  std::string remarks;
  std::vector<std::string> heading;
};

Texts columns_of(Texts texts, std::size_t first, std::size_t end) {
  for (auto& row : texts) row = {row.begin() + first, row.begin() + std::min(end, row.size())};
  return texts;
}

TEST(Parts, StrayNumbersHideNoTour) {
  const std::string tour = format_grid(beverley());
  for (const std::string stray :
       {"0, 0, 0, 42, 28, 2056\n", "1 2 4 8 16 32 64 128\n", "2 3 5 7 11 13 17\n",
        "1 2 3 4 5 6 8 9 10 12 15 16\n", "5 1728 0.2\n6 6637920 9.1\n7 8 9 1 0 0\n",
        "4 8 0 68\n5 8 0 0\n6 8 0 8\n7 8 4 0\n", "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0\n"}) {
    for (const char* gap : {"", "\n", "A tour:\n"}) {
      EXPECT_EQ(Parts(stray + gap + tour).outline, "note; 8x8 tour; ") << stray << gap;
      EXPECT_EQ(Parts(tour + gap + stray).outline, "8x8 tour; note; ") << stray << gap;
    }
  }
}

TEST(Parts, APieceOfATourIsUnreadableAndHidesNoOther) {
  const std::string tour = format_grid(beverley());
  for (int rows = 2; rows < 8; ++rows) {
    const std::string piece = tour.substr(0, 24 * rows);
    for (const char* gap : {"", "\n"}) {
      EXPECT_THAT(Parts(piece + gap + tour).outline, testing::EndsWith("unreadable; 8x8 tour; "))
          << rows << gap;
      EXPECT_EQ(Parts(tour + gap + piece).outline, "8x8 tour; unreadable; ") << rows << gap;
    }
  }
}

// Each has readings with many knight's moves, whose faults would be false.
TEST(Parts, ABrokenTourInADoubtfulLayoutIsNotUnderstood) {
  Texts texts = texts_of(beverley());
  texts[1][5] = "35";
  std::string wrapped;
  for (int i = 0; i < 64; ++i) wrapped += texts[i / 8][i % 8] + (i % 10 == 9 ? '\n' : ' ');
  for (const std::string& text :
       {print_rows(texts, "", " ", " "), print_rows(texts, "", "\n", "\n"),
        print_rows(texts, "do ", " re ", "\n"), wrapped}) {
    const Parts parts(text);
    EXPECT_THAT(parts.grids, ElementsAre()) << text;
    EXPECT_THAT(parts.outline, HasSubstr("unreadable")) << text;
  }
}

TEST(Parts, ABrokenTourIsDiagnosedInEveryGridAndTable) {
  std::vector<int> numbers = beverley().numbers();
  numbers[13] = 35;
  const Grid broken(8, 8, numbers);
  for (const Layout& layout : grid_layouts()) {
    const Parts parts(layout.print(texts_of(broken)));
    EXPECT_TRUE(parts.outline == "8x8; " && parts.grids[0].grid == broken) << layout.name;
  }
  const Parts framed(framed_grid(broken));
  EXPECT_TRUE(framed.outline == "8x8; " && framed.grids[0].grid == broken) << framed.outline;
}

TEST(Parts, ATourMayBeginWithATourOfItsUpperRanks) {
  const Grid tour(10, 5, {1,  10, 15, 22, 3,  16, 21, 2,  9,  14, 11, 8,  17, 4,  23, 20, 25,
                          6,  13, 18, 7,  12, 19, 24, 5,  26, 39, 44, 33, 50, 31, 34, 27, 38,
                          43, 40, 45, 32, 49, 28, 35, 30, 47, 42, 37, 46, 41, 36, 29, 48});
  ASSERT_TRUE(tour.is_knights_tour());
  for (const auto* layouts : {&grid_layouts(), &tour_layouts()}) {
    for (const Layout& layout : *layouts) {
      const Parts parts(layout.print(texts_of(tour)));
      EXPECT_TRUE(parts.outline == "10x5 tour; " && parts.grids[0].grid == tour) << layout.name;
    }
  }
}

TEST(Parts, ABadCellIsNamedInEveryLayout) {
  std::mt19937 random(1849);
  for (const Layout& layout : grid_layouts()) {
    for (const std::string bad : {"4O", "FΛ", "#REF!", "2.5"}) {
      for (const int place : {0, 7, 56, 63, static_cast<int>(random() % 64)}) {
        Texts texts = texts_of(beverley());
        texts[place / 8][place % 8] = bad;
        const Parts parts(layout.print(texts));
        EXPECT_EQ(parts.outline, "bad 8x8; ") << layout.name << '\n' << layout.print(texts);
        if (parts.outline != "bad 8x8; ") break;
        EXPECT_THAT(
            parts.grids[0].bad_cells,
            ElementsAre(testing::AllOf(testing::StartsWith(beverley().board().name(cell_at(place))),
                                       HasSubstr("'" + bad + "'")),
                        std::to_string(beverley().numbers()[place]) + " is missing"))
            << layout.name;
      }
    }
  }
}

TEST(Parts, ARowOfAnotherLengthKeepsItsPlace) {
  for (std::size_t row = 0; row < 8; ++row) {
    Texts texts = texts_of(beverley());
    texts[row][3] = "5 3";
    EXPECT_THAT(Parts(print_rows(texts, "| ", " | ", " |\n")).grids.at(0).bad_cells.at(0),
                HasSubstr("is '5 3'"));
    for (const int count : {9, 7}) {
      texts[row][3] = count == 9 ? "5 3" : "";
      const Parts parts(plain(texts));
      ASSERT_EQ(parts.outline, "bad 8x8; ") << row;
      EXPECT_THAT(parts.grids[0].bad_cells,
                  ElementsAre("line " + std::to_string(row + 1) + " has " + std::to_string(count) +
                              " cells where the other rows have 8"));
    }
  }
}

TEST(Parts, AnUnfinishedPathKeepsItsBoard) {
  for (const Board& board : {Board(8, 8), Board(4, 7)}) {
    for (const int length : {3, board.size() / 2, board.size() - 2}) {
      std::vector<int> numbers = published_on(board).numbers();
      for (int& number : numbers) number = number > length ? Grid::kBlank : number;
      const Grid expected(board.ranks(), board.files(), numbers);
      for (const char* blank : {".", "0", "-1", "--", "x"}) {
        for (const Layout& layout : grid_layouts()) {
          const std::string text = layout.print(texts_of(expected, blank));
          const Parts parts(text);
          EXPECT_TRUE(parts.outline == board.name() + "; " && parts.grids[0].grid == expected)
              << layout.name << ": " << parts.outline << '\n'
              << text;
          if (HasFailure()) return;
        }
      }
    }
  }
}

TEST(Parts, ATourOfPartOfTheBoardIsNoTourOfTheBoard) {
  const Grid half = published_on(Board(4, 14));
  for (const char* blank : {".", "0", "-"}) {
    const std::string empty = plain(texts_of(Grid(10, 14, std::vector(140, 0)), blank));
    EXPECT_EQ(Parts(format_grid(half) + empty).outline, "14x14; ") << blank;
    EXPECT_EQ(Parts(empty + format_grid(half)).outline, "14x14; ") << blank;
  }
}

TEST(Parts, FaultsAreInTheFilesOwnNumbers) {
  const auto faults = [](const std::string& text) {
    const FoundGrid found = Parts(text).grids.at(0);
    return join_faults(found.faults.empty() ? path_faults(found.grid, found.first) : found.faults);
  };
  EXPECT_EQ(faults("0 3 6 9\n11 8 1 4\n2 0 10 7\n"), "5 is missing, 0 appears twice");
  EXPECT_EQ(faults("0 3 6 9\n10 8 1 4\n2 5 11 7\n"), "9 to 10 is not a knight's move");
  EXPECT_THAT(faults("0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 0,1"),
              HasSubstr("(0, 1) is visited twice, as 4 and 12, (1, 0) is never visited"));
}

TEST(Parts, ReadsColumnsThatTouchOrComeInBlocks) {
  Texts narrow = texts_of(beverley());
  for (auto& row : narrow) {
    for (std::string& text : row) text.insert(0, 2 - text.size(), ' ');
  }
  EXPECT_EQ(Parts(print_rows(narrow, "", "", "\n")).grids.at(0).grid, Grid(beverley()));

  const Grid tour = warnsdorff_tour(16, 16);
  for (const std::size_t width : {5, 8, 15}) {
    for (const char* label : {"", "[%i,] "}) {
      std::string text;
      for (std::size_t first = 0; first < 16; first += width) {
        text += "Columns " + std::to_string(first + 1) + " through 16\n\n" +
                print_rows(columns_of(texts_of(tour), first, first + width), label, " ", "\n") +
                '\n';
      }
      const Parts parts(text);
      ASSERT_EQ(parts.outline, "16x16 tour; ") << width << label;
      EXPECT_EQ(parts.grids[0].grid, tour);
    }
  }
}

TEST(Parts, ReadsATableOfSuccessors) {
  const std::vector<Cell> path = beverley().path();
  for (const int first : {0, 1}) {
    std::vector<int> next(64, first - 1);
    for (int i = 0; i < 63; ++i) next[index(path[i])] = index(path[i + 1]) + first;
    const FoundGrid found = Parts(plain(texts_of(Grid(8, 8, next), "0"))).grids.at(0);
    EXPECT_EQ(found.grid, Grid(beverley()));
    EXPECT_THAT(found.notes, ElementsAre(HasSubstr("successors")));
  }
}

TEST(Parts, ReadsPairsThatLookLikeDecimals) {
  for (const char* separator : {" ", "\n"}) {
    std::string text;
    for (const Cell cell : beverley().path()) {
      text += std::to_string(index(cell) / 8) + '.' + std::to_string(index(cell) % 8) + separator;
    }
    EXPECT_EQ(Parts(text).grids.at(0).grid, Grid(beverley()));
  }
  // Here 1.0 is the only whole number, and still no tour of 1x1.
  EXPECT_EQ(Parts("0.5 1.0 2.5\n").outline, "");
}

TEST(Parts, ReadsAClosedTourAsCellsOrMovesThatReturn) {
  const Tour& tour = published_on(Board(10, 10));
  std::vector<std::string> cells;
  for (const Cell cell : tour.path())
    cells.push_back(std::to_string(index(cell) / 10) + '.' + std::to_string(index(cell) % 10));
  cells.push_back(cells.front());
  std::string moves;
  for (std::size_t i = 1; i < cells.size(); ++i) moves += cells[i - 1] + "--" + cells[i] + '\n';
  for (const std::string& text : {joined(cells, " ") + " #1\n", moves}) {
    const Parts parts(text + text);
    ASSERT_EQ(parts.outline, "10x10 tour; 10x10 tour; ") << text;
    EXPECT_EQ(parts.grids[1].grid, Grid(tour));
  }
}

TEST(Parts, AHeaderTellsRowsFromColumns) {
  const Grid tour = published_on(Board(4, 7));
  for (const int first : {0, 1}) {
    std::string by_row = "Row,Column,Step\n";
    std::string by_column = "step;col;row\n";
    for (int i = 0; i < tour.size(); ++i) {
      const std::string row = std::to_string(i / 7 + first);
      const std::string column = std::to_string(i % 7 + first);
      const std::string step = std::to_string(tour.numbers()[i]);
      by_row += print_rows({{row, column, step}}, "", ",", "\n");
      by_column += print_rows({{step, column, row}}, "", ";", "\n");
    }
    EXPECT_EQ(Parts(by_row).grids.at(0).grid, tour);
    EXPECT_EQ(Parts(by_column).grids.at(0).grid, tour);
  }
}

TEST(Parts, ADamagedLineOfAListIsNamedAndIsNoTitle) {
  std::vector<std::string> names;
  for (const Cell cell : beverley().path()) names.push_back(beverley().board().name(cell));
  for (const int per_line : {1, 8}) {
    for (const int step : {0, 29, 63}) {
      std::string text;
      for (int i = 0; i < 64; ++i)
        text += (i == step ? "aS" : names[i]) + ((i + 1) % per_line == 0 ? '\n' : ' ');
      const Parts parts(text);
      EXPECT_EQ(parts.outline, "unreadable; ") << text;
      EXPECT_THAT(parts.remarks, testing::StartsWith(std::to_string(step / per_line + 1) +
                                                     ": a cell of the list cannot be read"));
    }
  }
  EXPECT_EQ(Parts("Mine\n" + joined(names, "\n")).grids.at(0).title, "Mine");
}

TEST(Parts, ARowOfLabelsAboveABrokenListIsNoCellOfIt) {
  std::vector<Point> path = beverley().grid().path();
  std::swap(path[20], path[30]);
  for (const bool has_steps : {false, true}) {
    std::string list;
    for (int step = 0; const auto [row, column] : path) {
      list += std::to_string(row + 1) + ',' + std::to_string(column + 1);
      list += has_steps ? ',' + std::to_string(++step) + '\n' : "\n";
    }
    const std::vector<std::string> faults = Parts(list).grids.at(0).faults;
    ASSERT_FALSE(faults.empty());
    for (const std::string labels : {"1 2 3\n", "1,2,3\n", "3 2 1\n", "1 2 3 4\n"}) {
      EXPECT_EQ(Parts(labels + list).grids.at(0).faults, faults) << labels;
    }
  }
}

TEST(Parts, ATableOfCoordinatesMayLackSteps) {
  const Grid tour = published_on(Board(4, 7));
  std::vector<int> odd = tour.numbers();
  std::string none = "row,col,step\n";
  std::string some = none;
  for (int i = 0; i < tour.size(); ++i) {
    if (odd[i] % 2 == 0) odd[i] = Grid::kBlank;
    const std::string cell = std::to_string(i / 7) + ',' + std::to_string(i % 7) + ',';
    none += cell + '\n';
    some += cell + (odd[i] == Grid::kBlank ? "" : std::to_string(odd[i])) + '\n';
  }
  EXPECT_EQ(Parts(none).remarks,
            "2: the list names each cell of the 4x7 board, but has no steps, and is not in order "
            "of visit\n");
  EXPECT_EQ(Parts(some).grids.at(0).grid, Grid(4, 7, odd));
}

TEST(Parts, ReadsLargeBoardsInEveryLayout) {
  const Grid tour = warnsdorff_tour(20, 22);
  for (const auto* layouts : {&grid_layouts(), &tour_layouts()}) {
    for (const Layout& layout : *layouts) {
      const Parts parts(layout.print(texts_of(tour)));
      EXPECT_TRUE(parts.outline == "20x22 tour; " && parts.grids[0].grid == tour)
          << layout.name << ": " << parts.outline << parts.remarks;
    }
  }
}

TEST(Parts, ALargeTourHasOneNameAndItsFacts) {
  const Grid tour = warnsdorff_tour(20, 20);
  const Listing listing = make_listing(tour);
  EXPECT_EQ(listing.name, "20x20-5qy4jfrt0c");
  for (const Symmetry& symmetry : tour.symmetries()) {
    const Listing image = make_listing(tour.image(symmetry));
    EXPECT_EQ(image.name, listing.name);
    EXPECT_EQ(image.facts.quartes, listing.facts.quartes);
  }
}

TEST(Parts, TheLimitIs100x100) {
  const std::string small = format_grid(beverley());
  EXPECT_EQ(Parts(format_grid(warnsdorff_tour(100, 100))).outline, "100x100 tour; ");
  for (const int side : {101, 150}) {
    const Parts parts(small + plain(warnsdorff_texts(side, side)) + small);
    EXPECT_EQ(parts.outline, "8x8 tour; unreadable; 8x8 tour; ");
    EXPECT_THAT(parts.remarks,
                HasSubstr("9: a board of " + std::to_string(side) + 'x' + std::to_string(side)));
  }
}

TEST(Parts, ReadsTheRecordsOfACatalogueAcrossPieces) {
  std::vector<Grid> tours(published_tours().begin(), published_tours().end());
  tours.push_back(warnsdorff_tour(3, 4));
  std::string json =
      R"({"format":1,"title":"<br> 1 2 3 4","board":"8x8","complete":false,"tours":[)"
      "\n";
  std::string csv = std::string(csv_header()) + '\n';
  std::string spread;
  constexpr std::size_t kRounds = 150;
  for (const Grid& tour : tours) {
    const std::string as_json =
        R"({"grid":)" + print_rows(texts_of(tour), "[", ",", "],").insert(0, "[");
    for (std::size_t i = 0; i < kRounds; ++i) {
      json += as_json.substr(0, as_json.size() - 1) + R"(],"rank_sums":[9,7,30,4]},)" + '\n';
      spread += print_rows(texts_of(tour), "[\n    ", ",\n    ", "\n],\n");
    }
    csv += csv_fields(make_listing(tour)) + '\n';
  }
  ASSERT_GT(spread.size(), std::size_t{1} << 20);
  for (const std::string& text : {json, spread, csv}) {
    const Parts parts(text);
    const std::size_t rounds = text == csv ? 1 : kRounds;
    ASSERT_EQ(parts.grids.size(), rounds * tours.size());
    EXPECT_EQ(parts.remarks, "");
    for (std::size_t i = 0; i < parts.grids.size(); ++i)
      ASSERT_EQ(parts.grids[i].grid, tours[i / rounds]);
  }
  EXPECT_THAT(Parts(json).heading, ElementsAre("<br> 1 2 3 4", HasSubstr("Not complete")));
}

TEST(Parts, DecodesByTheMarkOrAsTold) {
  const std::string latin = "# Fr\xE9nicle\n" + print_rows(texts_of(beverley()), "", "\xA0", "\n");
  EXPECT_EQ(Parts(latin).outline, "8x8 tour; ");
  EXPECT_EQ(Parts(latin).grids.at(0).title, "Fr nicle");
  EXPECT_EQ(Parts(latin, "windows-1252").grids.at(0).title, "Frénicle");
  EXPECT_EQ(Parts("\xEF\xBB\xBF# Frénicle\n" + format_grid(beverley()), "latin1").grids.at(0).title,
            "Frénicle");
  EXPECT_THROW(Parts(latin, "runes"), InputError);
}

}  // namespace
}  // namespace mkt::test

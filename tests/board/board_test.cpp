#include "board/board.h"

#include <gtest/gtest.h>

#include "support/error.h"

namespace mkt {
namespace {

TEST(Board, NamesCellsFromBottomLeft) {
  const Board board(4, 30);
  EXPECT_EQ(board.name(board.cell(3, 0)), "a1");
  EXPECT_EQ(board.name(board.cell(0, 26)), "aa4");
  for (const Cell cell : board.cells()) EXPECT_EQ(board.parse_cell(board.name(cell)), cell);
  for (const char* text : {"", "a", "1", "a0", "a5", "ae1", "a1b"}) {
    EXPECT_THROW((void)board.parse_cell(text), InputError) << text;
  }
}

TEST(Board, ReadsSizesUpToTheLimit) {
  EXPECT_EQ(Board::parse("4x18"), Board(4, 18));
  EXPECT_EQ(Board::parse("16×16"), Board(16, 16));
  for (const char* text : {"8", "0x8", "-2x-2", "16x17", "65536x65536", "8x8x8"}) {
    EXPECT_THROW(Board::parse(text), InputError) << text;
  }
}

TEST(Board, ChessboardHas168KnightEdges) {
  const Board board(8, 8);
  int ends = 0;
  for (const Cell from : board.cells()) {
    for (const Cell to : board.knight_moves(from)) {
      EXPECT_TRUE(board.is_knight_move(from, to));
      ++ends;
    }
  }
  EXPECT_EQ(ends, 2 * 168);
}

}  // namespace
}  // namespace mkt

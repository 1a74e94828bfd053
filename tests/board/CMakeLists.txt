mkt_test(board
  SOURCES
    board_test.cpp
  LIBRARIES mkt::board
)

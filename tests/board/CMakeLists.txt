mkt_test(board
  SOURCES
    board_test.cpp
    grid_reader_test.cpp
    layouts.cpp
    partial_grid_test.cpp
    problem_test.cpp
    theory_test.cpp
  LIBRARIES mkt::board mkt::test_tours
)

mkt_test(board
  SOURCES
    board_test.cpp
    problem_test.cpp
    spelling_test.cpp
    theory_test.cpp
  LIBRARIES mkt::board mkt::test_tours
)

mkt_test(board
  SOURCES
    board_test.cpp
    givens_test.cpp
    problem_test.cpp
    spelling_test.cpp
    theory_test.cpp
  LIBRARIES mkt::finder mkt::test_tours
)

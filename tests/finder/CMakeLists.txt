mkt_test(finder
  SOURCES
    end_pairs_test.cpp
    find_test.cpp
    finder_test.cpp
    givens_test.cpp
  LIBRARIES mkt::finder mkt::test_process mkt::test_tours
)

mkt_test(library
  SOURCES
    library_test.cpp
  LIBRARIES mkt::mkt mkt::test_process mkt::test_tours
)

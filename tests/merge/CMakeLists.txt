mkt_test(merge
  SOURCES
    comparison_test.cpp
    class_sort_test.cpp
    coverage_test.cpp
    survey_test.cpp
  LIBRARIES mkt::runner mkt::test_tours
)

mkt_test(merge
  SOURCES
    audited_share_test.cpp
    class_sort_test.cpp
    coverage_test.cpp
    survey_test.cpp
  LIBRARIES mkt::merge mkt::schedule mkt::test_tours
)

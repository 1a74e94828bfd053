mkt_test(cli
  SOURCES
    usage_test.cpp
  LIBRARIES mkt::test_process
)

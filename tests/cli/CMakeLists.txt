mkt_test(cli
  SOURCES
    semi_magic_test.cpp
    usage_test.cpp
  LIBRARIES mkt::test_process
)

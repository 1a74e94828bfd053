mkt_test(cli
  SOURCES
    ../runner/runs.cpp
    semi_magic_test.cpp
    table_test.cpp
    usage_test.cpp
  LIBRARIES mkt::ledger mkt::test_process
)

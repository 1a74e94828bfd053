mkt_test(counts
  SOURCES
    ../enumerator/sample_jobs.cpp
    ../runner/runs.cpp
    lines_test.cpp
    table_test.cpp
  LIBRARIES mkt::enumerator mkt::ledger mkt::test_process mkt::test_tours
)

mkt_test(enumerator
  SOURCES
    ../runner/runs.cpp
    bit_set_test.cpp
    judge_test.cpp
    kernel_test.cpp
    ladders_test.cpp
    lines_test.cpp
    sample_jobs.cpp
    sampler_test.cpp
    searcher_test.cpp
    signature_test.cpp
    tilings_test.cpp
  LIBRARIES mkt::enumerator mkt::ledger mkt::test_process mkt::test_tours
)

# These take their sample tours from the finder.
mkt_test(restricted
  SOURCES
    restricted_test.cpp
    sample_jobs.cpp
    solver_test.cpp
  LIBRARIES mkt::finder mkt::test_process mkt::test_tours
)

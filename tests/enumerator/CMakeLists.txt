mkt_test(enumerator
  SOURCES
    kernel_test.cpp
    sample_jobs.cpp
    searcher_test.cpp
    signature_test.cpp
  LIBRARIES mkt::enumerator
)

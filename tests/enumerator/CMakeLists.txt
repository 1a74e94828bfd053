mkt_test(enumerator
  SOURCES
    bit_set_test.cpp
    judge_test.cpp
    kernel_test.cpp
    sample_jobs.cpp
    sampler_test.cpp
    searcher_test.cpp
    signature_test.cpp
    tilings_test.cpp
  LIBRARIES mkt::enumerator
)

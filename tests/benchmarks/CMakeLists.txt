find_package(benchmark REQUIRED)

add_executable(mkt_benchmarks
  jobs_benchmark.cpp
  rules_benchmark.cpp
  sweeps_benchmark.cpp
  tilings_benchmark.cpp
  ../enumerator/sample_jobs.cpp
)
target_link_libraries(mkt_benchmarks PRIVATE mkt::enumerator benchmark::benchmark_main)
mkt_warnings(mkt_benchmarks)

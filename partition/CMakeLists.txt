find_package(OpenMP REQUIRED COMPONENTS CXX)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

mkt_library(ledger
  ledger/ends_tree.cpp
  ledger/entry.cpp
  ledger/journal.cpp
  ledger/ledger.cpp
  ledger/measure.cpp
  ledger/problem_fields.cpp
  ledger/run_directory.cpp
  ledger/slice.cpp
  ledger/stretch.cpp
  ledger/tree.cpp
)
target_include_directories(mkt_ledger SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(mkt_ledger PUBLIC mkt::board PRIVATE fmt::fmt)

mkt_library(schedule
  schedule/estimate.cpp
  schedule/plan.cpp
  schedule/scheduler.cpp
  schedule/thread_crew.cpp
  schedule/walker.cpp
)
target_link_libraries(mkt_schedule
  PUBLIC mkt::ledger mkt::enumerator
  PRIVATE OpenMP::OpenMP_CXX fmt::fmt
)

find_package(OpenMP REQUIRED COMPONENTS CXX)

mkt_library(ledger
  ledger/cycle_tree.cpp
  ledger/ends_tree.cpp
  ledger/entry.cpp
  ledger/journal.cpp
  ledger/ledger.cpp
  ledger/measure.cpp
  ledger/price_guide.cpp
  ledger/proof_list.cpp
  ledger/reach.cpp
  ledger/run_directory.cpp
  ledger/selection.cpp
  ledger/slice.cpp
  ledger/stretch.cpp
  ledger/tiling_tree.cpp
  ledger/tree.cpp
)
target_include_directories(mkt_ledger SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(mkt_ledger PUBLIC mkt::board PRIVATE fmt::fmt)

mkt_library(schedule
  schedule/estimate.cpp
  schedule/leader.cpp
  schedule/scheduler.cpp
  schedule/thread_pool.cpp
  schedule/threads.cpp
  schedule/walker.cpp
  schedule/work_order.cpp
)
target_link_libraries(mkt_schedule
  PUBLIC mkt::ledger mkt::enumerator
  PRIVATE OpenMP::OpenMP_CXX fmt::fmt
)

# This half calls no MPI, so a program that uses the installed library needs none.
mkt_library(cluster mpi/cluster.cpp)
target_link_libraries(mkt_cluster PUBLIC mkt::schedule PRIVATE fmt::fmt)

mkt_library(mpi mpi/cores.cpp mpi/launch.cpp)
target_link_libraries(mkt_mpi PUBLIC mkt::schedule PRIVATE fmt::fmt)

option(MKT_MPI "Use MPI, if it is found" ON)
if(MKT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "Leave out MPI's old C++ bindings")
  find_package(MPI COMPONENTS CXX)
endif()
if(MKT_MPI AND MPI_CXX_FOUND)
  target_sources(mkt_mpi PRIVATE mpi/mpi_link.cpp)
  target_link_libraries(mkt_mpi PRIVATE MPI::MPI_CXX)
  set(MKT_HAS_MPI ON PARENT_SCOPE)
else()
  message(STATUS "Building without MPI: threads and --slice still work")
  target_sources(mkt_mpi PRIVATE mpi/no_link.cpp)
endif()

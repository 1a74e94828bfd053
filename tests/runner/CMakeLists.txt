# End-to-end tests of run, status, merge and audit.
mkt_test(runner
  SOURCES
    allocation_test.cpp
    audit_test.cpp
    certify_test.cpp
    estimate_test.cpp
    kernels_test.cpp
    many_tours_test.cpp
    merge_test.cpp
    mishap_test.cpp
    price_test.cpp
    resume_test.cpp
    run_test.cpp
    runs.cpp
    shared_folder_test.cpp
    stored_runs_test.cpp
    tilings_test.cpp
    tour_count_test.cpp
  LIBRARIES mkt::runner mkt::test_process
)

# Preloaded, it stands in for a file system that cannot sync.
add_library(no_sync MODULE no_sync.cpp)
add_dependencies(runner_test no_sync)
target_compile_definitions(runner_test PRIVATE MKT_NO_SYNC="$<TARGET_FILE:no_sync>")

# Likewise for locks that do nothing, a writer that is held up, and an MPI without threads.
add_library(poor_system MODULE poor_system.cpp)
add_dependencies(runner_test poor_system)
target_compile_definitions(runner_test PRIVATE MKT_POOR_SYSTEM="$<TARGET_FILE:poor_system>")

# And for a CPU without vector instructions.
find_package(hwy REQUIRED)
add_library(no_vectors MODULE no_vectors.cpp)
target_link_libraries(no_vectors PRIVATE hwy::hwy)
add_dependencies(runner_test no_vectors)
target_compile_definitions(runner_test PRIVATE MKT_NO_VECTORS="$<TARGET_FILE:no_vectors>")

if(MKT_HAS_MPI AND MPIEXEC_EXECUTABLE)
  target_sources(runner_test PRIVATE mpi_test.cpp)
  set_source_files_properties(mpi_test.cpp PROPERTIES
    COMPILE_DEFINITIONS MKT_MPIEXEC="${MPIEXEC_EXECUTABLE}"
  )
endif()

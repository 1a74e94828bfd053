# End-to-end tests of run, status, merge and audit.
mkt_test(runner
  SOURCES
    audit_test.cpp
    merge_test.cpp
    resume_test.cpp
    run_test.cpp
    runs.cpp
    stored_runs_test.cpp
  LIBRARIES mkt::ledger mkt::test_process
)

if(MKT_HAS_MPI AND MPIEXEC_EXECUTABLE)
  target_sources(runner_test PRIVATE mpi_test.cpp)
  set_source_files_properties(mpi_test.cpp PROPERTIES
    COMPILE_DEFINITIONS MKT_MPIEXEC="${MPIEXEC_EXECUTABLE}"
  )
endif()

# The number of claims that the checker sweeps at once depends on the CPU. This one takes the fewest.
file(GLOB checker_sources ${PROJECT_SOURCE_DIR}/checker/*.cpp)
add_executable(mkt-check-plain ${checker_sources})

mkt_test(checker
  SOURCES
    ../enumerator/sample_jobs.cpp
    both_checkers_test.cpp
    certify_script_test.cpp
    forgery_test.cpp
    honest_proof_test.cpp
    proofs.cpp
    receipts_test.cpp
  LIBRARIES mkt::enumerator mkt::test_process mkt::test_tours
)
target_compile_definitions(checker_test PRIVATE MKT_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(checker_test mkt-check mkt-check-plain)

add_test(NAME LeanChecker.SourcesAreAudited
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lean_sources_test ${PROJECT_BINARY_DIR}
)
set_tests_properties(LeanChecker.SourcesAreAudited PROPERTIES SKIP_RETURN_CODE 77)

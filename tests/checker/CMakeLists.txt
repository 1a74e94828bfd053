# The number of claims that the checker sweeps at once depends on the CPU that it is built for.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native MKT_HAS_MARCH_NATIVE)
add_executable(mkt-check-native ${PROJECT_SOURCE_DIR}/checker/mkt-check.cpp)
target_compile_options(mkt-check-native PRIVATE $<$<BOOL:${MKT_HAS_MARCH_NATIVE}>:-march=native>)

mkt_test(checker
  SOURCES
    ../enumerator/sample_jobs.cpp
    certify_test.cpp
    forgery_test.cpp
    honest_proof_test.cpp
    proofs.cpp
    receipts_test.cpp
  LIBRARIES mkt::enumerator mkt::test_process mkt::test_tours
)
target_compile_definitions(checker_test PRIVATE MKT_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(checker_test mkt-check mkt-check-native)

# Link mkt::test_support for temporary directories, and mkt::test_process to run the built mkt.
mkt_library(test_support temp_dir.cpp)
target_compile_definitions(mkt_test_support PRIVATE MKT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(mkt_test_support PRIVATE -O0)

mkt_library(test_process process.cpp)
target_link_libraries(mkt_test_process PUBLIC mkt::test_support mkt::catalogue)
target_compile_definitions(mkt_test_process PRIVATE MKT_PROGRAM="${PROJECT_BINARY_DIR}/mkt")
target_compile_options(mkt_test_process PRIVATE -O0)
add_dependencies(mkt_test_process mkt)

mkt_library(test_tours tours.cpp)
target_link_libraries(mkt_test_tours PUBLIC mkt::test_support mkt::catalogue mkt::enumerator)
target_compile_options(mkt_test_tours PRIVATE -O0)

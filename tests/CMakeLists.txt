find_package(GTest REQUIRED)
include(GoogleTest)

# mkt_test(NAME SOURCES file... LIBRARIES target...) makes the GoogleTest program NAME_test.
function(mkt_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${ARG_LIBRARIES} GTest::gmock GTest::gtest_main)
  # The tests' own code is not hot, and compiles several times faster unoptimised.
  target_compile_options(${name}_test PRIVATE -O0)
  mkt_warnings(${name}_test)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(support)
add_subdirectory(board)
add_subdirectory(enumerator)
add_subdirectory(catalogue)
add_subdirectory(cli)
add_subdirectory(package)
add_subdirectory(explore)
add_subdirectory(partition)
add_subdirectory(run)

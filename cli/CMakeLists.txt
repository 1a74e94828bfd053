find_package(CLI11 REQUIRED)

add_executable(mkt
  audit.cpp
  audit_report.cpp
  build_info.cpp
  collection.cpp
  estimate.cpp
  find.cpp
  find_report.cpp
  gap_commands.cpp
  main.cpp
  manual.cpp
  merge.cpp
  parser.cpp
  problem_options.cpp
  process_group.cpp
  progress.cpp
  recorder.cpp
  report.cpp
  run.cpp
  show.cpp
  status.cpp
  stop.cpp
  tour_files.cpp
  units.cpp
  verify.cpp
  wording.cpp
  work_options.cpp
)
target_link_libraries(mkt PRIVATE
  mkt::board
  mkt::enumerator
  mkt::merge
  mkt::mpi
  mkt::schedule
  CLI11::CLI11
  fmt::fmt
)
set_target_properties(mkt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
mkt_warnings(mkt)
mkt_precompile(mkt <chrono> <fmt/core.h>)

# The parser runs once, and optimising CLI11 would be the slowest step of the build.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

# A run directory records the commit that made each part of it.
add_custom_target(mkt_commit
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DRELEASE=${PROJECT_VERSION}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/commit.h -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake
  BYPRODUCTS ${CMAKE_CURRENT_BINARY_DIR}/commit.h
  VERBATIM
)
add_dependencies(mkt mkt_commit)
target_include_directories(mkt PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

find_package(CLI11 REQUIRED)

add_executable(mkt
  main.cpp
  parser.cpp
)
target_link_libraries(mkt PRIVATE
  mkt::board
  mkt::enumerator
  mkt::merge
  CLI11::CLI11
  fmt::fmt
)
set_target_properties(mkt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
mkt_warnings(mkt)

# The parser runs once, and optimising CLI11 would be the slowest step of the build.
set_source_files_properties(parser.cpp PROPERTIES
  COMPILE_OPTIONS -O0
  COMPILE_DEFINITIONS MKT_VERSION="${PROJECT_VERSION}"
)

find_package(nlohmann_json REQUIRED)

mkt_library(reading
  cell_list.cpp
  encoding.cpp
  grid_finder.cpp
  grid_reader.cpp
  html.cpp
  json.cpp
  latex.cpp
  lists.cpp
  numbering.cpp
  partial_grid.cpp
  parts.cpp
  rows.cpp
  table.cpp
  tokens.cpp
)
target_link_libraries(mkt_reading
  PUBLIC mkt::board
  PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
)
# Optimised further, nlohmann-json takes much longer to compile and gains little.
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

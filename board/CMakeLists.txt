find_package(nlohmann_json REQUIRED)

mkt_library(board
  board.cpp
  cycles.cpp
  givens.cpp
  grid_reader.cpp
  grid_writer.cpp
  json.cpp
  problem.cpp
  quartes.cpp
  reading/cell_list.cpp
  reading/encoding.cpp
  reading/grid_finder.cpp
  reading/html.cpp
  reading/latex.cpp
  reading/lists.cpp
  reading/numbering.cpp
  reading/partial_grid.cpp
  reading/rows.cpp
  reading/table.cpp
  reading/tokens.cpp
  symmetry.cpp
  theory.cpp
  tour.cpp
  turn.cpp
)
target_link_libraries(mkt_board PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Optimised further, nlohmann-json takes much longer to compile and gains little.
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

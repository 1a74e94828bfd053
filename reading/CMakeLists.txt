find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibXml2 REQUIRED)

mkt_library(reading
  blocks.cpp
  cell_lists.cpp
  decoders.cpp
  empty_lines.cpp
  givens.cpp
  grid_reader.cpp
  html.cpp
  latex.cpp
  lists.cpp
  margins.cpp
  parts.cpp
  ranks.cpp
  rows.cpp
  sequences.cpp
  table.cpp
  text.cpp
  tokens.cpp
)
target_link_libraries(mkt_reading
  PUBLIC mkt::board
  PRIVATE fmt::fmt ICU::uc LibXml2::LibXml2
)
